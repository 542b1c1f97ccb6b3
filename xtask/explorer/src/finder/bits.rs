//! Lengths in bits, by which patterns are compared with each other and with the data.

use crate::formula::Expr;
use std::collections::BTreeMap;

/// Each unit of size allows about eight times as many expressions.
pub const PER_SIZE: f64 = 3.0;

pub fn of_expr(expr: &Expr) -> f64 {
    PER_SIZE * expr.size() as f64
}

/// Small numbers are short, as in Elias's gamma code.
pub fn of_number(number: impl Into<i128>) -> f64 {
    match number.into() {
        0 => 1.0,
        number => 2.0 + 2.0 * (number.abs() as f64).log2() + f64::from(number < 0),
    }
}

pub fn of_numbers(numbers: &[i64]) -> f64 {
    numbers.iter().map(|&number| of_number(number)).sum()
}

/// To say which `chosen` of `all` things are meant.
pub fn of_choice(chosen: usize, all: usize) -> f64 {
    (0..chosen.min(all - chosen)).map(|at| ((all - at) as f64 / (at + 1) as f64).log2()).sum()
}

/// To write `values` down without a pattern: one by one, or as the places and sizes of their
/// changes. Rare values and long runs are cheap, so that explaining them counts for little.
pub fn of_data(values: &[u64]) -> f64 {
    let (mut lengths, mut steps) = (0.0, Vec::new());
    let mut last = None;
    for run in values.chunk_by(|a, b| a == b) {
        lengths += of_number(run.len() as u64);
        steps.extend(last.replace(run[0]).map(|last| i128::from(run[0]) - i128::from(last)));
    }
    let places = of_choice(steps.len().min(values.len() / 2), values.len()).min(lengths);
    let is_binary = values.iter().all(|&value| value <= 1);
    let by_changes = places + if is_binary { 1.0 } else { by_frequency(steps) };
    by_changes.min(by_frequency(values.iter().map(|&value| value.into())))
}

/// The entropy of the numbers, and a little for each different one.
fn by_frequency(numbers: impl IntoIterator<Item = i128>) -> f64 {
    let mut counts = BTreeMap::<i128, f64>::new();
    numbers.into_iter().for_each(|number| *counts.entry(number).or_default() += 1.0);
    let all: f64 = counts.values().sum();
    counts.values().map(|count| 2.0 + count * (all / count).log2()).sum()
}
