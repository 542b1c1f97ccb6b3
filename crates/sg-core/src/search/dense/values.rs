//! The array of a `Dense` game, in bytes or in words.

use crate::search::store::{Array, Coordinates, Entry, Sizes, Store};

/// One of the two vectors is empty.
pub(super) struct Values {
    bytes: Vec<u8>,
    words: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(super) struct ValueStore<'a, P> {
    pub narrow: Array<'a, P, u8>,
    pub wide: Array<'a, P, u16>,
}

impl Values {
    pub fn narrow(count: usize) -> Values {
        Values { bytes: vec![0; count], words: Vec::new() }
    }

    /// No position may be open. It writes only the solved entries, so unused pages stay unused.
    pub fn widen(&mut self) {
        if self.words.is_empty() {
            self.words = vec![0; self.bytes.len()];
            let entries = self.words.iter_mut().zip(std::mem::take(&mut self.bytes));
            entries.filter(|entry| entry.1 != 0).for_each(|(word, byte)| *word = !u16::from(!byte));
        }
    }

    #[inline(always)]
    pub fn store<P: Copy>(&mut self, sizes: Sizes<P>) -> ValueStore<'_, P> {
        let (narrow, wide) =
            (Array::new(&mut self.bytes, sizes), Array::new(&mut self.words, sizes));
        ValueStore { narrow, wide }
    }
}

impl<P> ValueStore<'_, P> {
    #[inline(always)]
    pub fn is_narrow(&self) -> bool {
        self.wide.words.is_empty()
    }
}

impl<P: Coordinates> Store<P> for ValueStore<'_, P> {
    type Value = u16;

    #[inline(always)]
    #[track_caller]
    fn get(&self, position: &P) -> Entry<u16> {
        match self.is_narrow() {
            true => self.narrow.get(position).map(u16::from),
            false => self.wide.get(position),
        }
    }

    #[inline(always)]
    fn set(&self, position: &P, entry: Entry<u16>) {
        match self.is_narrow() {
            true => self.narrow.set(position, entry.map(|value| value as u8)),
            false => self.wide.set(position, entry),
        }
    }
}
