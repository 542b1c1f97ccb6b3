//! The stores for positions that index an array.
//!
//! An entry is stored as 0 if unsolved, 1 if open, and otherwise as the complement of its value. So
//! fresh memory is unsolved, and the system provides only the pages that a search touches.

use super::{Coordinates, Entry, Sizes, Store};
use std::cell::Cell;
use std::ops::Not;

/// One unsigned word for each position. The two largest words cannot be values.
#[derive(Clone, Copy)]
pub(in crate::search) struct Array<'a, P, W> {
    pub words: &'a [Cell<W>],
    pub sizes: Sizes<P>,
}

impl<'a, P, W> Array<'a, P, W> {
    #[inline(always)]
    pub fn new(words: &'a mut [W], sizes: Sizes<P>) -> Self {
        Array { words: Cell::from_mut(words).as_slice_of_cells(), sizes }
    }
}

impl<P: Coordinates, W> Store<P> for Array<'_, P, W>
where
    W: Copy + Default + Ord + From<u8> + Not<Output = W>,
{
    type Value = W;

    #[inline(always)]
    #[track_caller]
    fn get(&self, &position: &P) -> Entry<W> {
        decode(self.words[self.sizes.index(position)].get())
    }

    #[inline(always)]
    fn set(&self, &position: &P, entry: Entry<W>) {
        self.words[self.sizes.index(position)].set(encode(entry));
    }
}

/// A win or a loss for each position, four to a byte.
#[derive(Clone, Copy)]
pub(in crate::search) struct TwoBits<'a, P>(pub Array<'a, P, u8>);

impl<P: Coordinates> Store<P> for TwoBits<'_, P> {
    type Value = bool;

    #[inline(always)]
    #[track_caller]
    fn get(&self, &position: &P) -> Entry<bool> {
        let index = self.0.sizes.index(position);
        decode(self.0.words[index / 4].get() >> (index % 4 * 2) & 3).map(|value| value % 2 == 1)
    }

    #[inline(always)]
    fn set(&self, &position: &P, entry: Entry<bool>) {
        let index = self.0.sizes.index(position);
        let (byte, shift) = (&self.0.words[index / 4], index % 4 * 2);
        byte.set(byte.get() & !(3 << shift) | (encode(entry.map(u8::from)) & 3) << shift);
    }
}

#[inline(always)]
pub(in crate::search) fn decode<W: Ord + From<u8> + Not<Output = W>>(word: W) -> Entry<W> {
    if word > 1.into() {
        Entry::Solved(!word)
    } else if word == 1.into() {
        Entry::Open
    } else {
        Entry::Unsolved
    }
}

#[inline(always)]
pub(in crate::search) fn encode<W: From<u8> + Not<Output = W>>(entry: Entry<W>) -> W {
    match entry {
        Entry::Unsolved => 0.into(),
        Entry::Open => 1.into(),
        Entry::Solved(value) => !value,
    }
}
