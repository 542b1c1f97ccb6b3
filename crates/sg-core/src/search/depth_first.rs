//! The depth-first search behind every question: memoised recursion of any depth on a bounded
//! call stack.
//!
//! A rule that lists an unsolved position solves it at once, by a nested call. At the greatest depth
//! the search is *suspended*: the running rules finish, their results are dropped, and their
//! positions wait on a list, to be run again from depth 0, the deepest first. A position that is
//! suspended a second time puts all its unsolved options on the list, so none runs a fourth time.

use super::store::{Entry, Store};
use crate::Cycle;
use std::cell::{Cell, RefCell};

/// The most nested calls of a rule.
pub(super) const MAX_DEPTH: usize = 128;

/// The state of a search. Its methods take the store, and `evaluate`, which computes the value of a
/// position from those of its options. That calls `solve_option` for each that is not in the store.
pub(super) struct Search<P> {
    max_depth: usize,
    depth: Cell<usize>,
    suspended: Cell<bool>,
    /// Whether the position at depth 0 has been suspended before.
    resumed: Cell<bool>,
    /// The positions that are still to be solved, the next one last.
    waiting: RefCell<Vec<P>>,
    /// The position that ended the search early.
    failed_at: RefCell<Option<P>>,
}

impl<P: Clone> Search<P> {
    pub fn new(max_depth: usize) -> Self {
        Search {
            max_depth,
            depth: Cell::new(0),
            suspended: Cell::new(false),
            resumed: Cell::new(false),
            waiting: RefCell::new(Vec::new()),
            failed_at: RefCell::new(None),
        }
    }

    /// The value of `root`. It leaves no position open.
    #[inline]
    pub fn solve<S: Store<P>>(
        &self,
        store: &S,
        root: &P,
        evaluate: impl Fn(&P) -> S::Value,
    ) -> Result<S::Value, Cycle<P>> {
        match store.get(root) {
            Entry::Solved(value) => Ok(value),
            _ => self.solve_root(store, root.clone(), evaluate),
        }
    }

    /// The value of an option that is `Open`, or else unsolved. `None` if the search is suspended.
    #[inline(always)]
    pub fn solve_option<S: Store<P>>(
        &self,
        store: &S,
        option: &P,
        is_open: bool,
        evaluate: impl Fn(&P) -> S::Value,
    ) -> Option<S::Value> {
        if self.suspended.get() || self.depth.get() == self.max_depth || is_open {
            self.suspend(option.clone(), is_open);
            return None;
        }
        store.set(option, Entry::Open);
        self.run(store, option, evaluate)
    }

    /// Ends the search, which reports `position` as it does a cycle.
    pub fn fail(&self, position: P) {
        self.suspend(position, true);
    }

    /// How many rules are running.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.depth.get()
    }

    /// Whether the result of the running rule will be dropped.
    #[inline(always)]
    pub fn is_suspended(&self) -> bool {
        self.suspended.get()
    }

    /// Whether the running rule's unsolved options should wait, even after the first.
    #[inline(always)]
    pub fn wants_every_option(&self) -> bool {
        self.resumed.get() && self.depth.get() == 1
    }

    /// Evaluates an open position.
    #[inline(always)]
    fn run<S: Store<P>>(
        &self,
        store: &S,
        position: &P,
        evaluate: impl Fn(&P) -> S::Value,
    ) -> Option<S::Value> {
        let depth = self.depth.get();
        self.depth.set(depth + 1);
        let value = evaluate(position);
        self.depth.set(depth);
        if self.suspended.get() {
            self.waiting.borrow_mut().push(position.clone());
            return None;
        }
        store.set(position, Entry::Solved(value));
        Some(value)
    }

    #[inline(always)]
    fn suspend(&self, option: P, is_open: bool) {
        let first = !self.suspended.replace(true);
        if is_open && first {
            *self.failed_at.borrow_mut() = Some(option);
        } else if !is_open && (first || self.wants_every_option()) {
            self.waiting.borrow_mut().push(option);
        }
    }

    /// The root waits below all other positions, so it is the last to be solved.
    #[inline(never)]
    fn solve_root<S: Store<P>>(
        &self,
        store: &S,
        root: P,
        evaluate: impl Fn(&P) -> S::Value,
    ) -> Result<S::Value, Cycle<P>> {
        assert!(self.depth.get() == 0, "the rule panicked in an earlier query");
        let (mut position, mut is_open, mut tidy_at) = (root, false, 1024);
        loop {
            let in_order = self.waiting.borrow().len();
            self.resumed.set(is_open);
            if !is_open {
                store.set(&position, Entry::Open);
            }
            match self.run(store, &position, &evaluate) {
                Some(value) if in_order == 0 => return Ok(value),
                Some(_) => {}
                None => self.end_suspension(store, in_order, &mut tidy_at)?,
            }
            (position, is_open) = loop {
                let next = self.waiting.borrow_mut().pop().expect("the root waits");
                match store.get(&next) {
                    Entry::Solved(_) => {}
                    entry => break (next, entry == Entry::Open),
                }
            };
        }
    }

    /// Puts the waiting positions from `in_order` on in order or, after a failure, closes them all.
    fn end_suspension<S: Store<P>>(
        &self,
        store: &S,
        in_order: usize,
        tidy_at: &mut usize,
    ) -> Result<(), Cycle<P>> {
        self.suspended.set(false);
        let mut waiting = self.waiting.borrow_mut();
        if let Some(position) = self.failed_at.take() {
            let open = waiting.drain(..).filter(|position| store.get(position) == Entry::Open);
            open.for_each(|position| store.set(&position, Entry::Unsolved));
            return Err(Cycle { position });
        }
        // The latest ones were added as the calls returned, so the deepest is first.
        waiting[in_order..].reverse();
        if waiting.len() >= *tidy_at {
            remove_repeats(store, &mut waiting);
            *tidy_at = (2 * waiting.len()).max(*tidy_at);
        }
        Ok(())
    }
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
