//! Tools for finding a game's pattern, and for testing a guess before submitting it.
//!
//! ```
//! use sg_core::heap::Table;
//!
//! // Take a proper divisor of the heap.
//! let mut table = Table::new(1000, |n, moves| {
//!     (1..n).filter(|d| n % d == 0).for_each(|d| moves.to(n - d));
//! });
//! assert!(table.report().to_string().contains("g(n) = the trailing zeros of n"));
//! assert_eq!(table.counterexample(1.., |n| n.trailing_zeros()), None);
//!
//! let wrong = table.counterexample(1.., |n| (n + 1) % 2).unwrap();
//! assert_eq!(wrong.to_string(), "g(4) = 2, not 1; its moves leave [3] = 0, [2] = 1");
//!
//! // A formula that gives a `bool` guesses the winner alone.
//! assert_eq!(table.counterexample(1.., |n| n % 2 == 0), None);
//! ```

mod claim;
mod counterexample;
mod grid;
mod guess;
mod report;
mod rows;
mod solvers;

pub use counterexample::{Choice, Counterexample};
pub use grid::Grid;
pub use report::Report;
