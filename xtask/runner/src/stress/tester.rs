//! Grades a program on one generated input.

use super::answer::{Answer, WINNERS};
use crate::grading::{Graded, Grading};
use crate::{excerpt, temporary, Ending, Limits, Program, Verdict};
use anyhow::{anyhow, ensure, Context, Result};
use serde::{Deserialize, Serialize};
use sg_common::interrupt::Interrupted;
use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::path::Path;
use std::time::Duration;

/// After this long a search reports the smallest failure that it has found.
pub const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// What to test, how much, and the way to grade it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tester {
    pub program: Program,
    pub limits: Limits,
    /// How many inputs to generate. One that repeats is run only once.
    pub runs: u32,
    /// The same seed gives the same inputs.
    pub seed: u64,
    pub grading: Grading,
    /// The same solver with overflow checks, which must not crash either.
    pub checked: Option<Program>,
    /// A program that gives the answers, in place of the brute force in `tests/stress.rs`.
    pub brute: Option<Program>,
}

/// What a search found.
#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    /// How many distinct inputs passed before the first failure.
    pub passed: u32,
    /// How often each kind of answer came up in them.
    pub outcomes: BTreeMap<String, u64>,
    /// The longest of their answers.
    longest_answer: String,
    /// Whether some answer was not the start of another. Inputs differ in their number of cases, so
    /// a difference in length alone shows nothing.
    answers_differ: bool,
    /// The smallest failing input found.
    pub failure: Option<Failure>,
}

/// An input that the program gets wrong.
#[derive(Serialize, Deserialize)]
pub struct Failure {
    pub input: String,
    /// The brute force's answer.
    pub expected: String,
    pub graded: Graded,
}

/// The inputs that a search has met, by their hashes.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, input: &str) -> bool {
        self.0.insert(self.0.hasher().hash_one(input))
    }
}

/// One input, run and graded.
pub enum Trial {
    Passed(Answer),
    Failed(Box<Failure>),
}

impl Findings {
    pub fn count_pass(&mut self, answer: Answer) {
        for outcome in answer.outcomes {
            *self.outcomes.entry(outcome.into()).or_default() += 1;
        }
        let longest = &mut self.longest_answer;
        self.answers_differ |=
            answer.text.bytes().zip(longest.bytes()).any(|(one, other)| one != other);
        if answer.text.len() > longest.len() {
            *longest = answer.text;
        }
        self.passed += 1;
    }

    /// Whether the same player always won, or else the answers had one outcome and one text.
    pub fn is_one_sided(&self) -> bool {
        let has_winner = WINNERS.iter().any(|&winner| self.outcomes.contains_key(winner));
        let has_answers = !self.longest_answer.is_empty();
        has_answers && self.outcomes.len() <= 1 && (has_winner || !self.answers_differ)
    }
}

impl Tester {
    /// Without an `answer`, the outside brute force gives it. An interactor may do with neither.
    pub fn try_input(&self, input: String, answer: Option<Answer>) -> Result<Trial> {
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
        let graded = self.grade(&input, expected).map_err(on_input)?;
        let answer = answer.unwrap_or_default();
        Ok(match graded.ruling.verdict {
            Verdict::Ac => Trial::Passed(answer),
            _ => Trial::Failed(Box::new(Failure { input, expected: answer.text, graded })),
        })
    }

    fn grade(&self, input: &str, answer: Option<&[u8]>) -> Result<Graded> {
        let file = temporary::file_with(input.as_bytes())?;
        let graded = self.grading.grade(&self.program, file.path(), answer, self.limits)?;
        // An overflow may be the cause of a wrong answer, so it is looked for then too.
        if matches!(graded.ruling.verdict, Verdict::Ac | Verdict::Wa) {
            return Ok(self.crash_with_checks(file.path())?.unwrap_or(graded));
        }
        Ok(graded)
    }

    /// The run of the solver with overflow checks on `input`, if one of those checks stops it.
    pub fn crash_with_checks(&self, input: &Path) -> Result<Option<Graded>> {
        const PANIC: Ending = Ending::Status(101);
        let Some(checked) = &self.checked else { return Ok(None) };
        let limits = self.limits.with_overflow_checks();
        let mut graded = self.grading.run_unchecked(checked, input, limits)?;
        graded.ruling.message.insert_str(0, "with overflow checks on: ");
        Ok((graded.run.ending == PANIC && graded.ruling.verdict == Verdict::Re).then_some(graded))
    }
}

/// What `program`, an outside generator or brute force, prints.
pub(super) fn output_of(program: &Program, role: &str, input: &str) -> Result<String> {
    let run = program.run_bytes(input.as_bytes(), Limits::GENEROUS)?;
    let (explanation, complaint) = (run.explanation(), || excerpt(&run.stderr));
    ensure!(run.ending.failure().is_none(), "the {role} failed ({explanation})\n{}", complaint());
    String::from_utf8(run.stdout).with_context(|| format!("the {role} did not print UTF-8"))
}

#[test]
fn a_generator_is_one_sided_by_its_winner_or_by_the_text_of_its_answers() {
    let is_one_sided = |answers: [Answer; 2]| {
        let mut findings = Findings::default();
        answers.into_iter().for_each(|answer| findings.count_pass(answer));
        findings.is_one_sided()
    };
    let count = |text| Answer::line("a count", text);
    assert!(!is_one_sided(["3", "30"].map(count)));
    assert!(is_one_sided(["Case 1: 0", "Case 1: 0\nCase 2: 0"].map(count)));
    assert!(is_one_sided(["First 1", "First 2"].map(|text| Answer::winner(true, text, ""))));
    assert!(!is_one_sided([true, false].map(|wins| Answer::winner(wins, "1", "2"))));
    assert!(!is_one_sided(Default::default()));
}
