//! A set of neighbouring heaps.

use std::array::from_fn;

/// How many heaps a strip spans.
pub(crate) const STRIP: usize = 1024;

/// A subset of `0..STRIP`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strip(pub(super) [u64; STRIP / 64]);

impl Strip {
    /// The first bits of `bytes`.
    #[inline(always)]
    pub(crate) fn read(bytes: &[u8]) -> Strip {
        let mut strip = Strip::default();
        for (word, eight) in strip.0.iter_mut().zip(bytes[..STRIP / 8].chunks_exact(8)) {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(eight);
            *word = u64::from_le_bytes(bytes);
        }
        strip
    }

    /// The bits of `bytes` from `bit` on. A byte must follow the last one.
    #[inline(always)]
    pub(crate) fn read_from_bit(bytes: &[u8], bit: usize) -> Strip {
        // The two reads overlap, and agree where they do.
        let (low, high) = (Strip::read(&bytes[bit / 8..]), Strip::read(&bytes[bit / 8 + 1..]));
        Strip(from_fn(|i| (low.0[i] >> (bit % 8)) | (high.0[i] << (8 - bit % 8))))
    }

    /// The members that `pattern` has, if it is repeated every 64 bits.
    #[inline(always)]
    pub(crate) fn matching(&self, pattern: u64) -> Strip {
        Strip(from_fn(|i| self.0[i] & pattern))
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Strip) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, other: &Strip) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    /// The least member from `from` on.
    #[inline]
    pub(crate) fn next(&self, from: usize) -> Option<usize> {
        let mut mask = u64::MAX << (from % 64);
        for (index, &word) in self.0.iter().enumerate().skip(from / 64) {
            if word & mask != 0 {
                return Some(64 * index + (word & mask).trailing_zeros() as usize);
            }
            mask = u64::MAX;
        }
        None
    }

    /// Removes the members below `end`, which must be below 64.
    #[inline(always)]
    pub(crate) fn remove_below(&mut self, end: usize) {
        self.0[0] &= u64::MAX << end;
    }
}
