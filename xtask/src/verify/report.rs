//! The results of a verification, for people and for scripts.

use crate::faults::Faults;
use crate::terminal::{self, BAD, GOOD};
use crate::workspace::Problem;
use serde::Serialize;
use serde_json::{json, Value};
use sg_runner::{Kib, Verdict};
use std::process::ExitCode;
use std::time::Duration;

pub struct Report<'a> {
    pub problems: Vec<&'a Problem>,
    pub results: Vec<CaseResult>,
    pub skipped: Vec<SkippedCase>,
    pub faults: Faults,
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

/// Something that looks like a case and was not run.
#[derive(Serialize)]
pub struct SkippedCase {
    pub problem: String,
    pub case: String,
    pub reason: &'static str,
}

impl Report<'_> {
    pub fn passed(&self) -> usize {
        self.results.iter().filter(|result| result.verdict == Verdict::Ac).count()
    }

    pub fn failed(&self) -> usize {
        self.results.len() - self.passed() + self.faults.count()
    }

    pub fn exit_code(&self) -> ExitCode {
        self.faults.exit_code(self.failed())
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for result in self.results.iter().filter(|result| !result.detail.is_empty()) {
            let CaseResult { problem, case, verdict, detail, .. } = result;
            let style = if *verdict == Verdict::Ac { GOOD } else { BAD };
            text += &format!("{style}{verdict}{style:#} {problem}/{case}\n");
            text += &(terminal::indented(detail) + "\n");
        }
        text += &(self.skipped_text() + &self.faults.text());
        if self.results.iter().any(|result| result.proposed) {
            text += "Check the .snap.new files with `cargo insta review --workspace`, or store them with --accept.\n\n";
        }
        let rows: Vec<_> = self.problems.iter().map(|problem| self.row(problem)).collect();
        text += &terminal::table(&["problem", "cases", "worst time", "peak memory"], &rows);
        text + "\n" + &terminal::tally(self.passed(), self.failed())
    }

    fn skipped_text(&self) -> String {
        const NAMED: usize = 5;
        let mut skipped: Vec<&SkippedCase> = self.skipped.iter().collect();
        skipped.sort_by_key(|case| (&case.problem, case.reason));
        let paragraph = |group: &[&SkippedCase]| {
            let names = group.iter().take(NAMED).map(|skipped| &*skipped.case);
            let names: Vec<&str> = names.chain((group.len() > NAMED).then_some("...")).collect();
            let (SkippedCase { problem, reason, .. }, count) = (group[0], group.len());
            format!("{problem}: {count} skipped, {reason}: {}\n\n", names.join(", "))
        };
        skipped
            .chunk_by(|a, b| (&a.problem, a.reason) == (&b.problem, b.reason))
            .map(paragraph)
            .collect()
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
        json!({
            "passed": self.passed(),
            "failed": self.failed(),
            "cases": cases,
            "skipped": self.skipped,
            "errors": self.faults,
        })
    }
}
