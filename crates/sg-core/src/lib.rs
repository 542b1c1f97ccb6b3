#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod classic;
pub mod counting;
mod cycle;
pub mod engine;
pub mod graph;
pub mod heap;
pub mod io;
mod nimber;
pub mod period;
pub mod search;
pub mod study;

pub use cycle::Cycle;
pub use nimber::Nimber;
