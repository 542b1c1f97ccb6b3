//! New parameters, in which the table is smaller: one is dropped, two or three are sorted, or all are
//! replaced by one expression such as a + b. A list is replaced by one or two of its features. The
//! smaller table has a pattern of any kind.

use super::expression::short_expressions;
use super::{lists, Effort};
use crate::finder::bits;
use crate::finder::search::Search;
use crate::formula::{Binary, Expr};
use crate::table::{Point, Row, Shape, Table};
use std::collections::BTreeMap;

/// A smaller table with fewer rows fits too many patterns.
const LEAST_ROWS: usize = 12;
/// Only this many of the expressions that decide the value are tried.
const MOST_KEYS: usize = 3;

/// Searches the table without a parameter that does not matter. Tells whether there is one.
pub fn drop_parameter(search: &mut Search, effort: Effort) -> bool {
    let (table, columns) = (search.table, 0..search.table.columns());
    columns.len() > 1
        && columns.clone().any(|dropped| {
            let kept = columns.clone().filter(|&column| column != dropped).map(Expr::Variable);
            // Rows that never differ in it alone say nothing about a parameter, unless it is fixed.
            let share = if table.span(dropped) == 0 { 1.0 } else { 0.5 };
            try_parameters(search, kept.collect(), 0.0, share, effort)
        })
}

pub fn find(search: &mut Search, effort: Effort) {
    let (table, columns) = (search.table, 0..search.table.columns());
    if table.columns() == 1 || !search.wants(9.0) {
        return;
    }
    let is_key = |key: &Expr| (key.size() > 2 || table.has_lists()) && decides(&[key], table);
    let keys = short_expressions(search).into_iter().filter(is_key);
    for key in keys.take(MOST_KEYS) {
        let bits = bits::of_expr(&key);
        try_parameters(search, vec![key], bits, 0.4, Effort::PART);
    }
    let features = if table.has_lists() { lists::plain_features(table) } else { Vec::new() };
    for (at, second) in features.iter().enumerate() {
        for first in features[..at].iter().filter(|first| decides(&[first, second], table)) {
            try_parameters(search, vec![first.clone(), second.clone()], 6.0, 0.4, Effort::PART);
        }
    }
    if table.columns() == 3 && try_parameters(search, three_sorted(), 4.0, 0.4, effort) {
        return;
    }
    for (x, y) in columns.clone().flat_map(|y| (0..y).map(move |x| (x, y))) {
        let mut sorted: Vec<_> = columns.clone().map(Expr::Variable).collect();
        sorted[x] = Expr::Variable(x).binary(Binary::Min, Expr::Variable(y));
        sorted[y] = Expr::Variable(x).binary(Binary::Max, Expr::Variable(y));
        try_parameters(search, sorted, 4.0, 0.8, effort);
    }
}

fn three_sorted() -> Vec<Expr> {
    let [low, high] =
        [Binary::Min, Binary::Max].map(|it| Expr::Variable(0).binary(it, Expr::Variable(1)));
    let with_third = |expr: &Expr, operator| expr.clone().binary(operator, Expr::Variable(2));
    let middle = low.clone().binary(Binary::Max, with_third(&high, Binary::Min));
    vec![with_third(&low, Binary::Min), middle, with_third(&high, Binary::Max)]
}

/// Whether rows with equal `keys` have equal values.
fn decides(keys: &[&Expr], table: &Table) -> bool {
    let mut seen = BTreeMap::new();
    table.rows().iter().all(|row| {
        let key: Option<Point> = keys.iter().map(|key| key.value(&row.point)).collect();
        key.is_some_and(|key| *seen.entry(key).or_insert(row.value) == row.value)
    })
}

/// Searches the table in the new `parameters`, which cost `bits`. Tells whether it is [`smaller`].
fn try_parameters(
    search: &mut Search,
    parameters: Vec<Expr>,
    bits: f64,
    share: f64,
    effort: Effort,
) -> bool {
    search.budget.spend(100 * search.table.rows().len());
    let Some(smaller) = smaller(search.table, &parameters, share) else { return false };
    if let Some(inner) = search.part(&smaller, bits, effort) {
        search.offer(inner.item.substituted(&parameters), bits + inner.bits);
    }
    true
}

/// `table` in the new `parameters`, if they decide its values and leave at most `share` of its rows.
pub fn smaller(table: &Table, parameters: &[Expr], share: f64) -> Option<Table> {
    let moved = |row: &Row| Some(Row { point: new_point(parameters, &row.point)?, ..*row });
    let moved: Vec<Row> = table.rows().iter().map(moved).collect::<Option<_>>()?;
    let sizes = LEAST_ROWS..=(share * table.rows().len() as f64) as usize;
    Table::new(Shape::Columns(parameters.len()), moved)
        .filter(|it| sizes.contains(&it.rows().len()))
}

fn new_point(parameters: &[Expr], point: &Point) -> Option<Point> {
    parameters.iter().map(|parameter| parameter.value(point)).collect()
}
