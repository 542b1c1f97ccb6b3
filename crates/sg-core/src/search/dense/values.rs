//! The array of a `Dense` game.
//!
//! An entry is a word of 16 bits. Where a position is one number, it is a byte while the game is
//! narrow, because bit masks give the largest arrays and the most cache misses.

use crate::search::store::{decode, encode, Coordinates, Entry, Sizes, Store};
use std::cell::Cell;

/// One of the two vectors is empty.
pub(super) struct Values {
    bytes: Vec<u8>,
    words: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(super) struct ValueStore<'a, P> {
    pub sizes: Sizes<P>,
    pub bytes: &'a [Cell<u8>],
    pub words: &'a [Cell<u16>],
}

impl Values {
    pub fn narrow<P: Coordinates>(sizes: Sizes<P>) -> Values {
        match sizes.is_one_number() {
            true => Values { bytes: vec![0; sizes.count()], words: Vec::new() },
            false => Values { bytes: Vec::new(), words: vec![0; sizes.count()] },
        }
    }

    /// It writes only the entries that are in use, so unused pages stay unused.
    pub fn widen(&mut self) {
        if self.words.is_empty() {
            self.words = vec![0; self.bytes.len()];
            let entries = self.words.iter_mut().zip(std::mem::take(&mut self.bytes));
            entries
                .filter(|entry| entry.1 != 0)
                .for_each(|(word, byte)| *word = encode(decode(byte).map(u16::from)));
        }
    }

    #[inline(always)]
    pub fn store<P: Copy>(&mut self, sizes: Sizes<P>) -> ValueStore<'_, P> {
        let bytes = Cell::from_mut(&mut self.bytes[..]).as_slice_of_cells();
        ValueStore { sizes, bytes, words: Cell::from_mut(&mut self.words[..]).as_slice_of_cells() }
    }
}

impl<P: Coordinates> Store<P> for ValueStore<'_, P> {
    type Value = u16;

    #[inline(always)]
    #[track_caller]
    fn get(&self, &position: &P) -> Entry<u16> {
        let index = self.sizes.index(position);
        match self.bytes.get(index).filter(|_| self.sizes.is_one_number()) {
            Some(byte) => decode(byte.get()).map(u16::from),
            None => decode(self.words[index].get()),
        }
    }

    #[inline(always)]
    fn set(&self, &position: &P, entry: Entry<u16>) {
        let (index, word) = (self.sizes.index(position), encode(entry));
        match self.bytes.get(index).filter(|_| self.sizes.is_one_number()) {
            Some(byte) => byte.set(word as u8),
            None => self.words[index].set(word),
        }
    }
}
