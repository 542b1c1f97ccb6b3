//! Generated inputs: what a problem supplies, and the tests that it gets in return.
//!
//! Shrinking needs the generator and the runner in one process, so `cargo xtask stress` and `bench`
//! run the problem's own test executable and hand it a [`Request`].

#[doc(hidden)]
pub mod checks;
mod damage;
mod inputs;
pub(crate) mod outside;
pub(crate) mod request;
mod search;
mod shrink;
pub(crate) mod trial;

pub use damage::damaged;
pub use request::Request;
pub use trial::{Failure, Findings, Plan};

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRng, TestRunner};
use std::fmt::Debug;

/// One case of a problem: how to make it, write it and solve it by brute force.
pub trait Case: Clone + Debug {
    /// How cases form an input file.
    const FRAMING: Framing;

    /// Cases within the statement that are small enough for the brute force.
    fn small() -> impl Strategy<Value = Self>;

    /// The cases of the hardest input that the statement allows.
    fn largest(rng: &mut TestRng) -> Vec<Self>;

    /// The case as the judge writes it, with its last line end. In an interactive problem, this is
    /// what the interactor reads.
    fn input(&self) -> String;

    /// The right answer, found by playing the stated rules. `number` counts cases from 1. A checker
    /// or an interactor gets it as the reference answer.
    fn brute_force(&self, number: usize) -> Answer;
}

/// How cases form an input file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The file is one case.
    Single,
    /// The first line is the number of cases.
    Counted,
    /// Cases follow each other to the end of the file.
    UntilEnd,
    /// Cases follow each other up to this last line, such as `"0"`.
    ClosedBy(&'static str),
}

/// The right output for one case.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    text: String,
    outcomes: Vec<&'static str>,
}

impl Answer {
    /// One line of output. `outcome` is its kind, such as `"first player wins"`; the kinds are
    /// counted, so that a one-sided generator is seen.
    pub fn line(outcome: &'static str, text: impl AsRef<str>) -> Answer {
        Answer { text: format!("{}\n", text.as_ref()), outcomes: vec![outcome] }
    }

    /// The line `yes` if the first player wins, else the line `no`.
    pub fn winner(first_wins: bool, yes: impl AsRef<str>, no: impl AsRef<str>) -> Answer {
        if first_wins {
            Answer::line("first player wins", yes)
        } else {
            Answer::line("second player wins", no)
        }
    }

    /// Puts all lines on one, for a judge that wants several outcomes side by side.
    ///
    /// ```
    /// # use harness::Answer;
    /// let each: Answer = [true, false].map(|wins| Answer::winner(wins, "W", "L")).into_iter().collect();
    /// assert!(format!("{:?}", each.joined("")).contains(r#""WL\n""#));
    /// ```
    pub fn joined(self, separator: &str) -> Answer {
        Answer { text: self.text.lines().collect::<Vec<_>>().join(separator) + "\n", ..self }
    }
}

/// Joins answers, for a case with several lines.
impl FromIterator<Answer> for Answer {
    fn from_iter<I: IntoIterator<Item = Answer>>(parts: I) -> Answer {
        let mut whole = Answer::default();
        for part in parts {
            whole.text += &part.text;
            whole.outcomes.extend(part.outcomes);
        }
        whole
    }
}

/// `items` with a space between each two, for a line of input or output.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn seeded_rng(seed: u64) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4))
}

fn seeded_runner(seed: u64, runs: u32) -> TestRunner {
    TestRunner::new_with_rng(seeded(runs), seeded_rng(seed))
}

/// The configuration of a property test that tries the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Defines the tests of a problem's `tests/stress.rs` for a type that implements [`Case`]:
///
/// - `random_inputs` compares the solver with the brute force, as the problem is judged;
/// - `largest_input` checks that the solver takes the largest input;
/// - `damaged_inputs` checks that any bytes get an answer or a located error. A solver that trusts
///   its input leaves this one out, with `stress_tests!(Heaps, trusted_input)`.
///
/// It also defines `check_all(cases)`, which runs pairs of a case and its [`Answer`] as one input,
/// for problems whose whole range can be checked, and `xtask_entry`, which answers a [`Request`].
#[macro_export]
macro_rules! stress_tests {
    ($case:ty) => {
        $crate::stress_tests!($case, trusted_input);

        #[test]
        fn damaged_inputs() {
            $crate::stress::checks::damaged_inputs::<$case>(SOLVER);
        }
    };
    ($case:ty, trusted_input) => {
        const SOLVER: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

        #[test]
        fn random_inputs() {
            $crate::stress::checks::random_inputs::<$case>(SOLVER);
        }

        #[test]
        fn largest_input() {
            $crate::stress::checks::largest_input::<$case>(SOLVER);
        }

        #[test]
        #[ignore = "not a test: `cargo xtask` calls it for generated inputs"]
        fn xtask_entry() {
            $crate::stress::Request::serve::<$case>();
        }

        #[allow(dead_code)]
        fn check_all(cases: impl IntoIterator<Item = ($case, $crate::Answer)>) {
            $crate::stress::checks::check_all(SOLVER, cases);
        }
    };
}
