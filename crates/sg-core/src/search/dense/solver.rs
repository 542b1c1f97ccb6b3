//! Grundy values in an array.

use super::lookup::{Fallback, Lookup};
use super::marks::Marks;
use super::values::{ValueStore, Values};
use crate::search::depth_first::{Search, MAX_DEPTH};
use crate::search::list::Listing;
use crate::search::store::{Coordinates, Entry, Sizes, Store};
use crate::search::symmetry::{Check, Symmetry};
use crate::search::winning::Solve;
use crate::search::{Move, Moves};
use crate::{Cycle, Nimber};
use std::cell::RefCell;
use std::marker::PhantomData;

/// A game under normal play whose positions are a few small numbers or a bit mask. It is
/// [`Game`](crate::search::Game) with an array for its memo, at 2 bytes for every position below
/// the sizes, or 1 while positions are single numbers and values are below 64.
///
/// Only positions that a query reaches are solved, in any order of moves and to any depth; the call
/// stack holds at most 128 nested calls of the closure, or about 256 KiB. The closure runs once for
/// each position, or up to three times on lines of play longer than that. A few calls are also
/// repeated when a value first reaches 64, 128, 256 and so on. It is called from within itself, so it
/// can change what it captures only through a `Cell`. A plain `for` loop over the moves is the
/// fastest form. Verified by `poj-2311` and `gcj-bacterial-tactics`.
///
/// ```
/// use sg_core::{search::Dense, Nimber};
///
/// // Cut a sheet in two, leaving no strip of width 1.
/// let mut sheets = Dense::new([51, 51], |[w, h], moves| {
///     for x in 2..=w / 2 {
///         moves.split([[x, h], [w - x, h]]);
///     }
///     for y in 2..=h / 2 {
///         moves.split([[w, y], [w, h - y]]);
///     }
/// });
/// assert_eq!(sheets.value([3, 2])?, Nimber(0));
/// assert_eq!(sheets.winning_move(&[[3, 2], [4, 2]])?.unwrap().leaves, [[2, 2], [2, 2]]);
/// # Ok::<(), sg_core::Cycle<[usize; 2]>>(())
/// ```
///
/// # Errors
/// Every query fails with a [`Cycle`] if play from its positions can repeat a position. The game
/// stays usable for other positions.
///
/// # Panics
/// Every query panics if it meets a position that is not below the sizes, or a value above 65,533.
pub struct Dense<P, L, F> {
    values: Values,
    shared: Shared<P, L, F>,
}

/// What the nested calls of a query share, besides the array.
struct Shared<P, L, F> {
    rule: F,
    sizes: Sizes<P>,
    search: Search<P>,
    symmetry: Option<Symmetry<P>>,
    marks: Marks,
    labels: PhantomData<L>,
}

