//! Runs a program under limits and grades its output, for `xtask` and for the tests that `harness`
//! gives a problem. No problem uses it directly, and anything in it may change in any release.

pub mod cargo;
mod excerpt;
pub mod grading;
mod os;
pub mod progress;
mod run;
pub mod settings;
pub mod stress;
pub mod temporary;
pub mod tool;
mod verdict;

pub use excerpt::excerpt;
pub use os::close_stdout;
pub use run::{Ending, Kib, Limits, Program, Run};
pub use verdict::{trimmed_lines, Comparison, Verdict};
