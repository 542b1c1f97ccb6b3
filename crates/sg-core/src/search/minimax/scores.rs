//! The moves of a game that is played for points.

use super::memory::{Memory, ScoreStore};
use crate::search::moves::only_part;
use crate::search::{rarely, Moves, Receiver};

/// The receiver of `Minimax`. It looks up each move as it is listed, and keeps the best score.
pub struct Scores<'a, P, M: Memory<P>> {
    /// Its arrays are empty if the moves are only being listed, so that all go to `fallback`.
    store: ScoreStore<'a, P, M>,
    fallback: &'a dyn Fallback<P>,
    best: Option<i64>,
    result: Option<i64>,
}

/// Takes the moves whose scores are not in the array.
pub(super) trait Fallback<P> {
    #[track_caller]
    fn score(&self, position: P) -> i64;

    /// Follows `score`, with what the move scores for its player.
    fn end_move(&self, _total: i64) {}
}

impl<'a, P, M: Memory<P>> Scores<'a, P, M> {
    #[inline(always)]
    pub(super) fn new(store: ScoreStore<'a, P, M>, fallback: &'a dyn Fallback<P>) -> Self {
        Scores { store, fallback, best: None, result: None }
    }

    #[inline(always)]
    pub(super) fn score(&self) -> i64 {
        self.result.or(self.best).unwrap_or(0)
    }

    /// `total` makes the score of the move from that of `position`.
    #[inline(always)]
    #[track_caller]
    fn step(&mut self, position: P, total: impl Fn(i64) -> Option<i64>) {
        assert!(self.result.is_none(), "a position has a move after `end`; return from the rule");
        let total = match M::peek(&self.store, &position) {
            Some(score) => total(score),
            None => {
                rarely();
                let total = total(self.fallback.score(position));
                if self.store.scores.is_empty() {
                    self.fallback.end_move(total.unwrap_or(0));
                }
                total
            }
        };
        self.best = self.best.max(Some(total.expect("a score overflows `i64`")));
    }
}

impl<P, M: Memory<P>> Receiver<P> for Scores<'_, P, M> {
    #[inline(always)]
    #[track_caller]
    fn add(&mut self, (): (), parts: impl IntoIterator<Item = P>) {
        self.step(only_part(parts), i64::checked_neg);
    }
}

/// The moves of [`Minimax`](crate::search::Minimax), where [`to`](Moves::to) scores nothing.
impl<P, M: Memory<P>> Moves<'_, P, (), Scores<'_, P, M>> {
    /// A move that scores `points` for its player. The opponent then moves from `position`.
    #[inline(always)]
    #[track_caller]
    pub fn gain(&mut self, points: i64, position: P) {
        self.receiver.step(position, |score| points.checked_sub(score));
    }

    /// A move that scores `points`, after which the same player moves again from `position`.
    #[inline(always)]
    #[track_caller]
    pub fn again(&mut self, points: i64, position: P) {
        self.receiver.step(position, |score| points.checked_add(score));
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
