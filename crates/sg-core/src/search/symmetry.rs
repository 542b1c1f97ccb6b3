//! Games in which the order of a position's numbers does not matter.

use super::store::{Coordinates, Entry, Sizes, Store};
use crate::Cycle;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// So many of the first copied values are checked, and then one in every `CHECK_EVERY`.
const CHECK_FIRST: usize = 128;
const CHECK_EVERY: usize = 128;

/// Copies each value to the other orders of its position, and checks some of the copies.
pub(super) struct Symmetry<P> {
    copies: Cell<usize>,
    unchecked: RefCell<VecDeque<Pair<P>>>,
}

struct Pair<P> {
    original: P,
    copy: P,
}

pub(super) struct Check<P, V> {
    original: P,
    pub copy: P,
    copied: Entry<V>,
}

impl<P: Coordinates> Symmetry<P> {
    #[track_caller]
    pub fn new(sizes: Sizes<P>) -> Self {
        let equal = sizes.0.numbers().windows(2).all(|pair| pair[0] == pair[1]);
        assert!(equal, "a symmetric game needs equal sizes, not {:?}", sizes.0);
        Symmetry { copies: Cell::new(0), unchecked: RefCell::default() }
    }

    /// Swaps of neighbouring numbers reach every order.
    #[inline(always)]
    pub fn copy<S: Store<P>>(&self, store: &S, mut original: P, value: S::Value) {
        let (count, mut further) = (original.numbers().len(), Vec::new());
        loop {
            for axis in 1..count {
                let mut copy = original;
                copy.numbers_mut().swap(axis - 1, axis);
                if store.get(&copy) == Entry::Unsolved {
                    store.set(&copy, Entry::Solved(value));
                    let copies = self.copies.replace(self.copies.get() + 1);
                    if copies < CHECK_FIRST || copies % CHECK_EVERY == 0 {
                        self.unchecked.borrow_mut().push_back(Pair { original, copy });
                    }
                    if count > 2 {
                        further.push(copy);
                    }
                }
            }
            original = match further.pop() {
                Some(copy) => copy,
                None => return,
            };
        }
    }

    /// Takes the next copy that is due for a check out of the store, for the solver to solve.
    pub fn next_check<S: Store<P>>(&self, store: &S) -> Option<Check<P, S::Value>> {
        let Pair { original, copy } = self.unchecked.borrow_mut().pop_front()?;
        let copied = store.get(&copy);
        store.set(&copy, Entry::Unsolved);
        Some(Check { original, copy, copied })
    }
}

impl<P: Coordinates, V: PartialEq> Check<P, V> {
    #[track_caller]
    pub fn finish(self, store: &impl Store<P, Value = V>, solved: Result<V, Cycle<P>>) {
        // A cycle that only the check meets says nothing about the value.
        assert!(
            solved.map_or(true, |value| Entry::Solved(value) == self.copied),
            "the game is not symmetric: its rule gives {:?} and {:?} different results",
            self.original,
            self.copy
        );
        store.set(&self.copy, self.copied);
    }
}
