//! Why a position has no value.

use crate::io::UNSOLVABLE;
use std::fmt;

/// Why a position has no [`Dyadic`](super::Dyadic) value. It names the position at fault, which is
/// the one asked for or one that play can reach from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error<P> {
    /// A move of Left leads to a value at least as large as a move of Right does.
    NotANumber(P),
    /// The value needs a denominator above 2^64.
    TooPrecise(P),
    /// Play can return to the position.
    Cycle(P),
}

impl<P: fmt::Debug> fmt::Display for Error<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, fault) = match self {
            Error::NotANumber(position) => (position, "is not a number"),
            Error::TooPrecise(position) => (position, "needs a denominator above 2^64"),
            Error::Cycle(position) => (position, "lies on a cycle of moves"),
        };
        write!(f, "position {:?} {}", position, fault)
    }
}

impl<P: fmt::Debug> std::error::Error for Error<P> {
    fn description(&self) -> &str {
        UNSOLVABLE
    }
}
