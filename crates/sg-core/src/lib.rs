#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod classic;
mod cycle;
pub mod engine;
pub mod graph;
pub mod heap;
pub mod io;
mod nimber;
pub mod period;

pub use cycle::Cycle;
pub use nimber::Nimber;
