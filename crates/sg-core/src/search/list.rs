//! Moves that are written down first, and solved afterwards.
//!
//! A rule that may change what it captures cannot be called from within itself. Going through its
//! list can, so such a rule runs on the same search as any other.

use super::depth_first::Search;
use super::moves::only_part;
use super::store::{Entry, Store};
use super::{Receiver, SumReceiver};
use crate::{Cycle, Nimber};
use std::cell::RefCell;
use std::mem::replace;
use std::ops::Range;

/// The most positions whose moves are held at once.
const MAX_DEPTH: usize = 64;

/// Some moves, in the order listed. It is reused, so a move costs no allocation.
pub(crate) struct Listing<P, L> {
    /// What the moves leave, one move after another.
    pub parts: Vec<P>,
    pub moves: Vec<Listed<L>>,
    /// The unsolved positions whose values the rule has read. If there are any, the moves are void.
    pub wanted: Vec<P>,
}

pub(crate) struct Listed<L> {
    pub label: L,
    /// Where its parts end.
    end: usize,
    /// The value that the rule gave it, in place of parts.
    pub given: Nimber,
}

impl<P, L> Default for Listing<P, L> {
    fn default() -> Self {
        Listing { parts: Vec::new(), moves: Vec::new(), wanted: Vec::new() }
    }
}

impl<P, L> Listing<P, L> {
    /// Ends a move that leaves `parts`, and any that were pushed since the move before.
    #[inline]
    pub fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>, given: Nimber) {
        self.parts.extend(parts);
        self.moves.push(Listed { label, end: self.parts.len(), given });
    }

    /// Each move with its parts.
    pub fn drain(&mut self) -> impl Iterator<Item = (Listed<L>, &[P])> {
        let (parts, mut start) = (&self.parts, 0);
        self.moves.drain(..).map(move |listed| {
            let own = replace(&mut start, listed.end)..listed.end;
            (listed, &parts[own])
        })
    }

    pub fn truncate(&mut self, moves: usize, parts: usize) {
        self.moves.truncate(moves);
        self.parts.truncate(parts);
    }
}

/// The receiver that fills a listing. `Game` has the one with sums, and `Misere` the other.
pub struct List<'a, P, L, const HAS_SUMS: bool = true> {
    pub(super) listing: &'a mut Listing<P, L>,
    pub(super) known: &'a dyn Fn(&P) -> Option<Nimber>,
}

impl<P, L, const HAS_SUMS: bool> Receiver<P, L> for List<'_, P, L, HAS_SUMS> {
    #[inline]
    #[track_caller]
    fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>) {
        match HAS_SUMS {
            true => self.listing.add(label, parts, Nimber::ZERO),
            false => self.listing.add(label, Some(only_part(parts)), Nimber::ZERO),
        }
    }
}

impl<P, L> SumReceiver<P, L> for List<'_, P, L> {
    fn value(&mut self, position: P) -> Nimber {
        (self.known)(&position).unwrap_or_else(|| {
            self.listing.wanted.push(position);
            Nimber::ZERO
        })
    }

    fn add_value(&mut self, label: L, value: Nimber) {
        self.listing.add(label, None, value);
    }
}

/// The moves from one position, once their parts are solved.
pub(crate) struct Options<'a, L, V> {
    moves: &'a [Listed<L>],
    /// The values of all parts in the listing. Those of these moves start at `first_part`.
    values: &'a [V],
    first_part: usize,
}

impl<'a, L, V> Options<'a, L, V> {
    /// Each move with the values of its parts.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'a Listed<L>, &'a [V])> {
        let (values, mut start) = (self.values, self.first_part);
        self.moves.iter().map(move |it| (it, &values[replace(&mut start, it.end)..it.end]))
    }
}

/// The search over listed moves, with the buffers that it reuses.
pub(crate) struct ListSearch<P, L, V> {
    search: Search<P>,
    /// The moves of the positions whose rules are running.
    listing: RefCell<Listing<P, L>>,
    /// The value of each part in `listing`, once that is known.
    values: RefCell<Vec<V>>,
}

struct Query<'a, P, L, V, S, F, C> {
    shared: &'a ListSearch<P, L, V>,
    store: &'a S,
    list: RefCell<F>,
    combine: RefCell<C>,
}

