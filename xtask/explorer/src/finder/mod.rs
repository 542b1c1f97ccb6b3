//! Finds a short formula that fits a table.
//!
//! Each of the [`families`] fits patterns of one kind to a part of the table. A [`Search`] tests
//! them on all of it and keeps the shortest, if that is much shorter than the data. Lengths are
//! counted in [`bits`].

mod bits;
mod budget;
mod exceptions;
mod expr;
mod families;
mod far;
mod found;
mod helpers;
mod pattern;
mod polynomial;
mod progression;
mod search;

pub use found::{is_reserved, Found};

use crate::interrupt;
use crate::table::{Row, Table};
use budget::Budget;
use found::Evidence;
use pattern::{Goal, Pattern, Scope};
use search::Search;
use sg_core::heap::Values;
use sg_core::period::ProvedPeriod;
use std::time::Duration;

/// A longer table is searched in its first rows, and the result is tested on the others.
pub const MOST_SEARCHED: usize = 30_000;
/// A shorter table fits too many patterns.
const LEAST_ROWS: usize = 12;

/// A pattern of the values, or failing that of the losing positions. It is searched for in `table`,
/// and must fit all of `rows`, which include those of `table`.
pub fn find(
    table: &Table,
    rows: impl Iterator<Item = Row> + Clone,
    names: &[String],
    time: Duration,
) -> Option<Found> {
    if table.rows().len() < LEAST_ROWS || time.is_zero() {
        return None;
    }
    let extent = (table.columns() > 1).then(|| table.extent(names));
    let table = searched_part(table);
    // Values that are all 0 or 1 say no more than which positions lose.
    let is_binary = rows.clone().all(|row| row.value <= 1);
    let time_for_values = if is_binary { Duration::ZERO } else { time.mul_f64(0.6) };
    let search = |table, goal, time| Search::whole(table, goal, &Budget::new(time));

    let values =
        families::constant(&table).or_else(|| search(&table, Goal::Value, time_for_values));
    let (pattern, goal) = match values.filter(|it| fits(&*it.item, rows.clone())) {
        Some(values) => (values.item, Goal::Value),
        None => {
            let losses = Table::new(table.columns(), table.rows().iter().copied().map(as_loss))?;
            let losses = search(&losses, Goal::Loses, time - time_for_values);
            (losses.filter(|it| fits(&*it.item, rows.clone().map(as_loss)))?.item, Goal::Loses)
        }
    };
    Some(Found {
        extent,
        safe_up_to: far::safe_bound(&*pattern, &table),
        pattern,
        scope: Scope::new(goal, names),
        gives_values: is_binary || goal == Goal::Value,
        evidence: Evidence::Fits { values: rows.count() },
    })
}

/// The pattern of a sequence whose period is proved.
pub fn of_period(values: Values, period: ProvedPeriod, names: &[String]) -> Found {
    Found {
        pattern: families::proved_period(values, period),
        scope: Scope::new(Goal::Value, names),
        gives_values: true,
        evidence: Evidence::Proved,
        extent: None,
        safe_up_to: None,
    }
}

fn as_loss(row: Row) -> Row {
    Row { value: (row.value == 0).into(), ..row }
}

fn fits(pattern: &dyn Pattern, mut rows: impl Iterator<Item = Row>) -> bool {
    rows.all(|row| pattern.value(row.point) == Some(row.value) && !interrupt::requested())
}

/// `table` with its widest range cut until it is short enough.
fn searched_part(table: &Table) -> Table {
    let mut part = table.clone();
    while part.rows().len() > MOST_SEARCHED {
        let widest = (0..part.columns()).max_by_key(|&at| part.span(at)).expect("it has a column");
        let end = part.most(widest) - part.span(widest).div_ceil(4);
        part = part.filter(|point| point[widest] <= end).expect("its least row stays");
    }
    part
}
