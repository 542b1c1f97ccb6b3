//! Grundy values of positions that index an array.
//!
//! A game starts *narrow*: the values of a position's moves are the bits of one word. Once a value
//! reaches 64 it is *wide*, and they are a row of marks.

mod cuts;
mod lookup;
mod marks;
mod solver;
mod values;

pub(crate) use lookup::Lookup;
pub use solver::Dense;
