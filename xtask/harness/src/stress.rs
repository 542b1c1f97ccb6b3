//! What a problem supplies, and the tests that it gets in return.

pub use crate::damage::damaged;
#[doc(inline)]
pub use sg_runner::stress::Answer;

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

/// `items` with a space between each two, for a line of input or output.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn seeded_rng(seed: u64) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4))
}

pub(crate) fn seeded_runner(seed: u64, runs: u32) -> TestRunner {
    TestRunner::new_with_rng(seeded(runs), seeded_rng(seed))
}

/// The configuration of a property test that tries the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Defines the tests of a problem's `tests/stress.rs` for a type that implements [`Case`]:
///
/// - `random_inputs` compares the solver with the brute force, as the problem is graded;
/// - `largest_input` checks that the solver takes the largest input;
/// - `damaged_inputs` checks that any bytes get an answer or a located error. A solver that trusts
///   its input leaves this one out, with `stress_tests!(Heaps, trusted_input)`.
///
/// It also defines `check_all(cases)`, which runs pairs of a case and its [`Answer`] as one input,
/// for problems whose whole range can be checked, and `xtask_entry`, which `cargo xtask` calls.
#[macro_export]
macro_rules! stress_tests {
    ($case:ty) => {
        $crate::stress_tests!($case, trusted_input);

        #[test]
        fn damaged_inputs() {
            $crate::checks::damaged_inputs::<$case>(SOLVER);
        }
    };
    ($case:ty, trusted_input) => {
        const SOLVER: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

        #[test]
        fn random_inputs() {
            $crate::checks::random_inputs::<$case>(SOLVER);
        }

        #[test]
        fn largest_input() {
            $crate::checks::largest_input::<$case>(SOLVER);
        }

        #[test]
        #[ignore = "not a test: `cargo xtask` calls it for generated inputs"]
        fn xtask_entry() {
            $crate::checks::serve::<$case>();
        }

        #[allow(dead_code)]
        fn check_all(cases: impl IntoIterator<Item = ($case, $crate::Answer)>) {
            $crate::checks::check_all(SOLVER, cases);
        }
    };
}
