//! A period in one parameter whose length follows the others, as in n % (k + 1), and so may the
//! step that each period adds. The first period of the slices then has a pattern of any kind.

use super::expression::{short_expressions, Reach};
use super::{substitution, Effort};
use crate::finder::bits;
use crate::finder::search::{Goal, Search};
use crate::formula::Expr;
use crate::table::{Row, Table};
use std::collections::BTreeMap;

/// The first period of the slices may be at most this share of the table.
const MOST_SHARE: f64 = 0.6;
const EFFORT: Effort = Effort { reach: Reach::Medium, splits: 0 };

/// g(n + length) = g(n) + step, where n is in `column`.
struct Repeat<'a> {
    column: usize,
    length: &'a Expr,
    step: &'a Expr,
}

pub fn find(search: &mut Search) {
    let table = search.table;
    if table.columns() <= 1 || !search.wants(12.0) {
        return;
    }
    let expressions = short_expressions(search);
    // Losses are often rare, and then refute a length soonest.
    let mut rows = table.rows().to_vec();
    rows.sort_by_key(|row| row.value);
    rows.reverse();
    for column in 0..table.columns() {
        let n = Expr::Variable(column);
        let in_others: Vec<&Expr> =
            expressions.iter().filter(|it| !it.contains(&|it| *it == n)).collect();
        let mut lengths = in_others.iter().filter(|length| is_short(table, column, length));
        let repeat = lengths.find_map(|length| {
            let rises = rises(search, &rows, column, length)?;
            let is_step =
                |step: &&&Expr| rises.iter().all(|it| step.value(&it.point) == Some(it.value));
            let step = in_others.iter().find(is_step)?;
            (search.goal == Goal::Value || **step == Expr::Number(0)).then_some(Repeat {
                column,
                length,
                step,
            })
        });
        // Where the parameter starts at 1, the natural period may be 0..length or 1..=length.
        for start in 0..=table.least(column).min(1) {
            repeat.as_ref().and_then(|repeat| try_repeat(search, repeat, start as i64));
        }
    }
}

/// Whether `length` fits into the range of `column`, in at least half of a few rows.
fn is_short(table: &Table, column: usize, length: &Expr) -> bool {
    let rows = table.rows().iter().step_by((table.rows().len() / 12) | 1);
    let fits = |row: &&Row| length.value(&row.point).is_some_and(|it| it <= table.span(column));
    2 * rows.clone().filter(fits).count() >= rows.len()
}

/// How much each value is above the one `length` earlier, if that is the same within each slice.
fn rises(search: &Search, rows: &[Row], column: usize, length: &Expr) -> Option<Vec<Row>> {
    let (table, mut rises, mut compared) = (search.table, BTreeMap::new(), 0);
    for row in rows {
        search.budget.spend(80).then_some(())?;
        let length = length.value(&row.point).filter(|&length| length > 0)?;
        let earlier = row.point[column].checked_sub(length).map(|n| row.point.with(column, n));
        if let Some(earlier) = earlier.and_then(|earlier| table.get(&earlier)) {
            let rise = row.value.checked_sub(earlier)?;
            (*rises.entry(row.point.with(column, 0)).or_insert(rise) == rise).then_some(())?;
            compared += 1;
        }
    }
    let is_enough = f64::from(compared) >= (1.0 - MOST_SHARE) * table.rows().len() as f64;
    is_enough.then(|| rises.into_iter().map(|(point, value)| Row { point, value }).collect())
}

/// Counts the periods from `start`.
fn try_repeat(search: &mut Search, repeat: &Repeat, start: i64) -> Option<()> {
    let (table, n) = (search.table, (Expr::Variable(repeat.column) - start).simplified());
    let rise = (n.clone() / repeat.length.clone() * repeat.step.clone()).simplified();
    let lowered = |row: &Row| {
        Some(Row {
            value: row.value.checked_sub(rise.value(&row.point)?)?,
            point: row.point.clone(),
        })
    };
    let lowered = table.with_rows(table.rows().iter().map(lowered).collect::<Option<Vec<_>>>()?)?;

    let definition = n % repeat.length.clone();
    let spent = bits::of_expr(&definition) + bits::of_expr(repeat.step);
    let mut parameters: Vec<_> = (0..table.columns()).map(Expr::Variable).collect();
    parameters[repeat.column] = definition;
    let first_period = substitution::smaller(&lowered, &parameters, MOST_SHARE)?;
    let inner = search.part(&first_period, spent, EFFORT)?;
    search.offer(plus(&rise, &inner.item.substituted(&parameters)), spent + inner.bits);
    Some(())
}

/// `pattern` with `rise` added in each of its cases.
fn plus(rise: &Expr, pattern: &Expr) -> Expr {
    match pattern {
        Expr::If(parts) => parts[0].clone().choose(plus(rise, &parts[1]), plus(rise, &parts[2])),
        _ => (rise.clone() + pattern.clone()).simplified(),
    }
}
