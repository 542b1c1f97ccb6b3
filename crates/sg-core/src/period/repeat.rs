//! Finds where the end of a sequence occurred before.

use std::ops::{ControlFlow, Range};

/// `at(n + length) == at(n)` for every n from `start` to the end of the sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) start: usize,
    pub(crate) length: usize,
}

/// Called every few milliseconds of a long search, which ends if it breaks.
pub(crate) type Pause<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// The least shift at which the last `window` of `len` terms occur earlier, traced back as far as
/// it holds. A rolling hash picks the shifts to compare, so it takes O(`len`) steps and no memory.
#[inline]
pub(crate) fn last_repeat(len: usize, window: usize, at: impl Fn(usize) -> u64) -> Option<Repeat> {
    match last_repeat_with(len, window, at, &mut || ControlFlow::Continue(())) {
        ControlFlow::Continue(found) => found,
        ControlFlow::Break(()) => None,
    }
}

/// [`last_repeat`] with pauses.
#[inline]
pub(crate) fn last_repeat_with(
    len: usize,
    window: usize,
    at: impl Fn(usize) -> u64,
    pause: Pause,
) -> ControlFlow<(), Option<Repeat>> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C13;
    if window > len {
        return ControlFlow::Continue(None);
    }
    let from = len - window;
    let (mut wanted, mut weight) = (0u64, 1u64);
    find_last(from..len, pause, |n| {
        wanted = wanted.wrapping_mul(BASE).wrapping_add(at(n));
        weight = weight.wrapping_mul(BASE);
        false
    })?;
    let (mut hash, mut end) = (wanted, from);
    let mut matches = |first: usize| {
        let change = at(first).wrapping_sub(at(first + window).wrapping_mul(weight));
        hash = hash.wrapping_mul(BASE).wrapping_add(change);
        hash == wanted
    };
    while let Some(first) = find_last(0..end, pause, &mut matches)? {
        let length = from - first;
        let exception = find_last(0..len - length, pause, |n| at(n) != at(n + length))?;
        let start = exception.map_or(0, |n| n + 1);
        if start <= first {
            return ControlFlow::Continue(Some(Repeat { start, length }));
        }
        end = first;
    }
    ControlFlow::Continue(None)
}

/// Tests `range` from its end down, until one number passes.
#[inline]
fn find_last(
    mut range: Range<usize>,
    pause: Pause,
    mut test: impl FnMut(usize) -> bool,
) -> ControlFlow<(), Option<usize>> {
    const BETWEEN_PAUSES: usize = 1 << 22;
    loop {
        let from = range.end.saturating_sub(BETWEEN_PAUSES).max(range.start);
        let found = (from..range.end).rev().find(|&n| test(n));
        if found.is_some() || from == range.start {
            return ControlFlow::Continue(found);
        }
        range.end = from;
        pause()?;
    }
}
