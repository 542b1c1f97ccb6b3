//! Tests the patterns that the families offer for one table, and keeps the shortest that fits.

use super::bits;
use super::budget::Budget;
use super::exceptions::Exceptions;
use super::families::{self, Effort};
use crate::formula::Expr;
use crate::table::{Row, Table};

/// The share of a table that a family may fit to. The rest only tests the result.
pub const FITTED_SHARE: f64 = 0.75;
const MOST_EXCEPTIONS: usize = 6;
/// A short table allows fewer exceptions: one for each this many rows.
const ROWS_PER_EXCEPTION: usize = 20;
const STEPS_PER_ROW: usize = 100;

/// What a pattern tells about a position.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Value,
    /// Whether it loses. In a searched table and a pattern, 1 says that it does.
    Loses,
}

impl Goal {
    /// What a pattern must give at a position that has this value.
    pub fn answer(self, value: u64) -> u64 {
        match self {
            Goal::Value => value,
            Goal::Loses => (value == 0).into(),
        }
    }
}

/// Something found, and its length in bits.
pub struct Scored<T> {
    pub item: T,
    pub bits: f64,
}

pub type Candidate = Scored<Expr>;

pub struct Search<'a> {
    pub table: &'a Table,
    pub goal: Goal,
    pub budget: &'a Budget,
    /// Only a pattern of fewer bits is wanted.
    limit: f64,
    best: Option<Candidate>,
}

impl<'a> Search<'a> {
    /// The shortest pattern of `table`, if it is much shorter than the data.
    pub fn whole(table: &Table, goal: Goal, budget: &Budget) -> Option<Candidate> {
        Search { table, goal, budget, limit: most_bits(table), best: None }.run(Effort::WHOLE)
    }

    /// The shortest pattern of a table made from this one, for use in a pattern that has `spent`
    /// bits on other things. It too must be shorter than its data, though by less.
    pub fn part(&self, table: &Table, spent: f64, effort: Effort) -> Option<Candidate> {
        if !self.wants(spent) || !self.budget.spend(STEPS_PER_ROW * table.rows().len()) {
            return None;
        }
        families::constant(table).or_else(|| {
            let limit = (self.limit - spent).min(most_bits_of_part(table));
            let search = |budget: &Budget| {
                Search { table, limit, budget, goal: self.goal, best: None }.run(effort)
            };
            self.budget.lend(effort.share_of_budget(), search)
        })
    }

    fn run(mut self, effort: Effort) -> Option<Candidate> {
        families::try_all(&mut self, effort);
        self.best
    }

    /// Whether a pattern of this length would be kept, and there is budget left to look for it.
    pub fn wants(&self, bits: f64) -> bool {
        bits < self.limit && self.budget.steps_left() > 0
    }

    /// From now on, a pattern must have at most this `share` of the bits of the one kept, if any.
    pub fn shorten_limit(&mut self, share: f64) {
        self.limit = self.best.as_ref().map_or(self.limit, |best| share * best.bits);
    }

    pub fn has_pattern(&self) -> bool {
        self.best.is_some()
    }

    /// Keeps `pattern` if it fits every row, after a few exceptions, and is the shortest so far.
    pub fn offer(&mut self, pattern: Expr, bits: f64) {
        if bits < self.limit {
            if let Ok(exceptions) = self.test(&pattern) {
                self.keep(pattern, exceptions, bits);
            }
        }
    }

    /// The exceptions that `pattern` needs, or a row that refutes it.
    pub fn test(&self, pattern: &Expr) -> Result<Exceptions, &'a Row> {
        let rows = self.table.rows();
        let most = (rows.len() / ROWS_PER_EXCEPTION).clamp(1, MOST_EXCEPTIONS);
        let result = Exceptions::of(pattern, self.table, most);
        let untested =
            result.as_ref().err().map_or(0, |wrong| rows.partition_point(|it| it < *wrong));
        self.budget.spend(STEPS_PER_ROW * (rows.len() - untested));
        result
    }

    /// Keeps a tested pattern if it is the shortest so far.
    pub fn keep(&mut self, pattern: Expr, exceptions: Exceptions, bits: f64) {
        let bits = bits + exceptions.bits(self.table);
        if bits < self.limit {
            (self.limit, self.best) =
                (bits, Some(Scored { item: exceptions.before(pattern, self.table), bits }));
        }
    }
}

/// The longest that a pattern of `table` may be. Of the 2^b patterns of b bits, one fits noise of
/// 1.5 b + 12 bits less than once in 2^12 times.
pub fn most_bits(table: &Table) -> f64 {
    (data_bits(table) - 12.0) / 1.5
}

/// The longest that a part of a pattern may be, if `table` is what it explains.
pub fn most_bits_of_part(table: &Table) -> f64 {
    6.0 + 0.6 * data_bits(table)
}

fn data_bits(table: &Table) -> f64 {
    bits::of_data(&table.rows().iter().map(|row| row.value).collect::<Vec<_>>())
}

/// The first part of `items`, to which a pattern may be fitted.
pub fn fitted<T>(items: &[T]) -> &[T] {
    &items[..(items.len() as f64 * FITTED_SHARE) as usize]
}
