//! The library behind a problem's `tests/` folder.
//!
//! Its `tests/stress.rs` implements [`Case`] and calls [`stress_tests!`]. Its checker or interactor,
//! if it needs one, uses [`judge`].

pub mod brute;
#[doc(hidden)]
pub mod checks;
mod damage;
mod inputs;
pub mod judge;
mod search;
mod shrink;
pub mod stress;

pub use stress::{seeded, Answer, Case, Framing};

/// Everything that a `tests/stress.rs` needs.
pub mod prelude {
    pub use crate::stress::spaced;
    pub use crate::{brute, Answer, Case, Framing};
    pub use ::proptest;
    pub use proptest::collection::vec;
    pub use proptest::prelude::*;
    pub use proptest::test_runner::TestRng;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
