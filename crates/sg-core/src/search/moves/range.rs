//! Recognises a range of heaps among the iterators that `to_range` takes. A table lists a range
//! faster than its items, and only a range's ends show that one went below 0.

use crate::HeapSize;
use std::any::type_name;
use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeInclusive};

/// The heaps of a range, never reversed.
pub(super) struct Heaps {
    pub range: Range<usize>,
    /// Whether the iterator has no upper end, and so goes on past `range`.
    pub is_endless: bool,
}

/// The heaps of `positions`, if that is a range of `usize`, `u64` or `u32`.
///
/// # Panics
/// If an end has wrapped round, as it does in a build without overflow checks.
#[inline(always)]
#[track_caller]
pub(super) fn heaps<I, P>(positions: &I, from: &P) -> Option<Heaps> {
    if let Some(from) = downcast::<usize, P>(from) {
        heaps_below(positions, from, usize::MAX)
    } else if let Some(from) = downcast::<u64, P>(from) {
        heaps_below(positions, from, u64::MAX)
    } else {
        heaps_below(positions, downcast::<u32, P>(from)?, u32::MAX)
    }
}

#[inline(always)]
#[track_caller]
fn heaps_below<I, T: HeapSize>(positions: &I, from: &T, largest: T) -> Option<Heaps> {
    let endless = downcast::<RangeFrom<T>, I>(positions);
    let (Range { start, end }, written_end) = if let Some(range) = endless {
        (half_open(range, from), from)
    } else if let Some(range) = downcast::<Range<T>, I>(positions) {
        (half_open(range, from), &range.end)
    } else {
        let range = downcast::<RangeInclusive<T>, I>(positions)?;
        (half_open(range, from), range.end())
    };
    // An end has wrapped round if it is in the top quarter of its type, and the other in the lower half.
    let (ends, largest) = ([start as u64, written_end.heap_size()], largest.heap_size());
    if ends[0].max(ends[1]) > largest - largest / 4 && ends[0].min(ends[1]) <= largest / 2 {
        let (verb, wrapped) = if start > end { ("starts", ends[0]) } else { ("ends", ends[1]) };
        panic!(
            "heap {} has a range of moves that {} at -{}",
            from.heap_size(),
            verb,
            largest - wrapped + 1
        );
    }
    Some(Heaps {
        range: if start < end { start..end } else { 0..0 },
        is_endless: endless.is_some(),
    })
}

/// A range without an upper end stops below `from`.
#[inline(always)]
pub(crate) fn half_open<T: HeapSize>(range: &impl RangeBounds<T>, from: &T) -> Range<usize> {
    let size = |heap: &T| heap.heap_size() as usize;
    let start = match range.start_bound() {
        Bound::Included(heap) => size(heap),
        Bound::Excluded(heap) => size(heap).saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(heap) => size(heap).saturating_add(1),
        Bound::Excluded(heap) => size(heap),
        Bound::Unbounded => size(from),
    };
    start..end
}

/// `value` as a `T`, if it is one. `Any` cannot do this for iterators that borrow. `T` must be an
/// integer, or one of the standard ranges of an integer.
#[inline(always)]
fn downcast<T, U>(value: &U) -> Option<&T> {
    // SAFETY: `T` is a type of `core` without lifetimes, so no other type has its full name.
    (type_name::<T>() == type_name::<U>()).then(|| unsafe { &*(value as *const U).cast::<T>() })
}
