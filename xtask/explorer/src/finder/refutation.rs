//! Tests a pattern on the rows that were not searched, and adds those that refute it to the table.

use super::search::Goal;
use super::MOST_SEARCHED;
use crate::formula::Expr;
use crate::table::{Beyond, Point, Row, Table};
use sg_common::interrupt;

/// The work of testing one pattern beyond the table, in steps of about a nanosecond.
const STEPS: usize = 500_000_000;
/// If the rows up to a counterexample are too many, this many counterexamples join the table.
const MOST_JOINED: usize = 24;
/// So do this many other lists.
const LISTS_JOINED: usize = 3000;

/// Whether `pattern` is wrong about `row`, which has a value and not yet a goal's answer.
pub fn refutes(row: &Row, pattern: &Expr, goal: Goal) -> bool {
    pattern.value(&row.point) != Some(goal.answer(row.value))
}

/// How far `pattern` holds in each direction, or else the first row that refutes it.
pub fn test(pattern: &Expr, goal: Goal, beyond: &Beyond) -> Result<Vec<String>, Row> {
    let (mut held_for, mut steps_left) = (Vec::new(), STEPS);
    let steps_per_row = steps(pattern);
    for (done, blocks) in beyond.directions.iter().enumerate() {
        let (mut reach, end) = (None, steps_left - steps_left / (beyond.directions.len() - done));
        for block in blocks {
            if steps_left <= end || interrupt::requested() {
                break;
            }
            if let Some(row) = block.rows().find(|row| refutes(row, pattern, goal)) {
                return Err(row);
            }
            steps_left = steps_left.saturating_sub(block.values.len() * steps_per_row);
            reach = block.reach.clone().or(reach);
        }
        held_for.extend(reach);
    }
    Ok(held_for)
}

/// Roughly how long one evaluation takes.
fn steps(expr: &Expr) -> usize {
    let operands: usize = expr.operands().iter().map(steps).sum();
    match expr {
        Expr::Terms(..) => 25 * operands,
        Expr::Call(..) => 300 + operands,
        Expr::Unary(operator, _) if operator.is_slow() => 300 + operands,
        Expr::Over(_, list_steps, _) => 40 * list_steps.len() + 6 * operands,
        _ => 5 + operands,
    }
}

/// The `rows` to search after `first` has refuted a pattern of `table`. They reach twice as far as
/// it does, unless that is too many.
pub fn joined(
    table: &Table,
    first: &Point,
    rows: impl Iterator<Item = Row> + Clone,
    is_counterexample: impl Fn(&Row) -> bool,
) -> Vec<Row> {
    let is_near = |row: &Row| {
        (0..table.columns()).all(|at| match table.most(at) {
            most if first[at] > most => row.point[at] / 2 <= first[at],
            most => row.point[at] <= most,
        })
    };
    if !table.has_lists() {
        let near: Vec<Row> = rows.clone().filter(is_near).take(MOST_SEARCHED + 1).collect();
        if near.len() <= MOST_SEARCHED {
            return near;
        }
    }
    let mut all = table.rows().to_vec();
    all.extend(rows.clone().filter(is_counterexample).take(MOST_JOINED));
    if table.has_lists() {
        all.extend(rows.clone().step_by((rows.count() / LISTS_JOINED) | 1));
    }
    all
}
