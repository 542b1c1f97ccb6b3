//! Looks for an input on which a program and the brute force differ.

use super::shrink::Shrinker;
use super::{answer_to, draw, input_of, seeded_runner, Answer, Case};
use crate::{progress, Comparison, Limits, Program, Run, Verdict};
use anyhow::Result;
use proptest::strategy::ValueTree;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What to test, and how much.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The program under test.
    pub program: Program,
    /// The limits of each run.
    pub limits: Limits,
    /// How many inputs to try.
    pub runs: u32,
    /// The same seed gives the same inputs.
    pub seed: u64,
}

/// What a search found.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// How many inputs passed before the first failure.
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

/// One input, run and judged.
pub(super) enum Trial {
    Passed(Answer),
    Failed(Failure),
}

impl Trial {
    pub(super) fn of<C: Case>(cases: &[C], program: &Program, limits: Limits) -> Result<Trial> {
        let (input, answer) = (input_of(cases), answer_to(cases));
        let run = program.run_bytes(input.as_bytes(), limits)?;
        let compare = || Comparison::AsJudges.verdict(answer.text.as_bytes(), &run.stdout);
        Ok(match run.ending.failure().unwrap_or_else(compare) {
            Verdict::Ac => Trial::Passed(answer),
            verdict => Trial::Failed(Failure { input, expected: answer.text, run, verdict }),
        })
    }
}

impl Plan {
    pub(super) fn search<C: Case>(&self, show_progress: bool) -> Result<Findings> {
        let (files, mut runner) = (super::small_files::<C>(), seeded_runner(self.seed, self.runs));
        let bar = show_progress.then(|| progress::bar(self.runs.into(), "inputs"));
        let mut findings = Findings::default();
        while findings.passed < self.runs && findings.failure.is_none() {
            let tree = draw(&files, &mut runner)?;
            match Trial::of(&tree.current(), &self.program, self.limits)? {
                Trial::Passed(answer) => {
                    for outcome in answer.outcomes {
                        *findings.outcomes.entry(outcome.into()).or_default() += 1;
                    }
                    findings.passed += 1;
                    bar.iter().for_each(|bar| bar.inc(1));
                }
                Trial::Failed(first) => {
                    bar.iter().for_each(|bar| bar.set_message("shrinking"));
                    findings.failure = Some(Shrinker::minimise(self, tree, first)?);
                }
            }
        }
        Ok(findings)
    }
}
