//! The table of measurements.

use super::measure::Measurement;
use crate::faults::Faults;
use crate::terminal;
use sg_runner::Limits;
use std::time::Duration;

#[derive(Default)]
pub struct Report {
    rows: Vec<Vec<String>>,
    pub failures: Vec<String>,
    /// A sentence that compares a program with the solver.
    pub comparison: String,
}

/// An input, and how long a process takes that only reads it.
pub struct Input {
    pub bytes: u64,
    pub reading: Duration,
}

impl Report {
    pub fn add_row(&mut self, name: &str, input: &Input, limits: Limits, one: &Measurement) {
        self.rows.push(vec![
            name.into(),
            format!("{} KiB", input.bytes.div_ceil(1024)),
            terminal::time_of_limit(one.time(), limits.time),
            terminal::memory_of_limit(one.memory, limits.memory),
            format!("{:.1}", one.time().div_duration_f64(input.reading)),
        ]);
    }

    pub fn text(&self, faults: &Faults) -> String {
        let header = ["program", "input", "time", "peak memory", "time / reading"];
        let failed = self.failures.len();
        [
            self.failures.concat(),
            faults.text(),
            terminal::table(&header, &self.rows) + "\n",
            self.comparison.clone(),
            terminal::tally(self.rows.len() - failed, failed + faults.count()),
        ]
        .concat()
    }
}
