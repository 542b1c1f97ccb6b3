//! Looks for an input on which a program and the brute force differ, and shrinks it.

use super::{answer_to, input_of, seeded_runner, small_files, Answer, Case};
use crate::{progress, Comparison, Limits, Program, Run, Verdict};
use anyhow::{anyhow, Result};
use proptest::strategy::{Strategy, ValueTree};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// After this long, the smallest failure so far is reported.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// Shrinking stops at a local minimum, so further failures are shrunk too, within these bounds.
const MORE_FAILURES: usize = 8;
const MORE_TIME: Duration = Duration::from_secs(1);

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
struct Trial {
    input: String,
    answer: Answer,
    run: Run,
    verdict: Verdict,
}

impl Trial {
    fn of<C: Case>(cases: &[C], program: &Program, limits: Limits) -> Result<Trial> {
        let (input, answer) = (input_of(cases), answer_to(cases));
        let run = program.run_bytes(input.as_bytes(), limits)?;
        let compare = || Comparison::AsJudges.verdict(answer.text.as_bytes(), &run.stdout);
        let verdict = run.ending.failure().unwrap_or_else(compare);
        Ok(Trial { input, answer, run, verdict })
    }

    fn is_smaller_than(&self, other: &Trial) -> bool {
        (self.input.len(), &self.input) < (other.input.len(), &other.input)
    }
}

impl Plan {
    pub(super) fn search<C: Case>(&self, show_progress: bool) -> Result<Findings> {
        let (files, mut runner) = (small_files::<C>(), seeded_runner(self.seed, self.runs));
        let bar = show_progress.then(|| progress::bar(self.runs.into(), "inputs"));
        let mut findings = Findings::default();
        let (mut smallest, mut first_failure, mut failures) = (None::<Trial>, None::<Instant>, 0);
        for _ in 0..self.runs {
            let tree = files.new_tree(&mut runner).map_err(|why| anyhow!("generator: {why}"))?;
            let trial = Trial::of(&tree.current(), &self.program, self.limits)?;
            if trial.verdict != Verdict::Ac {
                bar.iter().for_each(|bar| bar.set_message("shrinking"));
                first_failure.get_or_insert_with(Instant::now);
                failures += 1;
                let shrunk = self.shrink(tree, trial)?;
                smallest = smallest.filter(|best| best.is_smaller_than(&shrunk)).or(Some(shrunk));
            } else if failures == 0 {
                findings.passed += 1;
                for outcome in trial.answer.outcomes {
                    *findings.outcomes.entry(outcome.into()).or_default() += 1;
                }
            }
            if failures > MORE_FAILURES || first_failure.is_some_and(|at| at.elapsed() > MORE_TIME)
            {
                break;
            }
            bar.iter().for_each(|bar| bar.inc(1));
        }
        findings.failure = smallest.map(|Trial { input, answer, run, verdict }| Failure {
            input,
            expected: answer.text,
            run,
            verdict,
        });
        Ok(findings)
    }

    /// Every step of shrinking a time-out waits for the limit, so those steps get a tenth of it,
    /// and the result is confirmed under the whole limit.
    fn shrink<C: Case>(
        &self,
        mut tree: impl ValueTree<Value = Vec<C>>,
        first: Trial,
    ) -> Result<Trial> {
        let divisor = if first.verdict == Verdict::Tle { 10 } else { 1 };
        let limits = Limits { time: self.limits.time / divisor, ..self.limits };
        let (start, mut smallest) = (Instant::now(), tree.current());
        let mut failed = true;
        while (if failed { tree.simplify() } else { tree.complicate() })
            && start.elapsed() < SHRINK_TIME
        {
            let cases = tree.current();
            failed = Trial::of(&cases, &self.program, limits)?.verdict != Verdict::Ac;
            if failed {
                smallest = cases;
            }
        }
        let confirmed = Trial::of(&smallest, &self.program, self.limits)?;
        Ok(if confirmed.verdict == Verdict::Ac { first } else { confirmed })
    }
}