impl<P: Clone, L, V> Default for ListSearch<P, L, V> {
    fn default() -> Self {
        let search = Search::new(MAX_DEPTH);
        ListSearch { search, listing: RefCell::default(), values: RefCell::default() }
    }
}

impl<P: Clone, L, V: Copy + Default> ListSearch<P, L, V> {
    /// The value of `root`, where `list` appends the moves from a position and `combine` makes its
    /// value from theirs. If `combine` gives `None`, the error names that position.
    pub fn solve(
        &self,
        store: &impl Store<P, Value = V>,
        root: &P,
        list: impl FnMut(&P, &mut Listing<P, L>) -> Result<(), Cycle<P>>,
        combine: impl FnMut(Options<L, V>) -> Option<V>,
    ) -> Result<V, Cycle<P>> {
        if let Entry::Solved(value) = store.get(root) {
            return Ok(value);
        }
        let query = Query { shared: self, store, list: list.into(), combine: combine.into() };
        self.search.solve(store, root.clone(), |from, is_open| {
            query.visit(from, is_open).unwrap_or_default()
        })
    }
}

impl<P: Clone, L, V: Copy + Default, S: Store<P, Value = V>, F, C> Query<'_, P, L, V, S, F, C>
where
    F: FnMut(&P, &mut Listing<P, L>) -> Result<(), Cycle<P>>,
    C: FnMut(Options<L, V>) -> Option<V>,
{
    /// `None` if the search is suspended.
    fn visit(&self, position: &P, is_open: bool) -> Option<V> {
        let ListSearch { search, listing, values } = self.shared;
        let visit = search.enter(self.store, position, is_open)?;
        let (first_move, first_part) = (listing.borrow().moves.len(), listing.borrow().parts.len());
        while !self.list(position, first_move, first_part) {}
        let (mut listing, mut value) = (listing.borrow_mut(), None);
        if !search.is_suspended() {
            let (moves, values) = (&listing.moves[first_move..], &values.borrow());
            value = (self.combine.borrow_mut())(Options { moves, values, first_part });
            if value.is_none() {
                search.fail(position.clone());
            }
        }
        listing.truncate(first_move, first_part);
        search.leave(self.store, position, visit, value.unwrap_or_default());
        value
    }

    /// Lists the moves and solves their parts. If the rule has read the values of unsolved
    /// positions, this solves those instead, and returns false.
    #[inline(always)]
    fn list(&self, position: &P, first_move: usize, first_part: usize) -> bool {
        let ListSearch { search, listing: shared, .. } = self.shared;
        let mut listing = shared.borrow_mut();
        if let Err(cycle) = (self.list.borrow_mut())(position, &mut listing) {
            search.fail(cycle.position);
        }
        let is_final = listing.wanted.is_empty();
        if !is_final {
            listing.truncate(first_move, first_part);
            let wanted = std::mem::take(&mut listing.wanted);
            listing.parts.extend(wanted);
        }
        let end = listing.parts.len();
        drop(listing);
        self.solve_parts(first_part..end);
        if !is_final {
            shared.borrow_mut().parts.truncate(first_part);
        }
        is_final || search.is_suspended()
    }

    #[inline(always)]
    fn solve_parts(&self, mut parts: Range<usize>) {
        let ListSearch { search, values, .. } = self.shared;
        while let Some((part, is_open)) = self.next_unsolved(&mut parts) {
            match self.visit(&part, is_open) {
                Some(value) => values.borrow_mut()[parts.start - 1] = value,
                None if search.wants_every_option() => {}
                None => return,
            }
        }
    }

    /// Takes `parts` from the front, and notes their values, up to and including one that has none.
    /// It returns that part, and whether it is open.
    #[inline(never)]
    fn next_unsolved(&self, parts: &mut Range<usize>) -> Option<(P, bool)> {
        let (listing, mut values) = (self.shared.listing.borrow(), self.shared.values.borrow_mut());
        if values.len() < parts.end {
            values.resize(parts.end, V::default());
        }
        let pairs = listing.parts[parts.clone()].iter().zip(&mut values[parts.clone()]);
        for (at, (part, slot)) in pairs.enumerate() {
            match self.store.get(part) {
                Entry::Solved(value) => *slot = value,
                entry => {
                    parts.start += at + 1;
                    return Some((part.clone(), matches!(entry, Entry::Open)));
                }
            }
        }
        None
    }
}
