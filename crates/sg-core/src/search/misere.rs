//! Misère play: whoever cannot move wins.

use super::solver::Solver;
use super::winning::Solve;
use super::{Move, Moves};
use crate::{Cycle, Nimber};
use std::hash::Hash;
use std::slice::from_ref;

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

    /// A move to each of `positions`, such as `n / 2..n`. It costs one step for each.
    pub fn to_range(&mut self, positions: impl IntoIterator<Item = P>) {
        self.0.to_range(positions);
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
        Ok(self.solve(position)?.is_win())
    }

    /// Every winning move, in the order listed, each with index 0 and the one position that it
    /// leaves. A position without moves wins, and has none.
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.first_winning(from_ref(position), usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves). Later moves are not solved.
    pub fn winning_move(&mut self, position: &P) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(from_ref(position), 1)?.pop())
    }
}

impl<P: Clone + Eq + Hash, L, F> Solve<P, L> for Misere<P, L, F>
where
    F: FnMut(&P, &mut MisereMoves<P, L>),
{
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        let rule = &mut self.rule;
        self.solver.value(position, &mut |from, all| rule(from, &mut MisereMoves(all)))
    }

    fn list(&mut self, position: &P) -> Moves<P, L> {
        let mut moves = Moves::empty();
        (self.rule)(position, &mut MisereMoves(&mut moves));
        moves
    }
}
