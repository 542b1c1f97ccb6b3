//! Functions of a list of heaps.

use super::{helpers, Arguments, Expr};
use std::borrow::Cow;

/// Makes one list from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Sorted,
    Reversed,
    Distinct,
    WithoutZeros,
    OddPlaces,
    EvenPlaces,
    Gaps,
    GapsFromZero,
    Multiplicities,
    BitSums,
    PlacesOfOddItems,
}

/// Makes one number from a list. Where the list is too short it is 0, except that `All` holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aggregate {
    // These take the items as they are.
    Length,
    Min,
    Max,
    First,
    Second,
    Last,
    Gcd,
    // These take a number for each item.
    Sum,
    Xor,
    // These take a condition for each item.
    Count,
    All,
    Any,
    /// How many items come before the first for which the condition holds.
    CountUntil,
}

impl Step {
    #[rustfmt::skip]
    pub const ALL: [Step; 11] = {
        use Step::*;
        [
            Sorted, Reversed, Distinct, WithoutZeros, OddPlaces, EvenPlaces, Gaps, GapsFromZero,
            Multiplicities, BitSums, PlacesOfOddItems,
        ]
    };

    /// The name of its helper.
    pub(super) fn name(self) -> &'static str {
        match self {
            Step::Sorted => "sorted",
            Step::Reversed => "reversed",
            Step::Distinct => "distinct",
            Step::WithoutZeros => "without_zeros",
            Step::OddPlaces => "odd_places",
            Step::EvenPlaces => "even_places",
            Step::Gaps => "gaps",
            Step::GapsFromZero => "gaps_from_zero",
            Step::Multiplicities => "multiplicities",
            Step::BitSums => "bit_sums",
            Step::PlacesOfOddItems => "places_of_odd_items",
        }
    }

    pub(super) fn size(self) -> usize {
        match self {
            Step::Sorted => 0,
            Step::Reversed | Step::Distinct | Step::WithoutZeros => 1,
            _ => 2,
        }
    }

    fn apply(self, list: &[u64]) -> Vec<u64> {
        match self {
            Step::Sorted => helpers::sorted(list),
            Step::Reversed => helpers::reversed(list),
            Step::Distinct => helpers::distinct(list),
            Step::WithoutZeros => helpers::without_zeros(list),
            Step::OddPlaces => helpers::odd_places(list),
            Step::EvenPlaces => helpers::even_places(list),
            Step::Gaps => helpers::gaps(list),
            Step::GapsFromZero => helpers::gaps_from_zero(list),
            Step::Multiplicities => helpers::multiplicities(list),
            Step::BitSums => helpers::bit_sums(list),
            Step::PlacesOfOddItems => helpers::places_of_odd_items(list),
        }
    }
}

impl Aggregate {
    /// This aggregate of `item`, over the list that `steps` make of the heaps.
    pub fn over(self, steps: &[Step], item: Expr) -> Expr {
        Expr::Over(self, steps.to_vec(), Box::new(item))
    }

    pub fn of_heaps(self) -> Expr {
        self.over(&[], Expr::Item)
    }

    pub(super) fn size(self) -> usize {
        match self {
            Aggregate::Gcd => 2,
            _ => 1,
        }
    }

    pub(super) fn apply(self, steps: &[Step], item: &Expr, arguments: &Arguments) -> Option<i128> {
        let heaps = Cow::Borrowed(arguments.position);
        let list = steps.iter().fold(heaps, |list, step| step.apply(&list).into());
        let numbers = list.iter().copied();
        let mut values =
            numbers.clone().map(|x| item.wide_value(&Arguments { item: Some(x), ..*arguments }));
        let mut count_until = |wanted: i128| {
            let found = (0..).zip(&mut values).find(|(_, it)| it.is_none_or(|it| it == wanted));
            found.map_or(Some(list.len() as i128), |(count, value)| value.map(|_| count))
        };
        let plain = |number: Option<u64>| Some(number.unwrap_or(0).into());
        match self {
            Aggregate::Length => Some(list.len() as i128),
            Aggregate::Min => plain(numbers.min()),
            Aggregate::Max => plain(numbers.max()),
            Aggregate::First => plain(list.first().copied()),
            Aggregate::Second => plain(list.get(1).copied()),
            Aggregate::Last => plain(list.last().copied()),
            Aggregate::Gcd => plain(numbers.reduce(helpers::gcd)),
            Aggregate::Sum | Aggregate::Count => values.try_fold(0, |sum, x| x?.checked_add(sum)),
            Aggregate::Xor => values.try_fold(0, |sum, x| Some(sum ^ x?)),
            Aggregate::All => Some((count_until(0)? == list.len() as i128).into()),
            Aggregate::Any => Some((count_until(1)? < list.len() as i128).into()),
            Aggregate::CountUntil => count_until(1),
        }
    }
}
