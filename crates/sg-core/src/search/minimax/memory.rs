//! Scores in an array or in a hash map, behind one type.

use crate::search::store::{Array, Coordinates, Entry, Hashed, Sizes, Store};
use std::cell::Cell;
use std::hash::Hash;

/// Scores are stored with this added, which makes them unsigned.
pub(super) const MAX_SCORE: i64 = 1 << 62;

/// Either the sizes of the array `words`, or a hash map that needs no array.
pub trait Memory<P> {
    fn read(&self, words: &[Cell<u64>], position: &P) -> Entry<u64>;
    fn write(&self, words: &[Cell<u64>], position: &P, entry: Entry<u64>);
}

impl<P: Coordinates> Memory<P> for Sizes<P> {
    #[inline(always)]
    #[track_caller]
    fn read(&self, words: &[Cell<u64>], position: &P) -> Entry<u64> {
        Array { words, sizes: *self }.get(position)
    }

    #[inline(always)]
    fn write(&self, words: &[Cell<u64>], position: &P, entry: Entry<u64>) {
        Array { words, sizes: *self }.set(position, entry);
    }
}

impl<P: Clone + Eq + Hash> Memory<P> for Hashed<P, u64> {
    fn read(&self, _: &[Cell<u64>], position: &P) -> Entry<u64> {
        self.get(position)
    }

    fn write(&self, _: &[Cell<u64>], position: &P, entry: Entry<u64>) {
        self.set(position, entry);
    }
}

pub(super) struct ScoreStore<'a, M> {
    memory: &'a M,
    words: &'a [Cell<u64>],
}

impl<'a, M> ScoreStore<'a, M> {
    pub fn new(memory: &'a M, words: &'a mut [u64]) -> Self {
        ScoreStore { memory, words: Cell::from_mut(words).as_slice_of_cells() }
    }
}

impl<P, M: Memory<P>> Store<P> for ScoreStore<'_, M> {
    type Value = i64;

    #[inline(always)]
    #[track_caller]
    fn get(&self, position: &P) -> Entry<i64> {
        self.memory.read(self.words, position).map(|word| (word as i64).wrapping_sub(MAX_SCORE))
    }

    #[inline(always)]
    fn set(&self, position: &P, entry: Entry<i64>) {
        let entry = entry.map(|score| score.wrapping_add(MAX_SCORE) as u64);
        self.memory.write(self.words, position, entry);
    }
}
