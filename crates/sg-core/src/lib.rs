#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod classic;
pub mod counting;
mod cycle;
pub mod engine;
pub mod graph;
pub mod heap;
mod heap_size;
pub mod io;
mod nimber;
pub mod partisan;
pub mod period;
pub mod prelude;
pub mod search;
pub mod study;

pub use cycle::Cycle;
pub use heap_size::HeapSize;
pub use nimber::Nimber;

#[cfg(doctest)]
#[doc = include_str!("../TUTORIAL.md")]
struct Tutorial;
