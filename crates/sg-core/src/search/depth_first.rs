//! The depth-first search behind every question: memoised recursion of any depth on a bounded
//! call stack.
//!
//! A *visit* of a position visits each unsolved option at once, by a nested call. At the greatest
//! depth the search is *suspended*: the running visits finish, their results are dropped, and their
//! positions wait on a list, to be visited again from depth 0, the deepest first. A position that is
//! suspended a second time puts all its unsolved options on the list, so none has a fourth visit.

use super::store::{Entry, Store};
use crate::Cycle;
use std::cell::{Cell, RefCell};

/// The most nested visits.
pub(super) const MAX_DEPTH: usize = 128;
/// The most call stack that they take, apart from the last. A frame can be large if the rule has
/// arrays, or if the build is not optimised.
const MAX_STACK_BYTES: usize = 256 << 10;

/// The state of a search. A solver's visit has three steps: it calls `enter`, it goes through the
/// moves, and it calls `leave`.
pub(super) struct Search<P> {
    /// How many more visits may be nested, plus one. It is 0 while the search is suspended.
    room: Cell<usize>,
    /// The room when no visit is running.
    full_room: usize,
    /// While the search is suspended, the room that there would be otherwise.
    suspended_room: Cell<usize>,
    /// The lowest address of the stack at which a visit may begin.
    stack_floor: Cell<usize>,
    /// Whether the outermost visit's position has been suspended before.
    resumed: Cell<bool>,
    /// The positions that are still to be solved, the next one last.
    waiting: RefCell<Vec<P>>,
    /// How many of them may be repeats.
    repeats: Cell<usize>,
    is_paused: Cell<bool>,
    /// The position that ended the search early.
    failed_at: RefCell<Option<P>>,
}

/// A visit that has begun. No two that run at one time have the same level, which is below
/// `MAX_DEPTH`.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub level: usize,
}

impl<P: Clone> Search<P> {
    pub fn new(max_depth: usize) -> Self {
        Search {
            room: Cell::new(max_depth + 1),
            full_room: max_depth + 1,
            suspended_room: Cell::new(0),
            stack_floor: Cell::new(0),
            resumed: Cell::new(false),
            waiting: RefCell::new(Vec::new()),
            repeats: Cell::new(0),
            is_paused: Cell::new(false),
            failed_at: RefCell::new(None),
        }
    }

    /// The value of `root`, which is not solved. `visit` is told whether its position is open.
    /// No position is left open.
    #[inline(always)]
    pub fn solve<S: Store<P>>(
        &self,
        store: &S,
        root: P,
        visit: impl Fn(&P, bool) -> S::Value,
    ) -> Result<S::Value, Cycle<P>> {
        assert!(self.room.get() == self.full_room, "the rule panicked in an earlier query");
        self.stack_floor.set(stack_address().saturating_sub(MAX_STACK_BYTES));
        let value = visit(&root, false);
        if self.is_suspended() {
            return self.resume(store, visit);
        }
        Ok(value)
    }

    /// Visits the positions that wait. The root is below all others, so its value is the last.
    #[inline(never)]
    pub fn resume<S: Store<P>>(
        &self,
        store: &S,
        visit: impl Fn(&P, bool) -> S::Value,
    ) -> Result<S::Value, Cycle<P>> {
        let (mut value, mut in_order) = (S::Value::default(), 0);
        loop {
            if self.is_suspended() {
                self.end_suspension(store, in_order)?;
                if self.is_paused.replace(false) {
                    return Ok(value);
                }
            }
            let next = self.waiting.borrow_mut().pop();
            let position = match next {
                Some(position) => position,
                None => return Ok(value),
            };
            let entry = store.get(&position);
            if !matches!(entry, Entry::Solved(_)) {
                in_order = self.waiting.borrow().len();
                self.resumed.set(entry == Entry::Open);
                value = visit(&position, self.resumed.get());
                self.resumed.set(false);
            }
        }
    }

