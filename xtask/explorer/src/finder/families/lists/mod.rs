//! Patterns of lists of heaps.
//!
//! A game that is a [`sum`] of its heaps needs only the pattern of one heap. Any other is searched
//! by the families for parameters, with [`features`] of the list in place of those.

mod features;
pub mod sum;

pub use features::{groups as features, plain as plain_features};
