//! A game that is known for every heap.

use super::winning::winning_moves;
use super::{PeriodicMove, ProvedPeriod};
use crate::heap::{TakeAndBreak, Values};
use crate::Nimber;
use std::ops::{Bound, RangeBounds};

/// A proved period with the values up to its end, which give the value of every heap.
///
/// Two are equal if they give every heap the same value, whatever their moves.
///
/// ```
/// use sg_core::heap::Octal;
///
/// let kayles = Octal::parse("0.77")?.prove_period(1000)?;
/// let rows = [10u64.pow(18), 5];
/// assert!(kayles.sum_of(&rows).is_win());
///
/// let first = &kayles.winning_moves(&rows)[0];
/// assert_eq!(kayles.sum_of(&first.leaves), kayles.value(rows[1 - first.index]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Periodic {
    game: TakeAndBreak,
    period: ProvedPeriod,
    values: Vec<Nimber>,
}

impl PartialEq for Periodic {
    fn eq(&self, other: &Periodic) -> bool {
        self.period == other.period && self.values == other.values
    }
}

impl Eq for Periodic {}

impl Periodic {
    /// `values` must be those of `game` that `period` was proved from.
    pub(crate) fn new(game: TakeAndBreak, period: ProvedPeriod, values: Values) -> Periodic {
        let values = values.iter().take(period.preperiod() + period.length()).collect();
        Periodic { game, period, values }
    }

    /// The period and the preperiod.
    pub fn period(&self) -> ProvedPeriod {
        self.period
    }

    /// The value of any heap, in constant time.
    pub fn value(&self, heap: u64) -> Nimber {
        self.values[self.period.reduce(heap)]
    }

    /// The value of a sum of heaps.
    pub fn sum_of(&self, heaps: &[u64]) -> Nimber {
        heaps.iter().map(|&heap| self.value(heap)).sum()
    }

    /// Every winning move in a sum of heaps: by heap, then by the amount taken, then by the smaller
    /// heap left. A huge heap can have too many winning splits to list, so those that lie a period
    /// apart share one entry.
    ///
    /// Each heap costs one step for each amount. An amount that splits costs preperiod + length
    /// steps, or up to 5000 on a small heap.
    pub fn winning_moves(&self, heaps: &[u64]) -> Vec<PeriodicMove> {
        winning_moves(&self.game, self.values.as_slice().into(), Some(self.period), heaps)
    }

    /// How many of `heaps` have each value, indexed by value up to the game's largest.
    /// The counts are `u128` because a range can hold 2^64 heaps. It costs preperiod + length steps.
    pub fn histogram(&self, heaps: impl RangeBounds<u64>) -> Vec<u128> {
        let from = match heaps.start_bound() {
            Bound::Included(&heap) => u128::from(heap),
            Bound::Excluded(&heap) => u128::from(heap) + 1,
            Bound::Unbounded => 0,
        };
        let to = match heaps.end_bound() {
            Bound::Included(&heap) => u128::from(heap) + 1,
            Bound::Excluded(&heap) => u128::from(heap),
            Bound::Unbounded => 1 << 64,
        };
        let length = self.period.length() as u128;
        let largest = self.values.iter().max().map_or(0, |value| value.0 as usize);
        let mut counts = vec![0; largest + 1];
        for (heap, value) in self.values.iter().enumerate() {
            let copies_below = |end: u128| match end.saturating_sub(heap as u128) {
                span if heap < self.period.preperiod() => span.min(1),
                span => (span + length - 1) / length,
            };
            counts[value.0 as usize] += copies_below(to).saturating_sub(copies_below(from));
        }
        counts
    }
}
