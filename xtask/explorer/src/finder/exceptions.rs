//! The few small positions at which a pattern does not hold.

use super::bits;
use super::pattern::{tuple, wrapped, Pattern, Scope};
use crate::table::{Point, Row, Table};
use std::collections::BTreeMap;

/// In order of their points.
#[derive(Clone, Default)]
pub struct Exceptions(pub Vec<Row>);

impl Exceptions {
    /// The rows of `table` that `pattern` gets wrong, if they are early and at most `most`.
    /// Otherwise the error is one of them.
    pub fn of(pattern: &dyn Pattern, table: &Table, most: usize) -> Result<Exceptions, Row> {
        let mut wrong = Vec::new();
        for &row in table.rows().iter().rev() {
            if pattern.value(row.point) != Some(row.value) {
                wrong.push(row);
                if wrong.len() > most || !is_early(row.point, table) {
                    return Err(wrong[0]);
                }
            }
        }
        wrong.reverse();
        let exceptions = Exceptions(wrong);
        match exceptions.0.last() {
            Some(&last) if !exceptions.have_ended(table) => Err(last),
            _ => Ok(exceptions),
        }
    }

    /// Whether `table` runs on well past where another exception would be due. After 8, 32 and 128
    /// the next is due at 512, so a table that ends at 500 does not show that they have ended.
    pub fn have_ended(&self, table: &Table) -> bool {
        // The very first positions are often special, and show no trend.
        const NEAR: u64 = 4;
        let distance = |row: &Row| (row.point[0] - table.least(0) + 1).max(NEAR) as f64;
        let latest: Vec<f64> =
            self.0.iter().rev().map(distance).chain([NEAR as f64]).take(4).collect();
        let ratio_over = |gaps: usize| (latest[0] / latest[gaps]).powf(1.0 / gaps as f64);
        let ratio = (1..latest.len()).map(ratio_over).fold(1.0, f64::max);
        let needed = latest[0] * (2.0 * ratio).min(12.0);
        self.0.is_empty() || table.columns() > 1 || needed <= table.span(0) as f64
    }

    pub fn get(&self, point: Point) -> Option<u64> {
        let at = self.0.binary_search_by_key(&point, |row| row.point).ok()?;
        Some(self.0[at].value)
    }

    pub fn bits(&self) -> f64 {
        let mut last = 0;
        let of_row = |row: &Row| {
            let gap = row.point[0] - std::mem::replace(&mut last, row.point[0]);
            let others = row.point.0[1..].iter().map(|&it| bits::of_number(it)).sum::<f64>();
            bits::of_number(gap) + others + bits::of_number(row.value)
        };
        self.0.iter().map(of_row).sum()
    }

    pub fn describe(&self, scope: &Scope) -> Vec<String> {
        let equation = |row: &Row| {
            let arguments = crate::text::joined(&row.point.0[..scope.names.len()], ", ");
            format!("{} = {}", scope.applied(&arguments), scope.literal(row.value))
        };
        let list = wrapped(self.0.iter().map(equation), ", ");
        let lead = |at| if at == 0 { "except" } else { "      " };
        list.lines().enumerate().map(|(at, line)| format!("{} {line}", lead(at))).collect()
    }

    /// The arms of a `match` on the parameters, with `prefix` before each value.
    pub fn arms(&self, scope: &Scope, prefix: &str) -> String {
        let mut by_value = BTreeMap::<u64, Vec<String>>::new();
        for row in &self.0 {
            by_value.entry(row.value).or_default().push(tuple(&row.point.0[..scope.names.len()]));
        }
        let arm = |(value, points)| {
            format!("{} => {prefix}{},\n", wrapped(points, " | "), scope.literal(value))
        };
        by_value.into_iter().map(arm).collect()
    }

    pub fn before(self, pattern: Box<dyn Pattern>) -> Box<dyn Pattern> {
        if self.0.is_empty() {
            pattern
        } else {
            Box::new(WithExceptions { exceptions: self, pattern })
        }
    }
}

fn is_early(point: Point, table: &Table) -> bool {
    let share = if table.columns() == 1 { 2 } else { 5 };
    (0..table.columns()).all(|at| point[at] - table.least(at) <= table.span(at) / share)
}

struct WithExceptions {
    exceptions: Exceptions,
    pattern: Box<dyn Pattern>,
}

impl Pattern for WithExceptions {
    fn value(&self, point: Point) -> Option<u64> {
        self.exceptions.get(point).or_else(|| self.pattern.value(point))
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        [self.pattern.describe(scope), self.exceptions.describe(scope)].concat()
    }

    fn rust(&self, scope: &Scope) -> String {
        let (position, rest) = (tuple(&scope.names), scope.part(&*self.pattern));
        match self.exceptions.0[..] {
            [Row { point, value }] => {
                let (point, value) = (tuple(&point.0[..scope.names.len()]), scope.literal(value));
                format!("if {position} == {point} {{\nreturn {value};\n}}\n{rest}")
            }
            _ => {
                let arms = self.exceptions.arms(scope, "return ");
                format!("match {position} {{\n{arms}_ => {{}}\n}}\n{rest}")
            }
        }
    }
}
