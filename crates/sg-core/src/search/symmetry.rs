//! Games in which the order of a position's numbers does not matter.

use super::store::{Coordinates, Entry, Sizes, Store};
use crate::Cycle;
use std::cell::{Cell, RefCell};

/// So many of the first copied values are checked, and then one in every `CHECK_EVERY`.
const CHECK_FIRST: usize = 128;
const CHECK_EVERY: usize = 128;

/// Copies each value to the other orders of its position, and checks some of the copies.
pub(super) struct Symmetry<P> {
    copies: Cell<usize>,
    unchecked: RefCell<Vec<Pair<P>>>,
}

struct Pair<P> {
    original: P,
    copy: P,
}

impl<P: Coordinates> Symmetry<P> {
    #[track_caller]
    pub fn new(sizes: Sizes<P>) -> Self {
        let equal = sizes.0.numbers().windows(2).all(|pair| pair[0] == pair[1]);
        assert!(equal, "a symmetric game needs equal sizes, not {:?}", sizes.0);
        Symmetry { copies: Cell::new(0), unchecked: RefCell::new(Vec::new()) }
    }

    /// Swaps of neighbouring numbers reach every order.
    #[inline(always)]
    pub fn copy<S: Store<P>>(&self, store: &S, original: P, value: S::Value) {
        let count = original.numbers().len();
        for axis in 1..count {
            let mut copy = original;
            copy.numbers_mut().swap(axis - 1, axis);
            if store.get(&copy) == Entry::Unsolved {
                store.set(&copy, Entry::Solved(value));
                let copies = self.copies.replace(self.copies.get() + 1);
                if copies < CHECK_FIRST || copies % CHECK_EVERY == 0 {
                    self.unchecked.borrow_mut().push(Pair { original, copy });
                }
                if count > 2 {
                    self.copy_further(store, copy, value);
                }
            }
        }
    }

    #[inline(never)]
    fn copy_further<S: Store<P>>(&self, store: &S, original: P, value: S::Value) {
        self.copy(store, original, value);
    }

    /// Solves the copies that are due for a check by the rule itself.
    #[track_caller]
    pub fn check<S: Store<P>>(&self, store: &S, solve: impl Fn(P) -> Result<S::Value, Cycle<P>>) {
        while !self.unchecked.borrow().is_empty() {
            for Pair { original, copy } in self.unchecked.take() {
                let copied = store.get(&copy);
                store.set(&copy, Entry::Unsolved);
                // A cycle that only the check meets says nothing about the value.
                let agrees = solve(copy).map_or(true, |value| Entry::Solved(value) == copied);
                assert!(
                    agrees,
                    "the game is not symmetric: its rule gives {:?} and {:?} different results",
                    original, copy
                );
                store.set(&copy, copied);
            }
        }
    }
}
