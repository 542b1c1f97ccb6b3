//! The one way in which a problem is judged, whichever command runs it.

mod dialogue;
mod interact;
mod matching;
mod programs;

pub use matching::Matching;
use programs::JudgeFailure;
pub use programs::{Convention, JudgeProgram, KATTIS_AC, KATTIS_MESSAGE, KATTIS_WA};

use crate::run::Finished;
use crate::{Limits, Program, Run, Verdict};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// How a problem's output is judged. The default compares lines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Judging {
    /// Applies where there is no checker and no interactor.
    pub matching: Matching,
    pub checker: Option<JudgeProgram>,
    pub interactor: Option<JudgeProgram>,
}

/// A verdict and its reason.
#[derive(Clone, Debug)]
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
pub struct Judged {
    pub run: Run,
    pub ruling: Ruling,
}

impl From<Finished> for Judged {
    /// Rules on the ending alone.
    fn from(Finished { run, explanation }: Finished) -> Judged {
        let failure = run.ending.failure();
        let ruling = failure.map(|verdict| Ruling { verdict, message: explanation + "\n" });
        Judged { run, ruling: ruling.unwrap_or(Verdict::Ac.into()) }
    }
}

/// Each method fails with a [`JudgeFailure`] if the checker or the interactor does.
impl Judging {
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Runs `program` and judges it against `answer`, or against its own output if there is none.
    pub fn judge(
        &self,
        program: &Program,
        input: &Path,
        answer: Option<&[u8]>,
        limits: Limits,
    ) -> Result<Judged> {
        if let Some(interactor) = &self.interactor {
            let session = interact::Session { interactor, input, answer };
            return session.judge(program, limits, self);
        }
        let Judged { run, mut ruling } = Judging::run(program, input, limits)?;
        if ruling.verdict == Verdict::Ac {
            ruling = self.check(input, &run.stdout, answer.unwrap_or(&run.stdout))?;
        }
        Ok(Judged { run, ruling })
    }

    /// Runs `program`, against the interactor if there is one. Other output is not looked at.
    pub fn run_unchecked(&self, program: &Program, input: &Path, limits: Limits) -> Result<Judged> {
        if self.is_interactive() {
            return self.judge(program, input, None, limits);
        }
        Judging::run(program, input, limits)
    }

    /// Runs `program` on the file `input`, and rules on its ending alone.
    pub fn run(program: &Program, input: &Path, limits: Limits) -> Result<Judged> {
        Ok(program.finish_file(input, limits)?.into())
    }

    /// Rules on the output of a run that ended well.
    pub fn check(&self, input: &Path, output: &[u8], answer: &[u8]) -> Result<Ruling> {
        match &self.checker {
            Some(checker) => checker.check(input, output, answer),
            None => Ok(self.matching.ruling(answer, output)),
        }
    }
}
