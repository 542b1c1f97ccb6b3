//! Chooses the rows that are searched. The others only test the result.

use super::families::scramble;
use super::MOST_SEARCHED;
use crate::table::{Row, Shape, Table};

/// A list takes longer to evaluate than a few parameters do.
const MOST_LISTS: usize = 6000;
pub const MOST_SINGLE_HEAPS: usize = 1000;

/// Some of `rows`, which have the shape of `table`.
pub fn part(table: &Table, rows: Vec<Row>) -> Table {
    let mut part = grown(table, rows).unwrap_or_else(|| table.clone());
    if part.has_lists() {
        return thinned(&part);
    }
    while part.rows().len() > MOST_SEARCHED {
        let widest = (0..part.columns()).max_by_key(|&at| part.span(at)).expect("it has a column");
        let end = part.most(widest) - part.span(widest).div_ceil(4);
        part = part.filter(|point| point[widest] <= end).expect("its least row stays");
    }
    part
}

/// All of `rows`, with their lists sorted if the order of the heaps does not matter. `original` is
/// the table that they have grown from.
pub fn grown(original: &Table, rows: Vec<Row>) -> Option<Table> {
    let table = original.with_rows(rows)?;
    let is_order_free = original.has_lists() && is_order_free(original);
    is_order_free.then(|| sorted(&table)).flatten().or(Some(table))
}

/// Whether every list is sorted, or the table has many in several orders and those agree.
fn is_order_free(table: &Table) -> bool {
    let lists = || table.rows().iter().map(|row| &row.point);
    lists().all(|list| list.is_sorted())
        || lists().all(|list| list.iter().rev().is_sorted())
        || sorted(table).is_some_and(|sorted| 3 * sorted.rows().len() <= 2 * table.rows().len())
}

fn sorted(table: &Table) -> Option<Table> {
    let mut rows = table.rows().to_vec();
    rows.iter_mut().for_each(|row| row.point.sort_unstable());
    Table::new(Shape::SortedLists, rows)
}

/// Drops lists at random, but keeps those that are short or have small heaps, which are few.
fn thinned(table: &Table) -> Table {
    let key = |(at, row): (usize, &Row)| {
        let alike = (row.point.largest() as f64 + 1.0).powi(row.point.len() as i32).min(1e12);
        (scramble(at as u64) as f64 * alike).to_bits()
    };
    let mut rows = Vec::from_iter(table.rows().iter().enumerate());
    rows.sort_by_cached_key(|&row| key(row));
    let kept = rows.into_iter().take(MOST_LISTS).map(|(_, row)| row.clone());
    table.with_rows(kept).expect("the rows are those of a table")
}
