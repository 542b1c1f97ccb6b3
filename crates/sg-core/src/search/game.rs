//! Normal play: whoever cannot move loses.

use super::solver::Solver;
use super::Moves;
use crate::{Cycle, Nimber};
use std::hash::Hash;

/// A game under normal play. It remembers every value that it has computed.
///
/// A query costs one call of the closure for each new position that it can reach, and one hash
/// look-up for each part of each of their moves. There is no recursion: a play of a million moves
/// needs no more call stack than one. A game with endlessly many positions runs out of memory.
///
/// # Errors
/// Every query fails with a [`Cycle`] if play from its positions can repeat a position. The game
/// stays usable for other positions.
pub struct Game<P, L, F> {
    solver: Solver<P, L>,
    rule: F,
}

/// A move in a sum of positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<P, L> {
    /// Which position of the sum is moved in, from 0.
    pub index: usize,
    /// The label that the closure gave the move.
    pub label: L,
    /// The positions that take its place.
    pub leaves: Vec<P>,
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Game<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time.
    pub fn new(rule: F) -> Self {
        Game { solver: Solver::new(0), rule }
    }

    /// The Grundy value of one position.
    pub fn value(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        self.solver.value(position, &mut self.rule)
    }

    /// The value of a sum of positions. [`Nimber::is_win`] gives its outcome.
    pub fn sum_of(&mut self, positions: &[P]) -> Result<Nimber, Cycle<P>> {
        positions.iter().map(|position| self.value(position)).sum()
    }

    /// Every winning move in a sum of positions: by position, then in the order listed.
    pub fn winning_moves(&mut self, positions: &[P]) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        let (sum, mut winning) = (self.sum_of(positions)?, Vec::new());
        for (index, position) in positions.iter().enumerate() {
            let wanted = sum + self.value(position)?;
            self.each_move(position, |label, leaves, value| {
                if value == wanted {
                    winning.push(Move { index, label, leaves: leaves.to_vec() });
                }
            })?;
        }
        Ok(winning)
    }

    /// Calls `visit` with the label, the parts and the value of each move.
    pub(crate) fn each_move(
        &mut self,
        position: &P,
        mut visit: impl FnMut(L, &[P], Nimber),
    ) -> Result<(), Cycle<P>> {
        let (mut moves, mut start) = (Moves::empty(), 0);
        (self.rule)(position, &mut moves);
        for (label, end) in moves.labels.into_iter().zip(moves.ends) {
            let parts = &moves.parts[std::mem::replace(&mut start, end)..end];
            visit(label, parts, self.sum_of(parts)?);
        }
        Ok(())
    }
}
