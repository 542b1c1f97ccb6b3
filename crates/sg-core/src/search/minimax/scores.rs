//! The moves of a game that is played for points.

use super::memory::{Memory, ScoreStore};
use crate::search::moves::only_part;
use crate::search::store::{Entry, Store};
use crate::search::{rarely, Moves, Receiver};

/// The receiver of `Minimax`. It looks up each move as it is listed, and keeps the best score.
pub struct Scores<'a, P, M> {
    store: &'a ScoreStore<'a, M>,
    /// Whether the moves are only being listed, so that all of them go to `fallback`.
    only_lists: bool,
    fallback: Fallback<'a, P>,
    best: Option<i64>,
    result: Option<i64>,
}

/// Takes a move to a position that is not solved, and returns that position's score.
pub(super) type Fallback<'a, P> = &'a dyn Fn(Step, P) -> i64;

/// A move, apart from where it leads.
#[derive(Clone, Copy)]
pub(super) struct Step {
    points: i64,
    keeps_turn: bool,
}

impl Step {
    /// What the move scores for its player, if it leads to a position of this `score`.
    #[inline(always)]
    pub fn total(self, score: i64) -> i64 {
        self.points.saturating_add(if self.keeps_turn { score } else { -score })
    }
}

impl<'a, P, M: Memory<P>> Scores<'a, P, M> {
    #[inline(always)]
    pub(super) fn new(
        store: &'a ScoreStore<M>,
        only_lists: bool,
        fallback: Fallback<'a, P>,
    ) -> Self {
        Scores { store, only_lists, fallback, best: None, result: None }
    }

    #[inline(always)]
    pub(super) fn score(&self) -> i64 {
        self.result.or(self.best).unwrap_or(0)
    }

    #[inline(always)]
    #[track_caller]
    fn step(&mut self, step: Step, position: P) {
        assert!(self.result.is_none(), "a position has a move after `end`; return from the rule");
        let total = step.total(match self.store.get(&position) {
            Entry::Solved(score) if !self.only_lists => score,
            _ => {
                rarely();
                (self.fallback)(step, position)
            }
        });
        self.best = Some(self.best.unwrap_or(i64::MIN).max(total));
    }
}

impl<P, M: Memory<P>> Receiver<P> for Scores<'_, P, M> {
    #[inline(always)]
    #[track_caller]
    fn add(&mut self, (): (), parts: impl IntoIterator<Item = P>) {
        self.step(Step { points: 0, keeps_turn: false }, only_part(parts));
    }
}

/// The moves of [`Minimax`](crate::search::Minimax), where [`to`](Moves::to) scores nothing.
impl<P, M: Memory<P>> Moves<'_, P, (), Scores<'_, P, M>> {
    /// A move that scores `points` for its player. The opponent then moves from `position`.
    #[inline(always)]
    #[track_caller]
    pub fn gain(&mut self, points: i64, position: P) {
        self.receiver.step(Step { points, keeps_turn: false }, position);
    }

    /// A move that scores `points`, after which the same player moves again from `position`.
    #[inline(always)]
    #[track_caller]
    pub fn again(&mut self, points: i64, position: P) {
        self.receiver.step(Step { points, keeps_turn: true }, position);
    }

    /// Play is over, with this `result` for the player whose turn it would be. For a win, a draw
    /// and a loss, use 1, 0 and -1.
    ///
    /// # Panics
    /// If the position also has a move, or a second result.
    #[inline(always)]
    #[track_caller]
    pub fn end(&mut self, result: i64) {
        let is_first = self.receiver.result.replace(result).or(self.receiver.best).is_none();
        assert!(is_first, "a position that ends can have no move and no second result");
    }
}
