//! Grundy values of positions that index an array.
//!
//! A game starts *narrow*: a position takes one byte, and the values of its moves are the bits of
//! one word. Once a value reaches 64 it is *wide*: two bytes, and a row of marks.

mod lookup;
mod marks;
mod solver;
mod values;

pub(crate) use lookup::Lookup;
pub use solver::Dense;
