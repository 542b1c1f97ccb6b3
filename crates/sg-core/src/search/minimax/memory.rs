//! Scores in arrays or in a hash map, behind one type.

use crate::search::store::{Array, Coordinates, Entry, Hashed, Sizes, Store};
use std::cell::Cell;
use std::hash::Hash;

/// What a query holds. For a hash map, the arrays are empty.
///
/// The states are kept apart from the scores, so that no score is read before it is written. A page
/// that is first read and then written would cost two page faults.
pub struct ScoreStore<'a, P, M: Memory<P>> {
    pub(super) memory: &'a M,
    /// A copy, which the compiler can keep in registers.
    pub(super) sizes: M::Sizes,
    pub(super) states: &'a [Cell<u8>],
    pub(super) scores: &'a [Cell<i64>],
}

/// Either the sizes of the arrays, or a hash map.
pub trait Memory<P>: Sized {
    type Sizes: Copy;
    /// Whether every position is solved from the start.
    const IS_COMPLETE: bool = false;
    fn sizes(&self) -> Self::Sizes;
    fn read(store: &ScoreStore<P, Self>, position: &P) -> Entry<i64>;
    fn write(store: &ScoreStore<P, Self>, position: &P, entry: Entry<i64>);
    /// The score, if the arrays have it.
    fn peek(store: &ScoreStore<P, Self>, position: &P) -> Option<i64>;
}

impl<P: Coordinates> Memory<P> for Sizes<P> {
    type Sizes = Self;

    #[inline(always)]
    fn sizes(&self) -> Self {
        *self
    }

    #[inline(always)]
    #[track_caller]
    fn read(store: &ScoreStore<P, Self>, position: &P) -> Entry<i64> {
        let state = Array { words: store.states, sizes: store.sizes }.get(position);
        state.map(|_| store.scores[store.sizes.index(*position)].get())
    }

    #[inline(always)]
    fn write(store: &ScoreStore<P, Self>, position: &P, entry: Entry<i64>) {
        if let Entry::Solved(score) = entry {
            store.scores[store.sizes.index(*position)].set(score);
        }
        Array { words: store.states, sizes: store.sizes }.set(position, entry.map(|_| 0));
    }

    #[inline(always)]
    #[track_caller]
    fn peek(store: &ScoreStore<P, Self>, position: &P) -> Option<i64> {
        let index = store.sizes.index(*position);
        (store.states.get(index)?.get() > 1).then(|| store.scores[index].get())
    }
}

impl<P: Clone + Eq + Hash> Memory<P> for Hashed<P, i64> {
    type Sizes = ();

    fn sizes(&self) {}

    fn read(store: &ScoreStore<P, Self>, position: &P) -> Entry<i64> {
        store.memory.get(position)
    }

    fn write(store: &ScoreStore<P, Self>, position: &P, entry: Entry<i64>) {
        store.memory.set(position, entry);
    }

    fn peek(_: &ScoreStore<P, Self>, _: &P) -> Option<i64> {
        None
    }
}

impl<P, M: Memory<P>> Store<P> for ScoreStore<'_, P, M> {
    type Value = i64;

    #[inline(always)]
    #[track_caller]
    fn get(&self, position: &P) -> Entry<i64> {
        M::read(self, position)
    }

    #[inline(always)]
    fn set(&self, position: &P, entry: Entry<i64>) {
        M::write(self, position, entry);
    }
}
