//! The few small positions at which a pattern does not hold.

use super::bits;
use crate::formula::{Aggregate, Exception, Expr};
use crate::table::{Point, Row, Table};

/// The length of a case for the lists whose heaps are all empty.
const EMPTY_HEAPS_BITS: f64 = 9.0;

/// In order of their points.
#[derive(Clone, Default)]
pub struct Exceptions(pub Vec<Row>);

impl Exceptions {
    /// The rows of `table` that `pattern` gets wrong, if they are early and at most `most`.
    /// Otherwise the error is one of them. In a table of lists, they must be lists of empty heaps.
    pub fn of<'a>(pattern: &Expr, table: &'a Table, most: usize) -> Result<Exceptions, &'a Row> {
        let mut wrong: Vec<&Row> = Vec::new();
        for row in table.rows().iter().rev() {
            if pattern.value(&row.point) != Some(row.value) {
                wrong.push(row);
                let is_too_many = wrong.len() > most && !table.has_lists();
                if is_too_many || !is_early(row, table) {
                    return Err(if table.has_lists() { row } else { wrong[0] });
                }
            }
        }
        let exceptions = Exceptions(wrong.iter().rev().copied().cloned().collect());
        match wrong.first() {
            Some(last) if !exceptions.have_ended(table) => Err(last),
            _ => Ok(exceptions),
        }
    }

    /// Whether `table` runs on well past where another exception would be due. After 8, 32 and 128
    /// the next is due at 512, so a table that ends at 500 does not show that they have ended.
    pub fn have_ended(&self, table: &Table) -> bool {
        // The very first positions are often special, and show no trend.
        const NEAR: u64 = 4;
        if self.0.is_empty() || table.columns() != 1 {
            return true;
        }
        let distance = |row: &Row| (row.point[0] - table.least(0) + 1).max(NEAR) as f64;
        let latest: Vec<f64> =
            self.0.iter().rev().map(distance).chain([NEAR as f64]).take(4).collect();
        let ratio_over = |gaps: usize| (latest[0] / latest[gaps]).powf(1.0 / gaps as f64);
        let ratio = (1..latest.len()).map(ratio_over).fold(1.0, f64::max);
        latest[0] * (2.0 * ratio).min(12.0) <= table.span(0) as f64
    }

    pub fn has(&self, point: &Point) -> bool {
        self.0.binary_search_by(|row| row.point.cmp(point)).is_ok()
    }

    pub fn bits(&self, table: &Table) -> f64 {
        if table.has_lists() {
            return if self.0.is_empty() { 0.0 } else { EMPTY_HEAPS_BITS };
        }
        let mut last = 0;
        let of_row = |row: &Row| {
            let gap = row.point[0] - std::mem::replace(&mut last, row.point[0]);
            let others = row.point[1..].iter().map(|&it| bits::of_number(it)).sum::<f64>();
            bits::of_number(gap) + others + bits::of_number(row.value)
        };
        self.0.iter().map(of_row).sum()
    }

    /// These values at their points, and `pattern` elsewhere in `table`.
    pub fn before(&self, pattern: Expr, table: &Table) -> Expr {
        match self.0.first() {
            Some(row) if table.has_lists() => {
                Aggregate::Max.of_heaps().equals(0).choose(row.value as i64, pattern)
            }
            _ => self.at_points_before(pattern),
        }
    }

    /// The same, for a pattern of parameters.
    pub fn at_points_before(&self, pattern: Expr) -> Expr {
        if self.0.is_empty() {
            return pattern;
        }
        let exception = |row: &Row| Exception {
            position: row.point.iter().map(|&number| number as i64).collect(),
            value: row.value as i64,
        };
        Expr::Except(self.0.iter().map(exception).collect(), Box::new(pattern))
    }
}

/// Whether `row` may be an exception.
fn is_early(row: &Row, table: &Table) -> bool {
    let Row { point, value } = row;
    if point.iter().chain([value]).any(|&number| i64::try_from(number).is_err()) {
        return false;
    }
    if table.has_lists() {
        let is_empty = |row: &Row| row.point.iter().all(|&heap| heap == 0);
        return is_empty(row) && table.rows().iter().all(|it| !is_empty(it) || it.value == *value);
    }
    let share = if table.columns() == 1 { 2 } else { 5 };
    (0..table.columns()).all(|at| point[at] - table.least(at) <= table.span(at) / share)
}
