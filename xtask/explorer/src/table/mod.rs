//! The values of a game with one to three parameters, or on lists of heaps.

mod beyond;
mod point;

pub use beyond::{Beyond, Block};
pub use point::{Point, Region, MOST_COLUMNS};

use crate::formula::Parameters;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub point: Point,
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Columns(usize),
    Lists,
    /// Each list is sorted, and stands for all its orders.
    SortedLists,
}

/// At least one row, in order of their points, which all differ. There may be gaps.
#[derive(Clone, Debug)]
pub struct Table {
    rows: Vec<Row>,
    shape: Shape,
    /// Lists have none.
    ranges: Vec<RangeInclusive<u64>>,
}

/// The values at `first`, `first + 1`, and so on.
pub struct Series {
    pub first: u64,
    pub values: Vec<u64>,
}

impl From<&Parameters> for Shape {
    fn from(parameters: &Parameters) -> Shape {
        match parameters {
            Parameters::Named(names) => Shape::Columns(names.len()),
            Parameters::Heaps => Shape::Lists,
        }
    }
}

impl Table {
    /// `None` if there are no rows, or two of them give one point different values.
    pub fn new(shape: Shape, rows: impl IntoIterator<Item = Row>) -> Option<Table> {
        let mut rows: Vec<Row> = rows.into_iter().collect();
        rows.sort();
        rows.dedup();
        if rows.is_empty() || rows.windows(2).any(|pair| pair[0].point == pair[1].point) {
            return None;
        }
        let columns = if let Shape::Columns(count) = shape { count } else { 0 };
        let range = |column| range_of(rows.iter().map(|row| row.point[column]));
        Some(Table { ranges: (0..columns).map(range).collect(), shape, rows })
    }

    /// A table of the same shape.
    pub fn with_rows(&self, rows: impl IntoIterator<Item = Row>) -> Option<Table> {
        Table::new(self.shape, rows)
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn has_lists(&self) -> bool {
        self.ranges.is_empty()
    }

    /// 0 if it has lists.
    pub fn columns(&self) -> usize {
        self.ranges.len()
    }

    pub fn least(&self, column: usize) -> u64 {
        *self.ranges[column].start()
    }

    pub fn most(&self, column: usize) -> u64 {
        *self.ranges[column].end()
    }

    pub fn span(&self, column: usize) -> u64 {
        self.most(column) - self.least(column)
    }

    /// As in "a = 1 to 50, b = 0 to 9" or "1 to 5 heaps of 0 to 7".
    pub fn extent(&self, parameters: &Parameters) -> String {
        if !self.has_lists() {
            return Region(self.ranges.clone()).text(parameters);
        }
        let points = || self.rows.iter().map(|row| &row.point);
        let heaps = range_of(points().flat_map(|point| point.iter().copied()));
        point::lists_text(&range_of(points().map(|point| point.len() as u64)), &heaps)
    }

    /// The numbers that occur in `column`, in order.
    pub fn distinct(&self, column: usize) -> Vec<u64> {
        Vec::from_iter(BTreeSet::from_iter(self.rows.iter().map(|row| row.point[column])))
    }

    pub fn largest_value(&self) -> u64 {
        self.rows.iter().map(|row| row.value).max().unwrap_or(0)
    }

    pub fn get(&self, point: &Point) -> Option<u64> {
        let at = self.rows.binary_search_by(|row| row.point.cmp(point)).ok()?;
        Some(self.rows[at].value)
    }

    /// `None` if no row is left.
    pub fn filter(&self, keep: impl Fn(&Point) -> bool) -> Option<Table> {
        self.with_rows(self.rows.iter().filter(|row| keep(&row.point)).cloned())
    }

    /// One table for each number in `column`.
    pub fn slices(&self, column: usize) -> impl Iterator<Item = Table> + '_ {
        let mut slices = BTreeMap::<u64, Vec<Row>>::new();
        for row in &self.rows {
            slices.entry(row.point[column]).or_default().push(row.clone());
        }
        slices.into_values().filter_map(|rows| self.with_rows(rows))
    }

    /// The rows whose every parameter is in the lowest `share` of its range, if there are any.
    pub fn corner(&self, share: f64) -> Option<Table> {
        let is_low = |point: &Point, column: usize| {
            (point[column] - self.least(column)) as f64 <= (share * self.span(column) as f64).ceil()
        };
        self.filter(|point| (0..self.columns()).all(|column| is_low(point, column)))
    }

    /// The rows up to the first gap, if there is one parameter.
    pub fn series(&self) -> Option<Series> {
        let first = (self.columns() == 1).then(|| self.least(0))?;
        let rows = self.rows.iter().zip(first..=u64::MAX).take_while(|(row, n)| row.point[0] == *n);
        Some(Series { first, values: rows.map(|it| it.0.value).collect() })
    }

    /// Whether it has lists of several heaps, and each has the XOR of its single heaps' values.
    pub fn is_sum_of_heaps(&self) -> bool {
        let xor = |row: &Row| {
            row.point.iter().try_fold(0, |sum, &heap| Some(sum ^ self.get(&Point::heap(heap))?))
        };
        self.has_lists()
            && self.rows[self.rows.len() - 1].point.len() > 1
            && self.rows.iter().all(|row| xor(row) == Some(row.value))
    }
}

fn range_of(numbers: impl Iterator<Item = u64> + Clone) -> RangeInclusive<u64> {
    numbers.clone().min().unwrap_or(0)..=numbers.max().unwrap_or(0)
}
