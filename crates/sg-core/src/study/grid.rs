//! The values of a game with two parameters, laid out for the eye.

use super::rows::symbol;
use crate::Nimber;
use std::fmt;
use std::ops::RangeInclusive;

/// A table of values by row and column. Printing it shows 0 as a dot, so losing positions stand out.
///
/// ```
/// use sg_core::{study::Grid, Nimber};
///
/// let nim = Grid::new(1..=2, 0..=3, |a, b| Nimber(a as u64) + Nimber(b as u64));
/// assert_eq!(nim.to_string(), "  | 0 1 2 3\n1 | 1 . 3 2\n2 | 2 3 . 1\n");
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    values: Vec<Vec<Nimber>>,
}

impl Grid {
    /// Calls `value(row, column)` once for each cell.
    pub fn new(
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        mut value: impl FnMut(usize, usize) -> Nimber,
    ) -> Grid {
        let row = |row| columns.clone().map(|column| value(row, column)).collect();
        Grid { values: rows.clone().map(row).collect(), rows, columns }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let largest = self.values.iter().flatten().map(|value| value.0).max().unwrap_or(0);
        let width = largest.max(*self.columns.end() as u64).to_string().len();
        let margin = self.rows.end().to_string().len();
        let mut line = |label: String, cells: Vec<String>| {
            write!(f, "{:>1$} |", label, margin)?;
            cells.iter().try_for_each(|cell| write!(f, " {:>1$}", cell, width))?;
            writeln!(f)
        };
        line(String::new(), self.columns.clone().map(|column| column.to_string()).collect())?;
        self.rows.clone().zip(&self.values).try_for_each(|(row, values)| {
            line(row.to_string(), values.iter().copied().map(symbol).collect())
        })
    }
}
