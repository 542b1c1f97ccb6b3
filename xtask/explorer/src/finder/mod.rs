//! Finds a short formula that fits a table, and that the rows beyond it do not refute.
//!
//! Each of the [`families`] fits patterns of one kind to a part of the table. A [`Search`] tests
//! them on all of it and keeps the shortest, if that is much shorter than the data. Lengths are
//! counted in [`bits`]. The [`refutation`] of that pattern starts another search.

mod bits;
mod budget;
mod exceptions;
mod families;
mod far;
mod found;
mod polynomial;
mod progression;
mod refutation;
mod search;
mod searched;

pub use found::{Found, Missing};

use crate::formula::{Expr, Function, Kind, Parameters};
use crate::table::{Beyond, Row, Table};
use budget::Budget;
use found::{Evidence, Obstacle};
use search::{Goal, Search};
use sg_common::interrupt;
use sg_core::heap::Values;
use sg_core::period::ProvedPeriod;
use std::ops::Deref;
use std::time::Duration;

/// A longer table is searched in its first rows, and the result is tested on the others.
pub const MOST_SEARCHED: usize = 30_000;
/// A shorter table fits too many patterns.
const LEAST_ROWS: usize = 12;
pub const USUAL_TIME: Duration = Duration::from_secs(5);
/// The share of the time that goes to the values. The rest goes to the losing positions.
const VALUES_SHARE: f64 = 0.6;
/// How many patterns of one goal may be refuted.
const MOST_ROUNDS: usize = 5;
/// A search that may keep only shorter patterns than this tries all of them.
const EXHAUSTIVE_BITS: f64 = 24.0;

/// A search for the pattern of one game.
pub struct Finder<'a, Rows> {
    /// The game's table, or its first rows.
    pub table: &'a Table,
    /// All the rows of the game's table.
    pub rows: Rows,
    /// The rows beyond those. Using them may wait for them.
    pub beyond: &'a dyn Deref<Target = Beyond>,
    pub parameters: &'a Parameters,
    /// Whether the rows say only who wins, with 0 for a loss and 1 for a win.
    pub has_only_winners: bool,
}

/// The rows that are searched, and what has become of the patterns that fitted them.
struct Progress {
    table: Table,
    missing: Missing,
}

/// A pattern that nothing has refuted.
struct Tested {
    pattern: Expr,
    held_for: Vec<String>,
}