struct Query<'a, P, L, F> {
    store: ValueStore<'a, P>,
    shared: &'a Shared<P, L, F>,
    /// If this is set, the query only lists the moves from one position.
    listing: Option<&'a dyn Fallback<P, L>>,
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, Lookup<P, L>>)> Dense<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time. Each
    /// number of a position is below its entry in `sizes`: `[201, 201]` allows up to `[200, 200]`,
    /// and `1 << 20` allows masks of 20 bits.
    pub fn new(sizes: P, rule: F) -> Self {
        let (sizes, search, marks) = (Sizes(sizes), Search::new(MAX_DEPTH), Marks::narrow());
        let shared = Shared { rule, sizes, search, symmetry: None, marks, labels: PhantomData };
        Dense { values: Values::narrow(sizes), shared }
    }

    /// Promises that the order of a position's numbers does not change its value, so that only one
    /// order of each is solved. As a check, the rule also runs on the first 128 positions that this
    /// would skip, and on one in every 128 after them.
    ///
    /// # Panics
    /// If the sizes differ. A query panics if the check finds two orders that differ.
    #[track_caller]
    pub fn symmetric(mut self) -> Self {
        self.shared.symmetry = Some(Symmetry::new(self.shared.sizes));
        self
    }

    /// The Grundy value of one position.
    #[inline]
    #[track_caller]
    pub fn value(&mut self, position: P) -> Result<Nimber, Cycle<P>> {
        match self.query().store.get(&position) {
            Entry::Solved(value) => Ok(Nimber(value.into())),
            _ => self.checked_search(position).map(|value| Nimber(value.into())),
        }
    }

    /// The value of a sum of positions. [`Nimber::is_win`] gives its outcome.
    pub fn sum_of(&mut self, positions: &[P]) -> Result<Nimber, Cycle<P>> {
        self.sum(positions)
    }

    /// Every winning move in a sum of positions: by position, then in the order listed.
    pub fn winning_moves(&mut self, positions: &[P]) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.first_winning(positions, usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves); `None` if the sum loses. Of the
    /// first position, only the moves up to that one are solved.
    pub fn winning_move(&mut self, positions: &[P]) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(positions, 1)?.pop())
    }

    #[track_caller]
    fn checked_search(&mut self, position: P) -> Result<u16, Cycle<P>> {
        let value = self.search(position);
        while let Some(check) = self.query().next_check() {
            let solved = self.search(check.copy);
            check.finish(&self.query().store, solved);
        }
        value
    }

    /// The search pauses whenever the game has to be widened.
    fn search(&mut self, root: P) -> Result<u16, Cycle<P>> {
        let query = self.query();
        let mut value = query.shared.search.solve(&query.store, root, |&from, _| query.part(from));
        while self.shared.marks.widen_if_full() {
            self.values.widen();
            let query = self.query();
            value = query.shared.search.resume(&query.store, |&from, _| query.part(from));
        }
        value
    }

    #[inline(always)]
    fn query(&mut self) -> Query<'_, P, L, F> {
        Query { store: self.values.store(self.shared.sizes), shared: &self.shared, listing: None }
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, Lookup<P, L>>)> Solve<P, L> for Dense<P, L, F> {
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        self.value(*position)
    }

    fn run_rule(&mut self, position: &P, listing: &mut Listing<P, L>) {
        let listing = RefCell::new(listing);
        Query { listing: Some(&listing), ..self.query() }.part(*position);
    }
}

impl<P: Coordinates, L, F> Query<'_, P, L, F> {
    fn next_check(&self) -> Option<Check<P, u16>> {
        self.shared.symmetry.as_ref()?.next_check(&self.store)
    }
}

impl<P: Coordinates, L, F> Fallback<P, L> for Query<'_, P, L, F>
where
    F: Fn(P, &mut Moves<P, L, Lookup<P, L>>),
{
    /// The only call of the rule, so that the compiler inlines it whatever its length.
    #[inline(never)]
    fn part(&self, from: P) -> u16 {
        let (store, Shared { rule, search, symmetry, marks, .. }) = (self.store, self.shared);
        // This look-up also lets the compiler drop the checks of numbers that a move leaves unchanged.
        let is_open = store.get(&from) == Entry::Open;
        let mut receiver = Lookup::new(store, symmetry.is_some(), self.listing.unwrap_or(self));
        let mut visit = None;
        if self.listing.is_none() {
            visit = search.enter(&store, &from, is_open);
            match visit {
                None => return 0,
                Some(_) if marks.is_narrow() => receiver.is_narrow = true,
                Some(visit) => receiver.row = marks.fresh_row(visit.level),
            }
        }
        let mut moves = Moves::new(&from, receiver);
        rule(from, &mut moves);
        let mex = moves.receiver.mex();
        if let Some(visit) = visit {
            if mex >= marks.limit() && !search.is_suspended() {
                marks.set_full();
                search.pause();
            }
            if !search.leave(&store, &from, visit, mex as u16) {
                return 0;
            }
            if let Some(symmetry) = symmetry {
                symmetry.copy(&store, from, mex as u16);
            }
        }
        mex as u16
    }
}
