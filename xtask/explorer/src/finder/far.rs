//! Runs a pattern far outside its table, to see whether its code can compute it there.

use crate::formula::{Arguments, Expr, LARGEST_ARGUMENT};
use crate::table::{Point, Table};

/// The largest power of ten up to which `pattern` is defined, if that is less than promised.
pub fn safe_bound(pattern: &Expr, table: &Table) -> Option<u64> {
    let mut bounds = (1..=LARGEST_ARGUMENT.ilog10()).map(|exponent| 10u64.pow(exponent));
    bounds.find(|&bound| !is_defined(pattern, table, bound)).map(|bound| bound / 10)
}

/// Whether `pattern` fits in 128 bits, and has a value at a spread of points, up to `bound`.
pub fn is_defined(pattern: &Expr, table: &Table, bound: u64) -> bool {
    let has_value = |point: &Point| pattern.wide_value(&Arguments::at(point)).is_some();
    pattern.fits(bound) && points(table, bound).iter().all(has_value)
}

/// Whether the values of `pattern` grow past 63 bits.
pub fn has_wide_values(pattern: &Expr, table: &Table) -> bool {
    let is_wide = |point: &Point| pattern.wide_value(&Arguments::at(point)) > Some(i64::MAX.into());
    (9..=LARGEST_ARGUMENT.ilog10()).any(|power| points(table, 10u64.pow(power)).iter().any(is_wide))
}

fn points(table: &Table, bound: u64) -> Vec<Point> {
    if table.has_lists() {
        return lists(table, bound);
    }
    let columns = 0..table.columns();
    let mut points = vec![Point::from_iter(columns.clone().map(|_| 0))];
    for column in columns.clone() {
        let numbers = &numbers(table, column, bound);
        let extend = |point: Point| numbers.iter().map(move |&number| point.with(column, number));
        points = points.into_iter().flat_map(extend).collect();
    }
    // An order that the parameters have in every row, such as l <= r or 2y <= z, is part of the game.
    for (x, y) in columns.clone().flat_map(|x| columns.clone().map(move |y| (x, y))) {
        for times in [1, 2, 3] {
            let order = |point: &Point| point[x].saturating_mul(times).cmp(&point[y]);
            let largest = table.rows().iter().map(|row| order(&row.point)).max();
            points.retain(|point| Some(order(point)) <= largest);
        }
    }
    points.retain(|point| columns.clone().any(|at| point[at] > table.most(at)));
    points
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

/// Multiples of some rows, which keep the order of their heaps, and a long list.
fn lists(table: &Table, bound: u64) -> Vec<Point> {
    let rows = table.rows().iter().rev().step_by(table.rows().len() / 16 + 1);
    let scaled = |point: &Point| {
        let factor = (bound / point.largest().max(1)).max(1);
        point.iter().map(|heap| heap * factor).collect()
    };
    let long = (0..60).map(|place| bound / 2 + place).collect();
    rows.map(|row| scaled(&row.point)).chain([long]).collect()
}