impl<Rows: Iterator<Item = Row> + Clone> Finder<'_, Rows> {
    /// A pattern of the values, or failing that of the losing positions.
    pub fn find(&self, time: Duration) -> Result<Found, Missing> {
        let missing = Missing { refuted_at: None, obstacle: Obstacle::FewRows };
        if self.table.rows().len() < LEAST_ROWS {
            return Err(missing);
        }
        let mut rows = self.table.rows().to_vec();
        let is_sum = self.table.is_sum_of_heaps();
        if !self.has_only_winners && is_sum {
            let single_heaps = self.beyond.rows().filter(|row| row.point.len() == 1);
            rows.extend(single_heaps.take(searched::MOST_SINGLE_HEAPS));
        }
        let progress = &mut Progress { table: searched::part(self.table, rows), missing };

        // Values that are all 0 or 1 say no more than which positions lose.
        let is_binary =
            progress.table.largest_value() <= 1 && self.rows.clone().all(|row| row.value <= 1);
        let time_for_values = if is_binary { Duration::ZERO } else { time.mul_f64(VALUES_SHARE) };
        if !self.has_only_winners {
            if let Some(tested) = self.pattern(progress, Goal::Value, time_for_values) {
                let is_wide = far::has_wide_values(&tested.pattern, &progress.table);
                let kind = if is_wide { Kind::WideValue } else { Kind::Value };
                return Ok(self.found(tested, kind, &progress.table));
            }
        }
        let Some(tested) = self.pattern(progress, Goal::Loses, time - time_for_values) else {
            if is_sum && self.beyond.directions.is_empty() {
                progress.missing.obstacle = Obstacle::FewHeaps;
            }
            return Err(progress.missing.clone());
        };
        let has_values =
            is_binary && !self.has_only_winners && self.beyond.rows().all(|row| row.value <= 1);
        let kind = if has_values { Kind::LosesOrIsOne } else { Kind::Loses };
        Ok(self.found(tested, kind, &progress.table))
    }

    /// A long search starts with one of the usual length, so that it cannot lose what that finds.
    fn pattern(&self, progress: &mut Progress, goal: Goal, time: Duration) -> Option<Tested> {
        let first =
            time.min(USUAL_TIME.mul_f64(if goal == Goal::Value { VALUES_SHARE } else { 1.0 }));
        let found = self.search(progress, goal, first);
        found.or_else(|| (time > first).then(|| self.search(progress, goal, time - first))?)
    }

    /// Searches until a pattern passes every test, or until there is none.
    fn search(&self, progress: &mut Progress, goal: Goal, time: Duration) -> Option<Tested> {
        let mut budget = Budget::new(time);
        for _ in 0..MOST_ROUNDS {
            let answer =
                |row: &Row| Row { point: row.point.clone(), value: goal.answer(row.value) };
            let answers = progress.table.with_rows(progress.table.rows().iter().map(answer))?;
            // That a table has hardly any losses is no pattern, unless it has nothing else to show.
            let constant = families::constant(&answers)
                .filter(|_| goal == Goal::Value || self.has_only_winners);
            let candidate = constant.or_else(|| Search::whole(&answers, goal, &budget));
            let missing = &mut progress.missing;
            if budget.was_cut_short() {
                missing.obstacle = Obstacle::Clock;
            } else if missing.obstacle == Obstacle::FewRows
                && search::most_bits(&answers) > EXHAUSTIVE_BITS
            {
                missing.obstacle = Obstacle::Work;
            }
            let pattern = candidate?.item.simplified();

            let refutes = |row: &Row| refutation::refutes(row, &pattern, goal);
            let in_table = self.rows.clone().find(|row| refutes(row) || interrupt::requested());
            let test = || refutation::test(&pattern, goal, self.beyond);
            let is_in_table = in_table.is_some();
            let counterexample = match budget.pause(|| in_table.map_or_else(test, Err)) {
                Ok(held_for) => return Some(Tested { pattern, held_for }),
                Err(_) if interrupt::requested() => return None,
                Err(row) => row.point,
            };
            if !is_in_table {
                missing.refuted_at = Some(counterexample.text(self.parameters));
            }
            let rows = self.rows.clone().chain(self.beyond.rows());
            let rows = refutation::joined(&progress.table, &counterexample, rows, refutes);
            progress.table = searched::grown(self.table, rows)?;
            budget.top_up(time / 2);
        }
        None
    }

    fn found(&self, Tested { pattern, held_for }: Tested, kind: Kind, searched: &Table) -> Found {
        let mut notes = Vec::new();
        if kind == Kind::Loses && !self.has_only_winners {
            notes.push(
                "No pattern was found for the Grundy values, which a sum of games needs.".into(),
            );
        }
        // A pattern may not hold below the ranges.
        if self.table.columns() != 1 || self.table.least(0) > 0 {
            notes.push(format!("The table had {}.", self.table.extent(self.parameters)));
        }
        if let Some(bound) = far::safe_bound(&pattern, searched) {
            notes.push(format!("It may overflow or be slow past 10^{}.", bound.ilog10()));
        }
        Found {
            function: Function { parameters: self.parameters.clone(), kind, body: pattern },
            evidence: Evidence::Fits { values: self.rows.clone().count(), held_for },
            notes,
        }
    }
}

/// The pattern of a sequence whose period is proved.
pub fn of_period(values: Values, period: ProvedPeriod, parameters: &Parameters) -> Found {
    let body = families::proved_period(values, period).simplified();
    let function = Function { parameters: parameters.clone(), kind: Kind::Value, body };
    Found { function, evidence: Evidence::Proved, notes: Vec::new() }
}
