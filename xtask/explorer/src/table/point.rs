//! Positions, and boxes of them.

use crate::formula::Parameters;
use crate::text::joined;
use smallvec::SmallVec;
use std::cmp::Ordering;
use std::ops::{Deref, DerefMut, RangeInclusive};

pub const MOST_COLUMNS: usize = 3;

/// The parameters of a position, or its heaps. A shorter list comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point(SmallVec<[u64; MOST_COLUMNS]>);

/// The points that have each number in its range.
#[derive(Clone, Debug)]
pub struct Region(pub Vec<RangeInclusive<u64>>);

impl Point {
    pub fn heap(size: u64) -> Point {
        Point::from_iter([size])
    }

    /// Reads a position such as `7` or `7,9`, which may stand in brackets.
    pub fn parse(text: &str) -> Result<Point, &'static str> {
        let numbers = text.trim().trim_matches(['(', ')', '[', ']']).split(',');
        let point = numbers.map(|number| number.trim().parse()).collect::<Result<_, _>>();
        point.or(Err("expected a position such as 7, or 7,9 without a space"))
    }

    /// 0 for an empty list.
    pub fn largest(&self) -> u64 {
        self.iter().copied().max().unwrap_or(0)
    }

    pub fn with(&self, column: usize, number: u64) -> Point {
        let mut point = self.clone();
        point[column] = number;
        point
    }

    /// As in "7", "(7, 2)" or, for heaps, "[7, 2]".
    pub fn text(&self, parameters: &Parameters) -> String {
        match (parameters, joined(self.iter(), ", ")) {
            (Parameters::Heaps, numbers) => format!("[{numbers}]"),
            (_, number) if self.len() == 1 => number,
            (_, numbers) => format!("({numbers})"),
        }
    }
}

impl FromIterator<u64> for Point {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Point {
        Point(numbers.into_iter().collect())
    }
}

impl Deref for Point {
    type Target = [u64];
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Point {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Point) -> Ordering {
        self.len().cmp(&other.len()).then_with(|| self.0.cmp(&other.0))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Point) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Region {
    /// How many points it has, or `u64::MAX` if there are more.
    pub fn count(&self) -> u64 {
        let size = |range: &RangeInclusive<u64>| (range.end() - range.start()).saturating_add(1);
        self.0.iter().map(size).fold(1, u64::saturating_mul)
    }

    /// In order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        let first = self.0.iter().map(|range| *range.start()).collect();
        std::iter::successors(Some(first), |point: &Point| {
            let at = (0..point.len()).rfind(|&at| point[at] < *self.0[at].end())?;
            let mut next = point.with(at, point[at] + 1);
            (at + 1..point.len()).for_each(|later| next[later] = *self.0[later].start());
            Some(next)
        })
    }

    /// As in "a = 1 to 50, b = 0 to 9" or "3 heaps of 0 to 7".
    pub fn text(&self, parameters: &Parameters) -> String {
        match parameters {
            Parameters::Heaps => {
                lists_text(&(self.0.len() as u64..=self.0.len() as u64), &self.0[0])
            }
            Parameters::Named(names) => {
                let range = |(name, range)| format!("{name} = {}", range_text(range));
                joined(names.iter().zip(&self.0).map(range), ", ")
            }
        }
    }
}

pub(super) fn lists_text(lengths: &RangeInclusive<u64>, heaps: &RangeInclusive<u64>) -> String {
    let plural = if *lengths == (1..=1) { "" } else { "s" };
    format!("{} heap{plural} of {}", range_text(lengths), range_text(heaps))
}

fn range_text(range: &RangeInclusive<u64>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}
