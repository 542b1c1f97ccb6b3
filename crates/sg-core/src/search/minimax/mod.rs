//! Games that are played for points, or for a result at the end.

mod memory;
mod scores;

pub(crate) use memory::Memory;
pub(crate) use scores::Scores;

use super::depth_first::{Search, MAX_DEPTH};
use super::store::{Coordinates, Entry, Hashed, Sizes, Store};
use super::Moves;
use crate::study::Choice;
use crate::Cycle;
use memory::{ScoreStore, MAX_SCORE};
use scores::{Fallback, Step};
use std::cell::RefCell;
use std::hash::Hash;

/// A game in which each player wants the greatest *score*: their own total less the opponent's,
/// from now to the end of play. A score is always that of the player to move.
///
/// The closure lists moves with [`gain`](Moves::gain), [`again`](Moves::again) and [`to`](Moves::to),
/// or gives the result with [`end`](Moves::end). A position with none of these scores 0. Where the
/// players have different moves, make the turn a part of the position. The closure is run as that of
/// [`Dense`](super::Dense) is. Verified by `dp-l` and `abc-349e`.
///
/// ```
/// use sg_core::search::Minimax;
///
/// // Take a number from either end of a row.
/// let row = [10, 80, 90, 30];
/// let mut game = Minimax::new([5, 5], |[start, end], moves| {
///     if start < end {
///         moves.gain(row[start], [start + 1, end]);
///         moves.gain(row[end - 1], [start, end - 1]);
///     }
/// });
/// assert_eq!(game.score([0, 4])?, 10);
/// assert_eq!(game.best_move([0, 4])?, Some([0, 3]));
/// # Ok::<(), sg_core::Cycle<[usize; 2]>>(())
/// ```
///
/// # Errors
/// Every query fails with a [`Cycle`] if play from its position can repeat a position. The game
/// stays usable for other positions.
///
/// # Panics
/// Every query panics if it meets a score beyond ±2^62, a position that has both an end and moves,
/// or one that is not below the sizes.
pub struct Minimax<P, F, M = Sizes<P>> {
    /// The array, if there is one.
    words: Vec<u64>,
    shared: Shared<P, F, M>,
}

/// What the nested calls of a query share, besides the array.
struct Shared<P, F, M> {
    rule: F,
    memory: M,
    search: Search<P>,
}

impl<P: Coordinates, F: Fn(P, &mut Moves<P, (), Scores<P, Sizes<P>>>)> Minimax<P, F> {
    /// The game in an array, at 8 bytes for every position below the sizes. `rule` and `sizes` are
    /// as for [`Dense::new`](super::Dense::new).
    pub fn new(sizes: P, rule: F) -> Self {
        let (memory, search) = (Sizes(sizes), Search::new(MAX_DEPTH));
        Minimax { words: vec![0; memory.count()], shared: Shared { rule, memory, search } }
    }
}

impl<P: Clone + Eq + Hash, F> Minimax<P, F, Hashed<P, u64>>
where
    F: Fn(P, &mut Moves<P, (), Scores<P, Hashed<P, u64>>>),
{
    /// The game in a hash map, for any position that can be cloned, compared and hashed.
    ///
    /// ```
    /// use sg_core::search::Minimax;
    ///
    /// // Add a letter. Whoever completes "aba" wins, and four letters without that are a draw.
    /// let mut game = Minimax::hashed(|word: String, moves| {
    ///     if word.ends_with("aba") {
    ///         moves.end(-1);
    ///     } else if word.len() < 4 {
    ///         moves.to_range(["a", "b"].map(|letter| word.clone() + letter));
    ///     }
    /// });
    /// assert_eq!(game.score("ab".into())?, 1);
    /// assert_eq!(game.score(String::new())?, 0);
    /// # Ok::<(), sg_core::Cycle<String>>(())
    /// ```
    pub fn hashed(rule: F) -> Self {
        let (memory, search) = (Hashed::default(), Search::new(MAX_DEPTH));
        Minimax { words: Vec::new(), shared: Shared { rule, memory, search } }
    }
}

impl<P: Clone, M: Memory<P>, F: Fn(P, &mut Moves<P, (), Scores<P, M>>)> Minimax<P, F, M> {
    /// The score of the player to move, under best play.
    #[track_caller]
    pub fn score(&mut self, position: P) -> Result<i64, Cycle<P>> {
        let (shared, store) =
            (&self.shared, &ScoreStore::new(&self.shared.memory, &mut self.words));
        match store.get(&position) {
            Entry::Solved(score) => Ok(score),
            _ => shared.search.solve(store, &position, |from| shared.evaluate(store, from)),
        }
    }

    /// Where the first of the best moves leads; `None` if there is no move.
    #[track_caller]
    pub fn best_move(&mut self, position: P) -> Result<Option<P>, Cycle<P>> {
        let best = self.score(position.clone())?;
        let first = self.options(&position).into_iter().find(|option| option.value == best);
        Ok(first.and_then(|mut option| option.leaves.pop()))
    }

    /// Where each move from a solved position leads, and what it scores for its player.
    pub(crate) fn options(&mut self, position: &P) -> Vec<Choice<P, i64>> {
        let (store, options) =
            (ScoreStore::new(&self.shared.memory, &mut self.words), RefCell::new(Vec::new()));
        self.shared.run_rule(&store, position, true, &|step, next| match store.get(&next) {
            Entry::Solved(score) => {
                options.borrow_mut().push(Choice { leaves: vec![next], value: step.total(score) });
                score
            }
            _ => panic!("the rule must list the same moves every time"),
        });
        options.into_inner()
    }
}

impl<P: Clone, M: Memory<P>, F: Fn(P, &mut Moves<P, (), Scores<P, M>>)> Shared<P, F, M> {
    #[inline(always)]
    fn evaluate(&self, store: &ScoreStore<M>, from: &P) -> i64 {
        let score = self.run_rule(store, from, false, &|_: Step, next| {
            let is_open = store.get(&next) == Entry::Open;
            let evaluate = |next: &P| self.evaluate(store, next);
            self.search.solve_option(store, &next, is_open, evaluate).unwrap_or(0)
        });
        let fits = (-MAX_SCORE..=MAX_SCORE).contains(&score);
        assert!(fits || self.search.is_suspended(), "a score is beyond 2^62 in size");
        score
    }

    /// The only call of the rule, so that the compiler inlines it whatever its length.
    #[inline(never)]
    fn run_rule(
        &self,
        store: &ScoreStore<M>,
        from: &P,
        only_lists: bool,
        fallback: Fallback<P>,
    ) -> i64 {
        let mut moves = Moves::new(from, Scores::new(store, only_lists, fallback));
        (self.rule)(from.clone(), &mut moves);
        moves.receiver.score()
    }
}
