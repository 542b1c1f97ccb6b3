//! Runs a pattern far outside its table, to see whether its code would overflow there.

use super::pattern::Pattern;
use crate::table::{Point, Table};

/// The size of the parameters that printed code should take.
pub fn promised(table: &Table) -> u64 {
    10u64.pow(if table.columns() == 1 { 18 } else { 9 })
}

/// The largest power of ten up to which `pattern` is defined, if that is less than promised.
pub fn safe_bound(pattern: &dyn Pattern, table: &Table) -> Option<u64> {
    let mut bounds = (1..=promised(table).ilog10()).map(|exponent| 10u64.pow(exponent));
    bounds.find(|&bound| !is_defined(pattern, table, bound)).map(|bound| bound / 10)
}

/// Whether `pattern` has a value at a spread of points with parameters up to `bound`.
pub fn is_defined(pattern: &dyn Pattern, table: &Table, bound: u64) -> bool {
    let columns = 0..table.columns();
    let mut points = vec![Point::default()];
    for column in columns.clone() {
        let numbers = numbers(table, column, bound);
        let extend = |point: Point| numbers.iter().map(move |&number| point.with(column, number));
        points = points.into_iter().flat_map(extend).collect();
    }
    // An order that the parameters have in every row, such as l <= r, is part of the game.
    for (x, y) in columns.clone().flat_map(|x| columns.clone().map(move |y| (x, y))) {
        let orders = table.rows().iter().map(|row| row.point[x].cmp(&row.point[y]));
        let largest = orders.max().expect("a table has rows");
        points.retain(|point| point[x].cmp(&point[y]) <= largest);
    }
    let is_outside = |point: &Point| columns.clone().any(|at| point[at] > table.most(at));
    points.into_iter().filter(is_outside).all(|point| pattern.value(point).is_some())
}

fn numbers(table: &Table, column: usize, bound: u64) -> Vec<u64> {
    let (least, most) = (table.least(column), table.most(column));
    if table.span(column) < 2 {
        return vec![least, most];
    }
    let power = 1 << bound.ilog2();
    let mut numbers = vec![least, most, power - 1, power, bound / 7, bound - 1, bound];
    if table.columns() == 1 {
        numbers.extend((2..60).flat_map(|step| [bound.saturating_sub(step), bound / step]));
    }
    numbers.retain(|&number| number >= least);
    numbers
}
