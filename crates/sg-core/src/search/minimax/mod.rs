//! Games that are played for points, or for a result at the end.

mod in_order;
mod memory;
mod scores;

pub(crate) use memory::Memory;
pub(crate) use scores::Scores;

use super::depth_first::{Search, MAX_DEPTH};
use super::store::{Coordinates, Entry, Hashed, Sizes, Store};
use super::Moves;
use crate::Cycle;
use memory::ScoreStore;
use scores::Fallback;
use std::cell::{Cell, RefCell};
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
/// Every query panics if it meets a score that overflows, a position that has both an end and moves,
/// or one that is not below the sizes.
pub struct Minimax<P, F, M = Sizes<P>> {
    states: Vec<u8>,
    scores: Vec<i64>,
    shared: Shared<P, F, M>,
}

/// What the nested calls of a query share, besides the arrays.
struct Shared<P, F, M> {
    rule: F,
    memory: M,
    search: Search<P>,
}

struct Query<'a, P, F, M> {
    states: &'a [Cell<u8>],
    scores: &'a [Cell<i64>],
    shared: &'a Shared<P, F, M>,
    /// If this is set, the query only lists the moves from one position.
    listing: Option<&'a dyn Fallback<P>>,
}

/// Where a move leads, and what it scores for its player.
pub(crate) struct ScoredMove<P> {
    pub(crate) to: P,
    pub(crate) score: i64,
}

/// Lists the moves from a solved position.
struct Listing<'a, P, M: Memory<P>> {
    store: ScoreStore<'a, P, M>,
    options: RefCell<Vec<ScoredMove<P>>>,
}

impl<P: Coordinates, F: Fn(P, &mut Moves<P, (), Scores<P, Sizes<P>>>)> Minimax<P, F> {
    /// The game in an array, at 9 bytes for every position below the sizes. `rule` and `sizes` are
    /// as for [`Dense::new`](super::Dense::new).
    pub fn new(sizes: P, rule: F) -> Self {
        let (memory, search) = (Sizes(sizes), Search::new(MAX_DEPTH));
        let (states, scores) = (vec![0; memory.count()], vec![0; memory.count()]);
        Minimax { states, scores, shared: Shared { rule, memory, search } }
    }
}

impl<P: Clone + Eq + Hash, F> Minimax<P, F, Hashed<P, i64>>
where
    F: Fn(P, &mut Moves<P, (), Scores<P, Hashed<P, i64>>>),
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
        Minimax { states: Vec::new(), scores: Vec::new(), shared: Shared { rule, memory, search } }
    }
}

impl<P: Clone, M: Memory<P>, F: Fn(P, &mut Moves<P, (), Scores<P, M>>)> Minimax<P, F, M> {
    /// The score of the player to move, under best play.
    #[inline]
    #[track_caller]
    pub fn score(&mut self, position: P) -> Result<i64, Cycle<P>> {
        let query = self.query();
        let store = query.store();
        match store.get(&position) {
            Entry::Solved(score) => Ok(score),
            // This leaves `in_order` with the only call of its rule, which the compiler then inlines.
            _ if M::IS_COMPLETE => unreachable!("every position is solved"),
            _ => query.shared.search.solve(&store, position, |from, _| query.score(from.clone())),
        }
    }

    /// Where the first of the best moves leads; `None` if there is no move.
    #[track_caller]
    pub fn best_move(&mut self, position: P) -> Result<Option<P>, Cycle<P>> {
        let best = self.score(position.clone())?;
        let first = self.options(&position).into_iter().find(|option| option.score == best);
        Ok(first.map(|option| option.to))
    }

    /// The moves from a solved position.
    pub(crate) fn options(&mut self, position: &P) -> Vec<ScoredMove<P>> {
        let query = self.query();
        let listing = Listing { store: query.store(), options: RefCell::default() };
        Query { listing: Some(&listing), ..query }.score(position.clone());
        listing.options.into_inner()
    }

    #[inline(always)]
    fn query(&mut self) -> Query<'_, P, F, M> {
        let states = Cell::from_mut(&mut self.states[..]).as_slice_of_cells();
        let scores = Cell::from_mut(&mut self.scores[..]).as_slice_of_cells();
        Query { states, scores, shared: &self.shared, listing: None }
    }
}

impl<'a, P, F, M: Memory<P>> Query<'a, P, F, M> {
    #[inline(always)]
    fn store(&self) -> ScoreStore<'a, P, M> {
        let Query { states, scores, shared: Shared { memory, .. }, .. } = *self;
        ScoreStore { memory, sizes: memory.sizes(), states, scores }
    }
}

impl<P: Clone, M: Memory<P>, F> Fallback<P> for Query<'_, P, F, M>
where
    F: Fn(P, &mut Moves<P, (), Scores<P, M>>),
{
    /// The only call of the rule, so that the compiler inlines it whatever its length.
    #[inline(never)]
    fn score(&self, from: P) -> i64 {
        let Shared { rule, search, .. } = self.shared;
        let (store, mut visit) = (self.store(), None);
        let entry = store.get(&from);
        let receiver = match (self.listing, entry) {
            (Some(listing), _) => {
                Scores::new(ScoreStore { states: &[], scores: &[], ..store }, listing)
            }
            (None, Entry::Solved(score)) => return score,
            (None, _) => {
                visit = search.enter(&store, &from, entry == Entry::Open);
                if visit.is_none() {
                    return 0;
                }
                Scores::new(self.store(), self)
            }
        };
        let mut moves = Moves::new(&from, receiver);
        rule(from.clone(), &mut moves);
        let score = moves.receiver.score();
        match visit.map_or(false, |visit| search.leave(&store, &from, visit, score)) {
            true => score,
            false => 0,
        }
    }
}

impl<P, M: Memory<P>> Fallback<P> for Listing<'_, P, M> {
    fn score(&self, position: P) -> i64 {
        let score = match self.store.get(&position) {
            Entry::Solved(score) => score,
            _ => panic!("the rule must list the same moves every time"),
        };
        self.options.borrow_mut().push(ScoredMove { to: position, score });
        score
    }

    fn end_move(&self, total: i64) {
        self.options.borrow_mut().last_mut().expect("a move").score = total;
    }
}
