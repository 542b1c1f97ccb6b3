//! What a judge says of a problem, in the form that Competitive Companion sends.

use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use std::path::Path;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub name: String,
    /// The judge, then ` - ` and the contest.
    #[serde(default)]
    pub group: String,
    pub url: String,
    /// In milliseconds.
    time_limit: f64,
    /// In megabytes.
    memory_limit: f64,
    pub tests: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Statement {
    pub fn read(path: &Path) -> Result<Statement> {
        let read = || {
            let text = std::fs::read_to_string(path)?;
            let statement: Statement = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
            let sane = |limit| (1.0..=1e9).contains(&limit);
            ensure!(sane(statement.time_limit), "timeLimit must be from 1 to 10^9 ms");
            ensure!(sane(statement.memory_limit), "memoryLimit must be from 1 to 10^9 MB");
            Ok(statement)
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Plain Nim, which the template solves.
    pub fn of_template(id: &str) -> Statement {
        let sample =
            Sample { input: "2\n3\n1 2 3\n2\n4 7\n".into(), output: "Second\nFirst\n".into() };
        Statement {
            name: id.into(),
            group: String::new(),
            url: String::new(),
            time_limit: 1000.0,
            memory_limit: 64.0,
            tests: vec![sample],
        }
    }

    pub fn time_limit_ms(&self) -> u64 {
        self.time_limit.round() as u64
    }

    pub fn memory_limit_kib(&self) -> u64 {
        (self.memory_limit * 1024.0).round() as u64
    }
}
