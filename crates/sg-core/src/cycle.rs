//! The error of a game that need not end.

use crate::io::UNSOLVABLE;
use std::fmt;

/// Play can return to `position`, so the game has no Grundy value.
/// [`Retrograde`](crate::search::Retrograde) solves such games.
///
/// ```
/// use sg_core::graph::Graph;
///
/// let cycle = Graph::from_edges(3, &[(0, 1), (1, 2), (2, 1)]).grundy_values().unwrap_err();
/// assert_eq!(cycle.to_string(), "the moves form a cycle through position 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle<P> {
    /// A position on the cycle.
    pub position: P,
}

impl<P: fmt::Debug> fmt::Display for Cycle<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the moves form a cycle through position {:?}", self.position)
    }
}

impl<P: fmt::Debug> std::error::Error for Cycle<P> {
    fn description(&self) -> &str {
        UNSOLVABLE
    }
}
