//! Runs a program under limits, judges its output, and stress-tests it against a brute force.
//!
//! `xtask` and every problem's `tests/stress.rs` share this library. A problem implements [`Case`]
//! and calls [`stress_tests!`]. Its checker or interactor, if it needs one, uses [`judge`].

pub mod brute;
mod cargo;
mod excerpt;
pub mod interrupt;
pub mod judge;
mod judging;
mod os;
pub mod progress;
mod run;
mod settings;
pub mod stress;
mod tool;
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

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// What `xtask` shares with this library. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cargo::{build_tool, has_test, metadata, Built};
    pub use crate::excerpt::excerpt;
    pub use crate::judging::{Convention, JudgeProgram, Judged, Judging, Ruling};
    pub use crate::settings::{limits, Settings, JUDGE_PROGRAMS, KEYS};
    pub use crate::stress::outside::search as search_with_generator;
    pub use crate::stress::request::Generator;
    pub use crate::stress::trial::{SearchResult, Tester};
    pub use crate::tool::{capture, run, succeed, Printed};
}
