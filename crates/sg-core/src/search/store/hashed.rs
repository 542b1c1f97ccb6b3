//! The store for any position that can be hashed.

use super::hasher::Seed;
use super::{get_solved, Entry, Gap, Store};
use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

/// An open position has `None`, and an unsolved one is absent.
pub struct Hashed<P, V>(RefCell<HashMap<P, Option<V>, Seed>>);

impl<P, V> Default for Hashed<P, V> {
    fn default() -> Self {
        Hashed(RefCell::new(HashMap::with_hasher(Seed::random())))
    }
}

impl<P: Clone + Eq + Hash, V: Copy + Default + PartialEq> Store<P> for Hashed<P, V> {
    type Value = V;

    #[inline(always)]
    fn get(&self, position: &P) -> Entry<V> {
        entry(self.0.borrow().get(position))
    }

    #[inline(never)]
    fn get_solved(&self, positions: &[P], values: &mut [V]) -> Option<Gap> {
        let map = &*self.0.borrow();
        get_solved(positions, values, |position| entry(map.get(position)))
    }

    #[inline]
    fn set(&self, position: &P, entry: Entry<V>) {
        let mut map = self.0.borrow_mut();
        match entry {
            // A position is open before it is solved, so its key need not be cloned again.
            Entry::Solved(value) => match map.get_mut(position) {
                Some(slot) => *slot = Some(value),
                None => drop(map.insert(position.clone(), Some(value))),
            },
            Entry::Open => drop(map.insert(position.clone(), None)),
            Entry::Unsolved => drop(map.remove(position)),
        }
    }
}

#[inline(always)]
fn entry<V: Copy>(found: Option<&Option<V>>) -> Entry<V> {
    found.map_or(Entry::Unsolved, |value| value.map_or(Entry::Open, Entry::Solved))
}
