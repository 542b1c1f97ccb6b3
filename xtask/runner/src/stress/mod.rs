//! Tests a program on generated inputs.

mod answer;
mod outside;
mod request;
mod tester;

pub use answer::Answer;
pub use outside::search_with_generator;
pub use request::{Generator, Job, Request};
pub use tester::{Failure, Findings, Seen, Tester, Trial, SHRINKING_TIME};
