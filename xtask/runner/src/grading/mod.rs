//! The one way in which a problem is graded, whichever command runs it.

mod dialogue;
mod interact;
mod jury;
mod matching;

use jury::JuryFailure;
pub use jury::{Convention, JuryProgram, KATTIS_AC, KATTIS_MESSAGE, KATTIS_WA};
pub use matching::Matching;

use crate::{Limits, Program, Run, Verdict};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// How a problem's output is graded. The default compares lines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grading {
    /// Applies where there is no checker and no interactor.
    pub matching: Matching,
    pub checker: Option<JuryProgram>,
    pub interactor: Option<JuryProgram>,
}

/// A verdict and its reason.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ruling {
    pub verdict: Verdict,
    /// Whole lines. It is empty for most ACs, and where the output just differs from the answer.
    pub message: String,
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Ruling {
        Ruling { verdict, message: String::new() }
    }
}

/// A run and the ruling on it.
#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub run: Run,
    pub ruling: Ruling,
}

impl From<Run> for Graded {
    /// Rules on the ending alone.
    fn from(run: Run) -> Graded {
        let failure = run.ending.failure();
        let ruling = failure.map(|verdict| Ruling { verdict, message: run.explanation() + "\n" });
        Graded { run, ruling: ruling.unwrap_or(Verdict::Ac.into()) }
    }
}

/// Each method fails if the checker or the interactor does.
impl Grading {
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// The same, with `flags` for a Kattis validator that has none.
    pub fn with_validator_flags(mut self, flags: &[String]) -> Grading {
        for jury in self.checker.iter_mut().chain(&mut self.interactor) {
            if jury.convention == Convention::Kattis && jury.flags.is_empty() {
                jury.flags = flags.into();
            }
        }
        self
    }

    /// Runs `program` and grades it against `answer`, or against its own output if there is none.
    pub fn grade(
        &self,
        program: &Program,
        input: &Path,
        answer: Option<&[u8]>,
        limits: Limits,
    ) -> Result<Graded> {
        if let Some(interactor) = &self.interactor {
            let session = interact::Session { interactor, input, answer };
            return session.grade(program, limits, self);
        }
        let Graded { run, mut ruling } = Grading::run(program, input, limits)?;
        if ruling.verdict == Verdict::Ac {
            ruling = self.check(input, &run.stdout, answer.unwrap_or(&run.stdout))?;
        }
        Ok(Graded { run, ruling })
    }

    /// Runs `program`, against the interactor if there is one. Other output is not looked at.
    pub fn run_unchecked(&self, program: &Program, input: &Path, limits: Limits) -> Result<Graded> {
        if self.is_interactive() {
            return self.grade(program, input, None, limits);
        }
        Grading::run(program, input, limits)
    }

    /// Runs `program` on the file `input`, and rules on its ending alone.
    pub fn run(program: &Program, input: &Path, limits: Limits) -> Result<Graded> {
        Ok(program.run_file(input, limits)?.into())
    }

    /// Rules on the output of a run that ended well.
    pub fn check(&self, input: &Path, output: &[u8], answer: &[u8]) -> Result<Ruling> {
        match &self.checker {
            Some(checker) => checker.check(input, output, answer),
            None => Ok(self.matching.ruling(answer, output)),
        }
    }
}
