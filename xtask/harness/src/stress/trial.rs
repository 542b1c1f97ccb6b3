//! Judges a program on one generated input.

use super::inputs::Cases;
use super::Answer;
use crate::excerpt::excerpt;
use crate::interrupt::Interrupted;
use crate::judging::{Judged, Judging};
use crate::{Ending, Limits, Program, Run, Verdict};
use anyhow::{anyhow, ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::io::Write;
use std::path::Path;

/// What to test, and how much.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The program under test.
    pub program: Program,
    /// The limits of each run.
    pub limits: Limits,
    /// How many inputs to generate. One that repeats is run only once.
    pub runs: u32,
    /// The same seed gives the same inputs.
    pub seed: u64,
}

/// What a search found.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// How many distinct inputs passed before the first failure.
    pub passed: u32,
    /// How often each kind of answer came up in them.
    pub outcomes: BTreeMap<String, u64>,
    /// The smallest failing input found.
    pub failure: Option<Failure>,
}

/// An input that the program gets wrong.
#[derive(Debug, Serialize, Deserialize)]
pub struct Failure {
    /// The input.
    pub input: String,
    /// The brute force's answer.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// How that is wrong.
    pub verdict: Verdict,
}

/// [`Findings`], with the reason for their failure.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SearchResult {
    pub findings: Findings,
    /// The message of the ruling on the failure.
    pub message: String,
}

/// A [`Plan`], with the way to judge each input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tester {
    pub plan: Plan,
    pub judging: Judging,
    /// The same solver with overflow checks, which must not crash either.
    pub checked: Option<Program>,
    /// A program that gives the answers, in place of [`super::Case::brute_force`].
    pub brute: Option<Program>,
}

/// The inputs that a search has met, by their hashes.
#[derive(Default)]
pub(super) struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, input: &str) -> bool {
        self.0.insert(self.0.hasher().hash_one(input))
    }
}

/// One input, run and judged.
pub(super) enum Trial {
    Passed(Answer),
    Failed(Box<Failed>),
}

pub(super) struct Failed {
    pub failure: Failure,
    pub message: String,
}

impl SearchResult {
    pub(super) fn count_pass(&mut self, answer: Answer) {
        for outcome in answer.outcomes {
            *self.findings.outcomes.entry(outcome.into()).or_default() += 1;
        }
        self.findings.passed += 1;
    }

    pub(super) fn with_failure(self, Failed { failure, message }: Failed) -> SearchResult {
        SearchResult { findings: Findings { failure: Some(failure), ..self.findings }, message }
    }
}

impl Tester {
    /// Compares lines, and runs nothing but the plan's program.
    pub(super) fn plain(plan: Plan) -> Tester {
        Tester { plan, judging: Judging::default(), checked: None, brute: None }
    }

    pub(super) fn try_cases(&self, cases: &dyn Cases, limits: Limits) -> Result<Trial> {
        let answer = self.brute.is_none().then(|| cases.answer());
        self.try_input(cases.input(), answer, limits)
    }

    /// Without an `answer`, the outside brute force gives it. An interactor may do with neither.
    pub(super) fn try_input(
        &self,
        input: String,
        answer: Option<Answer>,
        limits: Limits,
    ) -> Result<Trial> {
        let on_input = |error: anyhow::Error| match error.is::<Interrupted>() {
            true => error,
            false => {
                let (error, input) = (format!("{error:#}"), excerpt(input.as_bytes()));
                anyhow!("{}\non the input:\n{}", error.trim_end(), input.trim_end())
            }
        };
        let answer = match (answer, &self.brute) {
            (None, Some(brute)) => {
                let text = output_of(brute, "brute force", &input).map_err(on_input)?;
                Some(Answer { text, outcomes: Vec::new() })
            }
            (answer, _) => answer,
        };
        let expected = answer.as_ref().map(|answer| answer.text.as_bytes());
        let Judged { run, ruling } = self.judge(&input, expected, limits).map_err(on_input)?;
        let answer = answer.unwrap_or_default();
        Ok(match ruling.verdict {
            Verdict::Ac => Trial::Passed(answer),
            verdict => {
                let failure = Failure { input, expected: answer.text, run, verdict };
                Trial::Failed(Box::new(Failed { failure, message: ruling.message }))
            }
        })
    }

    fn judge(&self, input: &str, answer: Option<&[u8]>, limits: Limits) -> Result<Judged> {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(input.as_bytes())?;
        let judged = self.judging.judge(&self.plan.program, file.path(), answer, limits)?;
        // An overflow may be the cause of a wrong answer, so it is looked for then too.
        if matches!(judged.ruling.verdict, Verdict::Ac | Verdict::Wa) {
            return Ok(self.crash_with_checks(file.path())?.unwrap_or(judged));
        }
        Ok(judged)
    }

    /// The run of the solver with overflow checks on `input`, if one of those checks stops it.
    pub fn crash_with_checks(&self, input: &Path) -> Result<Option<Judged>> {
        const PANIC: Ending = Ending::Status(101);
        let Some(checked) = &self.checked else { return Ok(None) };
        // This build is slower, and its frames are larger.
        let limits = Limits { time: self.plan.limits.time.saturating_mul(5), ..Limits::GENEROUS };
        let mut judged = self.judging.run_unchecked(checked, input, limits)?;
        judged.ruling.message.insert_str(0, "with overflow checks on: ");
        Ok((judged.run.ending == PANIC && judged.ruling.verdict == Verdict::Re).then_some(judged))
    }
}

/// What `program`, an outside generator or brute force, prints.
pub(super) fn output_of(program: &Program, role: &str, input: &str) -> Result<String> {
    let finished = program.finish_bytes(input.as_bytes(), Limits::GENEROUS)?;
    let (run, explanation) = (finished.run, finished.explanation);
    let complaint = || excerpt(&run.stderr);
    ensure!(run.ending.failure().is_none(), "the {role} failed ({explanation})\n{}", complaint());
    String::from_utf8(run.stdout).with_context(|| format!("the {role} did not print UTF-8"))
}