    /// Begins the visit of a position that `is_open`, or else unsolved. If this gives `None`, the
    /// search is suspended, and the solver may use any value in its place.
    #[inline(always)]
    pub fn enter(&self, store: &impl Store<P>, position: &P, is_open: bool) -> Option<Visit> {
        let room = self.room.get();
        let is_too_deep = room <= 1 || stack_address() < self.stack_floor.get();
        // The outermost visit may resume an open position. Any other has found a cycle.
        if (is_too_deep || is_open) && room != self.full_room {
            self.suspend(position.clone(), is_open);
            return None;
        }
        self.room.set(room - 1);
        if !is_open {
            store.set(position, Entry::Open);
        }
        Some(Visit { level: room - 2 })
    }

    /// Ends a visit, and says whether `value` was stored.
    #[inline(always)]
    pub fn leave<S: Store<P>>(
        &self,
        store: &S,
        position: &P,
        visit: Visit,
        value: S::Value,
    ) -> bool {
        if self.is_suspended() {
            self.suspended_room.set(visit.level + 2);
            self.waiting.borrow_mut().push(position.clone());
            return false;
        }
        self.room.set(visit.level + 2);
        store.set(position, Entry::Solved(value));
        true
    }

    /// Ends the search, which reports `position` as it does a cycle.
    pub fn fail(&self, position: P) {
        self.suspend(position, true);
    }

    /// Suspends the search, which must be running, and makes it return a value that means nothing.
    /// The solver goes on with `resume`.
    pub fn pause(&self) {
        self.suspended_room.set(self.room.replace(0));
        self.is_paused.set(true);
    }

    /// Whether the results of the running visits will be dropped.
    #[inline(always)]
    pub fn is_suspended(&self) -> bool {
        self.room.get() == 0
    }

    /// Whether a suspended visit's unsolved options should wait, even after the first.
    pub fn wants_every_option(&self) -> bool {
        self.resumed.get() && self.suspended_room.get() + 1 == self.full_room
    }

    #[cold]
    fn suspend(&self, option: P, is_open: bool) {
        let first = !self.is_suspended();
        if first {
            self.suspended_room.set(self.room.replace(0));
        }
        if is_open && first {
            *self.failed_at.borrow_mut() = Some(option);
        } else if !is_open && (first || self.wants_every_option()) {
            self.repeats.set(self.repeats.get() + usize::from(!first));
            self.waiting.borrow_mut().push(option);
        }
    }

    /// Puts the waiting positions from `in_order` on in order or, after a failure, closes them all.
    fn end_suspension<S: Store<P>>(&self, store: &S, in_order: usize) -> Result<(), Cycle<P>> {
        self.room.set(self.full_room);
        let mut waiting = self.waiting.borrow_mut();
        if let Some(position) = self.failed_at.take() {
            let open = waiting.drain(..).filter(|position| store.get(position) == Entry::Open);
            open.for_each(|position| store.set(&position, Entry::Unsolved));
            return Err(Cycle { position });
        }
        // The latest ones were added as the calls returned, so the deepest is first.
        waiting[in_order..].reverse();
        if self.repeats.get() > waiting.len() / 2 {
            remove_repeats(store, &mut waiting);
            self.repeats.set(0);
        }
        Ok(())
    }
}

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    std::ptr::addr_of!(local) as usize
}

/// Keeps the last entry of each position that is not solved. So the list's length follows the
/// number of positions, however many moves lead to each.
#[cold]
fn remove_repeats<P, S: Store<P>>(store: &S, waiting: &mut Vec<P>) {
    // A position that is kept counts as solved for the moment, which hides its other entries.
    let mut entries = Vec::new();
    waiting.reverse();
    waiting.retain(|position| match store.get(position) {
        Entry::Solved(_) => false,
        entry => {
            entries.push(entry);
            store.set(position, Entry::Solved(S::Value::default()));
            true
        }
    });
    waiting.iter().zip(entries).for_each(|(position, entry)| store.set(position, entry));
    waiting.reverse();
}
