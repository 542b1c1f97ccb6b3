//! Errors that prevent grading. A fault of one problem does not stop the others.

use crate::terminal::BAD;
use anyhow::{bail, Result};
use serde::Serialize;
use sg_common::interrupt::Interrupted;
use std::process::ExitCode;

#[derive(Clone, Serialize)]
pub struct Fault {
    pub problem: String,
    pub message: String,
    #[serde(skip)]
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The stored cases are incomplete, as when an answer has no input. That is a failed check.
    Cases,
    /// Something could not be graded: the metadata, the build or a checker is broken.
    Error,
}

#[derive(Clone, Default, Serialize)]
pub struct Faults(Vec<Fault>);

impl Faults {
    pub fn add(&mut self, problem: &str, kind: Kind, message: String) {
        self.0.push(Fault { problem: problem.into(), message, kind });
    }

    /// The value of `result`, or `None` after noting its error. Only an interrupt is passed on.
    pub fn catch<T>(&mut self, problem: &str, result: Result<T>) -> Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is::<Interrupted>() => Err(error),
            Err(error) => {
                self.add(problem, Kind::Error, format!("{error:#}"));
                Ok(None)
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The faults as one error, for when they leave nothing to run.
    pub fn fail<T>(&self) -> Result<T> {
        let lines = self.0.iter().map(|fault| format!("{}: {}", fault.problem, fault.message));
        bail!("{}", lines.collect::<Vec<_>>().join("\n"))
    }

    pub fn text(&self) -> String {
        let paragraph = |Fault { problem, message, .. }: &Fault| {
            format!("{BAD}error{BAD:#} {problem}: {}\n\n", message.replace('\n', "\n    "))
        };
        self.0.iter().map(paragraph).collect()
    }

    /// The exit status of a command that met these faults and `failures` bad verdicts.
    pub fn exit_code(&self, failures: usize) -> ExitCode {
        if self.0.iter().any(|fault| fault.kind == Kind::Error) {
            return ExitCode::from(2);
        }
        ExitCode::from(u8::from(failures + self.count() > 0))
    }
}
