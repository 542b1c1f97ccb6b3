//! Misère play: whoever cannot move wins.

use super::solver::Solver;
use super::{Move, Moves};
use crate::Cycle;
use std::hash::Hash;

/// A game under misère play. Outcomes of parts do not determine the outcome of their sum, so a
/// position must hold the whole board, moves cannot split, and there are no values.
///
/// Its cost and its errors are those of [`Game`](super::Game).
///
/// ```
/// use sg_core::search::Misere;
///
/// // Take 1, 2 or 3; whoever takes the last counter loses.
/// let mut game = Misere::new(|&heap: &u32, moves| {
///     (1..=heap.min(3)).for_each(|take| moves.labelled(take, heap - take));
/// });
/// assert!(!game.is_win(&21)?);
/// assert_eq!(game.winning_moves(&20)?[0].label, 3);
/// # Ok::<(), sg_core::Cycle<u32>>(())
/// ```
pub struct Misere<P, L, F> {
    solver: Solver<P, L>,
    rule: F,
}

/// Receives the moves from one whole position.
pub struct MisereMoves<'a, P, L = ()>(&'a mut Moves<P, L>);

impl<P> MisereMoves<'_, P> {
    /// A move to `position`.
    pub fn to(&mut self, position: P) {
        self.0.to(position);
    }
}

impl<P, L> MisereMoves<'_, P, L> {
    /// A move to `position` that is reported with `label` if it wins.
    pub fn labelled(&mut self, label: L, position: P) {
        self.0.labelled(label, [position]);
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut MisereMoves<P, L>)> Misere<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time.
    pub fn new(rule: F) -> Self {
        // With 1 for the end of play, the mex is 0 exactly where the player to move loses.
        Misere { solver: Solver::new(1), rule }
    }

    /// Whether the player to move wins.
    pub fn is_win(&mut self, position: &P) -> Result<bool, Cycle<P>> {
        let rule = &mut self.rule;
        let value =
            self.solver.value(position, &mut |from, all| rule(from, &mut MisereMoves(all)))?;
        Ok(value.is_win())
    }

    /// Every winning move, in the order listed, each with index 0 and the one position that it
    /// leaves. A position without moves wins, and has none.
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        let (mut moves, mut winning) = (Moves::empty(), Vec::new());
        (self.rule)(position, &mut MisereMoves(&mut moves));
        for (label, next) in moves.labels.into_iter().zip(moves.parts) {
            if !self.is_win(&next)? {
                winning.push(Move { index: 0, label, leaves: vec![next] });
            }
        }
        Ok(winning)
    }
}
