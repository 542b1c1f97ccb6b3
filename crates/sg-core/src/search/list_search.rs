//! Visits that go through a list of moves.
//!
//! A rule that may change what it captures cannot be called from within itself. Going through its
//! list can, so such a rule runs on the same search as any other.

use super::depth_first::Search;
use super::list::{Listed, Listing};
use super::store::{Entry, Store};
use crate::Cycle;
use std::cell::RefCell;
use std::mem::replace;
use std::ops::Range;

/// The running visits hold all their moves, so there are few of them.
const MAX_DEPTH: usize = 32;
/// Suspended visits keep this many moves and parts, and some more for each open position. Beyond
/// that, their rules run again.
const ALWAYS_KEPT: usize = 1 << 17;
const KEPT_PER_POSITION: usize = 8;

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
    buffers: RefCell<Buffers<P, L, V>>,
}

struct Buffers<P, L, V> {
    /// For each open position, in the order of play, the frame that a suspended visit has kept.
    frames: Vec<Option<Frame>>,
    listing: Listing<P, L>,
    /// The value of each part in `listing`, once that is known.
    values: Vec<V>,
}

/// Where the moves of an open position are in the listing.
struct Frame {
    first_move: usize,
    first_part: usize,
    unsolved_parts: Range<usize>,
    /// If not, the rule must run once the parts are solved.
    has_moves: bool,
}

struct Query<'a, P, L, V, S, F, C> {
    shared: &'a ListSearch<P, L, V>,
    store: &'a S,
    list: RefCell<F>,
    combine: RefCell<C>,
}

impl<P: Clone, L, V> Default for ListSearch<P, L, V> {
    fn default() -> Self {
        let (frames, listing, values) = Default::default();
        ListSearch {
            search: Search::new(MAX_DEPTH),
            buffers: Buffers { frames, listing, values }.into(),
        }
    }
}

impl<P: Clone, L, V: Copy + Default> ListSearch<P, L, V> {
    /// The value of `root`, where `list` appends the moves from a position and `combine` makes its
    /// value from theirs. If `combine` gives `None`, the error names that position.
    pub fn solve(
        &mut self,
        store: &impl Store<P, Value = V>,
        root: &P,
        list: impl FnMut(&P, &mut Listing<P, L>) -> Result<(), Cycle<P>>,
        combine: impl FnMut(Options<L, V>) -> Option<V>,
    ) -> Result<V, Cycle<P>> {
        if let Entry::Solved(value) = store.get(root) {
            return Ok(value);
        }
        // A search that failed has left its moves behind.
        self.buffers.get_mut().frames.clear();
        self.buffers.get_mut().listing.truncate(0, 0);
        let query = Query { shared: self, store, list: list.into(), combine: combine.into() };
        let visit = |from: &P, is_open| query.visit(from, is_open).unwrap_or_default();
        self.search.solve(store, root.clone(), visit)
    }
}

impl<P: Clone, L, V: Copy + Default, S: Store<P, Value = V>, F, C> Query<'_, P, L, V, S, F, C>
where
    F: FnMut(&P, &mut Listing<P, L>) -> Result<(), Cycle<P>>,
    C: FnMut(Options<L, V>) -> Option<V>,
{
    /// `None` if the search is suspended.
    fn visit(&self, position: &P, is_open: bool) -> Option<V> {
        let ListSearch { search, buffers } = self.shared;
        let visit = search.enter(self.store, position, is_open)?;
        let (mut frame, index) = buffers.borrow_mut().open_frame(is_open);
        loop {
            self.solve_parts(&mut frame.unsolved_parts);
            if frame.has_moves || search.is_suspended() {
                break;
            }
            self.list(position, &mut frame);
        }
        let (mut buffers, mut value) = (buffers.borrow_mut(), None);
        if search.is_suspended() {
            buffers.suspend_frame(frame, index);
        } else {
            let Frame { first_move, first_part, .. } = frame;
            let (moves, values) = (&buffers.listing.moves[first_move..], &buffers.values);
            value = (self.combine.borrow_mut())(Options { moves, values, first_part });
            if value.is_none() {
                search.fail(position.clone());
            }
            buffers.listing.truncate(first_move, first_part);
            buffers.frames.pop();
        }
        search.leave(self.store, position, visit, value.unwrap_or_default());
        value
    }

    /// If the rule reads the values of unsolved positions, those take the place of its moves.
    #[inline(always)]
    fn list(&self, position: &P, frame: &mut Frame) {
        let Buffers { listing, values, .. } = &mut *self.shared.buffers.borrow_mut();
        listing.truncate(frame.first_move, frame.first_part);
        if let Err(cycle) = (self.list.borrow_mut())(position, listing) {
            self.shared.search.fail(cycle.position);
        }
        frame.has_moves = listing.wanted.is_empty();
        if !frame.has_moves {
            listing.truncate(frame.first_move, frame.first_part);
            listing.parts.append(&mut listing.wanted);
        }
        frame.unsolved_parts = frame.first_part..listing.parts.len();
        if values.len() < listing.parts.len() {
            values.resize(listing.parts.len(), V::default());
        }
    }

    /// Takes the solved parts from the front of `unsolved`.
    #[inline(always)]
    fn solve_parts(&self, unsolved: &mut Range<usize>) {
        let ListSearch { search, buffers } = self.shared;
        let mut rest = unsolved.clone();
        while !rest.is_empty() {
            let mut borrowed = buffers.borrow_mut();
            let (Buffers { listing, values, .. }, range) = (&mut *borrowed, rest.clone());
            let gap = match self.store.get_solved(&listing.parts[range.clone()], &mut values[range])
            {
                Some(gap) => gap,
                None => return,
            };
            rest.start += gap.index;
            let part = listing.parts[rest.start].clone();
            drop(borrowed);
            if !search.is_suspended() {
                unsolved.start = rest.start;
            }
            match self.visit(&part, gap.is_open) {
                Some(value) => buffers.borrow_mut().values[rest.start] = value,
                None if search.wants_every_option() => {}
                None => return,
            }
            rest.start += 1;
        }
    }
}

impl<P, L, V> Buffers<P, L, V> {
    /// The frame of a position that `is_open`, or else a new one, and its index.
    #[inline(always)]
    fn open_frame(&mut self, is_open: bool) -> (Frame, usize) {
        let kept = if is_open { self.frames.pop().flatten() } else { None };
        let (first_move, first_part) = (self.listing.moves.len(), self.listing.parts.len());
        let empty = Frame { first_move, first_part, unsolved_parts: 0..0, has_moves: false };
        self.frames.push(None);
        (kept.unwrap_or(empty), self.frames.len() - 1)
    }

    /// Visits are suspended from the deepest up, so moves are dropped only from the end.
    fn suspend_frame(&mut self, frame: Frame, index: usize) {
        let Buffers { frames, listing, .. } = self;
        if listing.moves.len() + listing.parts.len()
            > ALWAYS_KEPT + KEPT_PER_POSITION * frames.len()
        {
            listing.truncate(frame.first_move, frame.first_part);
        } else {
            frames[index] = Some(frame);
        }
    }
}
