//! Printing for people: colours, tables and units.

use anstyle::{AnsiColor, Style};
use sg_runner::{Kib, Verdict};
use std::time::Duration;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const STRONG: Style = Style::new().bold();

pub fn warn(message: &str) {
    anstream::eprintln!("warning: {message}");
}

/// Columns as wide as their cells, the first aligned left and the others right.
pub fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let header: Vec<String> = header.iter().map(|title| title.to_string()).collect();
    let width = |column: usize| rows.iter().chain([&header]).map(|row| row[column].len()).max();
    let line = |row: &Vec<String>| -> String {
        let cell = |(column, text): (usize, &String)| match width(column).unwrap_or(0) {
            width if column == 0 => format!("{text:<width$}"),
            width => format!("  {text:>width$}"),
        };
        row.iter().enumerate().map(cell).collect()
    };
    let body: String = rows.iter().map(|row| line(row) + "\n").collect();
    format!("{STRONG}{}{STRONG:#}\n{body}", line(&header))
}

/// A paragraph on a bad verdict.
pub fn failure(verdict: Verdict, place: &str, detail: &str) -> String {
    format!("{BAD}{verdict}{BAD:#} {place}\n{}\n", indented(detail))
}

/// The closing line of a run.
pub fn tally(passed: usize, failed: usize) -> String {
    let style = if failed == 0 { GOOD } else { BAD };
    format!("{style}{passed} passed, {failed} failed{style:#}\n")
}

pub fn time_of_limit(used: Duration, limit: Duration) -> String {
    format!("{:.1} / {} ms", used.as_secs_f64() * 1e3, limit.as_millis())
}

pub fn memory_of_limit(used: Option<Kib>, limit: Kib) -> String {
    format!("{} / {limit}", used.map_or("?".into(), |used| used.0.to_string()))
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
