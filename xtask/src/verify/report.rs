//! The results of a verification, for people and for scripts.

use crate::terminal::{self, BAD, GOOD};
use crate::workspace::Problem;
use harness::{Kib, Verdict};
use serde::Serialize;
use serde_json::{json, Value};
use std::time::Duration;

pub struct Report<'a> {
    pub problems: Vec<&'a Problem>,
    pub results: Vec<CaseResult>,
    pub faults: Vec<Fault>,
}

pub struct CaseResult {
    pub problem: String,
    pub case: String,
    pub verdict: Verdict,
    pub time: Duration,
    pub memory: Option<Kib>,
    pub detail: String,
    /// Whether a `.snap.new` was left.
    pub proposed: bool,
}

/// A failure that belongs to no case, such as an answer without an input.
#[derive(Serialize)]
pub struct Fault {
    pub problem: String,
    pub message: String,
}

impl Report<'_> {
    pub fn passed(&self) -> usize {
        self.results.iter().filter(|result| result.verdict == Verdict::Ac).count()
    }

    pub fn failed(&self) -> usize {
        self.results.len() - self.passed() + self.faults.len()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for result in self.results.iter().filter(|result| !result.detail.is_empty()) {
            let CaseResult { problem, case, verdict, detail, .. } = result;
            let style = if *verdict == Verdict::Ac { GOOD } else { BAD };
            text += &format!("{style}{verdict}{style:#} {problem}/{case}\n");
            text += &(terminal::indented(detail) + "\n");
        }
        for Fault { problem, message } in &self.faults {
            text += &format!("{BAD}error{BAD:#} {problem}: {message}\n\n");
        }
        if self.results.iter().any(|result| result.proposed) {
            text += "Check the .snap.new files with `cargo insta review`, or store them with --accept.\n\n";
        }
        let rows: Vec<_> = self.problems.iter().map(|problem| self.row(problem)).collect();
        text += &terminal::table(&["problem", "cases", "worst time", "peak memory"], &rows);
        text + "\n" + &terminal::tally(self.passed(), self.failed())
    }

    fn row(&self, problem: &Problem) -> Vec<String> {
        let results = self.results.iter().filter(|result| result.problem == problem.id);
        let passed = results.clone().filter(|result| result.verdict == Verdict::Ac).count();
        let time = results.clone().map(|result| result.time).max().unwrap_or_default();
        let memory = results.clone().filter_map(|result| result.memory).max();
        vec![
            problem.id.clone(),
            format!("{passed}/{}", results.count()),
            terminal::time_of_limit(time, problem.limits.time),
            terminal::memory_of_limit(memory, problem.limits.memory),
        ]
    }

    pub fn json(&self) -> Value {
        let case = |result: &CaseResult| {
            json!({
                "problem": result.problem,
                "case": result.case,
                "verdict": result.verdict,
                "time_ms": result.time.as_micros() as f64 / 1e3,
                "memory_kib": result.memory,
                "detail": anstream::adapter::strip_str(&result.detail).to_string(),
            })
        };
        let cases: Vec<Value> = self.results.iter().map(case).collect();
        json!({"passed": self.passed(), "failed": self.failed(), "cases": cases, "errors": self.faults})
    }
}
