//! From the name of a heap game to its values, its pattern and its winning moves.

mod findings;
mod given;
mod moves;
pub mod plot;
mod rule;
mod sequence;

pub use findings::Findings;
pub use rule::Rule;
pub use sequence::Sequence;
