//! Scores by one loop over the array, for games whose moves all lead to earlier positions.

use super::memory::{Memory, ScoreStore};
use super::scores::{Fallback, Scores};
use super::{Minimax, Shared};
use crate::search::depth_first::Search;
use crate::search::store::{Coordinates, Entry, Sizes};
use crate::search::Moves;
use std::cell::Cell;

/// An array that needs no states, because it holds only solved positions.
pub struct InOrder<P>(Sizes<P>);

impl<P: Coordinates, F: Fn(P, &mut Moves<P, (), Scores<P, InOrder<P>>>)> Minimax<P, F, InOrder<P>> {
    /// Solves every position below the sizes at once, in lexicographic order, at 8 bytes each. With
    /// few moves from each position, this is several times as fast as [`new`](Minimax::new). The rule
    /// also runs on positions that play cannot reach, where it should list nothing.
    ///
    /// ```
    /// use sg_core::search::Minimax;
    ///
    /// // Take a number from either end of a row.
    /// let row = [10, 80, 90, 30];
    /// let mut game = Minimax::in_order([5, 5], |[count, start], moves| {
    ///     if count > 0 && start + count <= row.len() {
    ///         moves.gain(row[start], [count - 1, start + 1]);
    ///         moves.gain(row[start + count - 1], [count - 1, start]);
    ///     }
    /// });
    /// assert_eq!(game.score([4, 0]), Ok(10));
    /// ```
    ///
    /// # Panics
    /// If a move does not lead to an earlier position.
    #[inline(never)]
    pub fn in_order(sizes: P, rule: F) -> Self {
        let (sizes, memory) = (Sizes(sizes), InOrder(Sizes(sizes)));
        let (mut scores, mut position) = (vec![0; sizes.count()], sizes.0);
        position.numbers_mut().fill(0);
        let cells = Cell::from_mut(&mut scores[..]).as_slice_of_cells();
        for (index, cell) in cells.iter().enumerate() {
            let store = ScoreStore { memory: &memory, sizes, states: &[], scores: &cells[..index] };
            let mut moves = Moves::new(&position, Scores::new(store, &NotEarlier));
            rule(position, &mut moves);
            // Pages of unreachable positions stay untouched.
            if moves.receiver.score() != 0 {
                cell.set(moves.receiver.score());
            }
            position = sizes.after(position);
        }
        Minimax {
            states: Vec::new(),
            scores,
            shared: Shared { rule, memory, search: Search::new(1) },
        }
    }
}

struct NotEarlier;

impl<P: Coordinates> Fallback<P> for NotEarlier {
    fn score(&self, position: P) -> i64 {
        panic!(
            "the move to {:?} must lead to an earlier position, or else use `Minimax::new`",
            position
        )
    }
}

impl<P: Coordinates> Memory<P> for InOrder<P> {
    type Sizes = Sizes<P>;
    const IS_COMPLETE: bool = true;

    #[inline(always)]
    fn sizes(&self) -> Sizes<P> {
        self.0
    }

    #[inline(always)]
    #[track_caller]
    fn read(store: &ScoreStore<P, Self>, position: &P) -> Entry<i64> {
        Entry::Solved(store.scores[store.sizes.index(*position)].get())
    }

    fn write(_: &ScoreStore<P, Self>, _: &P, _: Entry<i64>) {
        unreachable!("every position is solved");
    }

    #[inline(always)]
    #[track_caller]
    fn peek(store: &ScoreStore<P, Self>, position: &P) -> Option<i64> {
        store.scores.get(store.sizes.index(*position)).map(Cell::get)
    }
}
