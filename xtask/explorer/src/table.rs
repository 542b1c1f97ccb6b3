//! The values of a game with one to three parameters.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut, RangeInclusive};

pub const MOST_COLUMNS: usize = 3;

/// The parameters of a position. Those that its game lacks are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub [u64; MOST_COLUMNS]);

impl Point {
    pub fn heap(size: u64) -> Point {
        Point([size, 0, 0])
    }

    pub fn with(mut self, column: usize, number: u64) -> Point {
        self[column] = number;
        self
    }
}

impl FromIterator<u64> for Point {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Point {
        numbers.into_iter().enumerate().fold(Point::default(), |it, (at, x)| it.with(at, x))
    }
}

impl Index<usize> for Point {
    type Output = u64;
    fn index(&self, column: usize) -> &u64 {
        &self.0[column]
    }
}

impl IndexMut<usize> for Point {
    fn index_mut(&mut self, column: usize) -> &mut u64 {
        &mut self.0[column]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub point: Point,
    pub value: u64,
}

/// At least one row, in order of their points, which all differ. There may be gaps.
#[derive(Clone, Debug)]
pub struct Table {
    rows: Vec<Row>,
    ranges: Vec<RangeInclusive<u64>>,
}

/// The values at `first`, `first + 1`, and so on.
pub struct Series {
    pub first: u64,
    pub values: Vec<u64>,
}

impl Table {
    /// `None` if there are no rows, or two of them give one point different values.
    pub fn new(columns: usize, rows: impl IntoIterator<Item = Row>) -> Option<Table> {
        let mut rows: Vec<Row> = rows.into_iter().collect();
        rows.sort();
        rows.dedup();
        if rows.windows(2).any(|pair| pair[0].point == pair[1].point) {
            return None;
        }
        let range = |column| {
            let numbers = rows.iter().map(|row| row.point[column]);
            Some(numbers.clone().min()?..=numbers.max()?)
        };
        Some(Table { ranges: (0..columns).map(range).collect::<Option<_>>()?, rows })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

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

    /// As in "a = 1 to 50, b = 0 to 9".
    pub fn extent(&self, names: &[String]) -> String {
        let range = |at: usize| format!("{} = {} to {}", names[at], self.least(at), self.most(at));
        crate::text::joined((0..self.columns()).map(range), ", ")
    }

    /// The numbers that occur in `column`, in order.
    pub fn distinct(&self, column: usize) -> Vec<u64> {
        Vec::from_iter(BTreeSet::from_iter(self.rows.iter().map(|row| row.point[column])))
    }

    pub fn largest_value(&self) -> u64 {
        self.rows.iter().map(|row| row.value).max().unwrap_or(0)
    }

    pub fn get(&self, point: Point) -> Option<u64> {
        let at = self.rows.binary_search_by_key(&point, |row| row.point).ok()?;
        Some(self.rows[at].value)
    }

    /// `None` if no row is left.
    pub fn filter(&self, keep: impl Fn(Point) -> bool) -> Option<Table> {
        Table::new(self.columns(), self.rows.iter().copied().filter(|row| keep(row.point)))
    }

    /// One table for each number in `column`.
    pub fn slices(&self, column: usize) -> impl Iterator<Item = Table> + '_ {
        let mut slices = BTreeMap::<u64, Vec<Row>>::new();
        self.rows.iter().for_each(|&row| slices.entry(row.point[column]).or_default().push(row));
        slices.into_values().filter_map(|rows| Table::new(self.columns(), rows))
    }

    /// The rows whose every parameter is in the lowest `share` of its range, if there are any.
    pub fn corner(&self, share: f64) -> Option<Table> {
        let is_low = |point: Point, column| {
            (point[column] - self.least(column)) as f64 <= (share * self.span(column) as f64).ceil()
        };
        self.filter(|point| (0..self.columns()).all(|column| is_low(point, column)))
    }

    /// The rows up to the first gap, if there is one parameter.
    pub fn series(&self) -> Option<Series> {
        let first = self.least(0);
        let rows = self.rows.iter().zip(first..=u64::MAX).take_while(|(row, n)| row.point[0] == *n);
        (self.columns() == 1).then(|| Series { first, values: rows.map(|it| it.0.value).collect() })
    }
}
