//! Periods of heap games.
//!
//! A [`ProvedPeriod`] holds for every heap. An [`ObservedPeriod`] is only what a table looks like
//! so far. A [`Periodic`] is a proof with its values, and gives values and winning moves for
//! any `u64` heaps.
//!
//! ```
//! use sg_core::heap::{Octal, Subtraction, Table};
//!
//! let dawson = Octal::parse("0.07")?.prove_period(100_000)?;
//! assert_eq!(dawson.period().to_string(), "proved period 34 from n = 53");
//! assert_eq!(dawson.value(10u64.pow(18)), dawson.value(68 + 10u64.pow(18) % 34));
//!
//! // This game looks like n mod 3 for 300 heaps, but is not.
//! let rule = Subtraction::new([1, 2, 300])?;
//! let mut table = Table::of(rule.clone());
//! table.value(299);
//! assert_eq!(table.observed_period().unwrap().length(), 3);
//! assert_eq!(rule.prove_period(10_000)?.period().length(), 301);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod observed;
mod periodic;
mod proved;
pub(crate) mod prover;
pub(crate) mod repeat;
mod tables;
pub(crate) mod winning;

pub use observed::ObservedPeriod;
pub use periodic::Periodic;
pub use proved::ProvedPeriod;
pub use prover::Stop;
pub use tables::NoPeriod;
pub use winning::PeriodicMove;
