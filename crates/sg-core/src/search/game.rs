//! Normal play: whoever cannot move loses.

use super::solver::Solver;
use super::winning::Solve;
use super::{Move, Moves};
use crate::{Cycle, Nimber};
use std::hash::Hash;

/// A game under normal play. It remembers every value that it has computed.
///
/// A query costs one call of the closure for each new position that it can reach, and one hash
/// look-up for each part of each of their moves. There is no recursion: a play of a million moves
/// needs no more call stack than one. A game with endlessly many positions runs out of memory.
/// Where positions are a few small numbers or a bit mask, [`Dense`](super::Dense) is faster.
///
/// Each game's hash has its own random seed, so no input can be prepared to make keys collide. A C
/// bundle has no source of randomness, and its seeds are the same in every run. No result depends
/// on the seed.
///
/// # Errors
/// Every query fails with a [`Cycle`] if play from its positions can repeat a position. The game
/// stays usable for other positions.
pub struct Game<P, L, F> {
    solver: Solver<P, L>,
    rule: F,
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
        self.sum(positions)
    }

    /// Every winning move in a sum of positions: by position, then in the order listed.
    pub fn winning_moves(&mut self, positions: &[P]) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.sum(positions)?;
        self.first_winning(positions, usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves); `None` if the sum loses. Of the
    /// first position, only the moves up to that one are solved, so a cycle past it goes unseen.
    pub fn winning_move(&mut self, positions: &[P]) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(positions, 1)?.pop())
    }

    /// Calls `visit` with the label, the parts and the value of each move.
    pub(crate) fn each_move(
        &mut self,
        position: &P,
        mut visit: impl FnMut(L, &[P], Nimber),
    ) -> Result<(), Cycle<P>> {
        for (label, parts) in self.list(position).drain() {
            visit(label, parts, self.sum(parts)?);
        }
        Ok(())
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Solve<P, L> for Game<P, L, F> {
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        self.value(position)
    }

    fn list(&mut self, position: &P) -> Moves<P, L> {
        let mut moves = Moves::empty();
        (self.rule)(position, &mut moves);
        moves
    }
}
