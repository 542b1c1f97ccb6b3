//! Runs a program under limits, judges its output, and stress-tests it against a brute force.
//!
//! `xtask` and every problem's `tests/stress.rs` share this library. A problem implements [`Case`]
//! and calls [`stress_tests!`].

pub mod brute;
pub mod interrupt;
mod os;
pub mod progress;
mod run;
pub mod stress;
mod verdict;

pub use run::{Ending, Kib, Limits, Program, Run};
pub use stress::{seeded, Answer, Case, Framing};
pub use verdict::{judged_lines, Comparison, Verdict};

/// Everything that a `tests/stress.rs` needs.
pub mod prelude {
    pub use crate::stress::spaced;
    pub use crate::{brute, Answer, Case, Framing};
    pub use proptest::collection::vec;
    pub use proptest::prelude::*;
    pub use proptest::test_runner::TestRng;
}
