//! Finds where the end of a sequence occurred before.

/// `at(n + length) == at(n)` for every n from `start` to the end of the sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) start: usize,
    pub(crate) length: usize,
}

/// The least shift at which the last `window` of `len` terms occur earlier, traced back as far as
/// it holds. A rolling hash picks the shifts to compare, so it takes O(`len`) steps and no memory.
#[inline]
pub(crate) fn last_repeat(len: usize, window: usize, at: impl Fn(usize) -> u64) -> Option<Repeat> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C13;
    let from = len.checked_sub(window)?;
    let (mut wanted, mut weight) = (0u64, 1u64);
    for n in (from..len).rev() {
        wanted = wanted.wrapping_mul(BASE).wrapping_add(at(n));
        weight = weight.wrapping_mul(BASE);
    }
    let mut hash = wanted;
    for first in (0..from).rev() {
        let change = at(first).wrapping_sub(at(first + window).wrapping_mul(weight));
        hash = hash.wrapping_mul(BASE).wrapping_add(change);
        if hash == wanted {
            let length = from - first;
            let exception = (0..len - length).rev().find(|&n| at(n) != at(n + length));
            let start = exception.map_or(0, |n| n + 1);
            if start <= first {
                return Some(Repeat { start, length });
            }
        }
    }
    None
}
