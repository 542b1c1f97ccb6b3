//! Recognises a range of heaps among the iterators that `to_range` takes. A table lists a range
//! faster than its items, and only a range's ends show that its start went below 0.

use crate::HeapSize;
use std::any::type_name;
use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeInclusive};

/// The heaps of `positions`, if that is a range of `usize`, `u64` or `u32`. They are never reversed.
///
/// # Panics
/// If the start has wrapped round, as it does in a build without overflow checks.
#[inline(always)]
#[track_caller]
pub(super) fn heaps<I, P>(positions: &I, from: &P) -> Option<Range<usize>> {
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
fn heaps_below<I, T: HeapSize>(positions: &I, from: &T, largest: T) -> Option<Range<usize>> {
    let Range { start, end } = if let Some(range) = downcast::<Range<T>, I>(positions) {
        half_open(range, from)
    } else if let Some(range) = downcast::<RangeInclusive<T>, I>(positions) {
        half_open(range, from)
    } else {
        half_open(downcast::<RangeFrom<T>, I>(positions)?, from)
    };
    let (from, largest) = (from.heap_size(), largest.heap_size() as usize);
    if start.saturating_sub(end) > largest / 2 {
        panic!("heap {} has a range of moves that starts at -{}", from, largest - start + 1);
    }
    Some(if start < end { start..end } else { 0..0 })
}

/// A range without an upper end stops below `from`.
#[inline(always)]
pub(super) fn half_open<T: HeapSize>(range: &impl RangeBounds<T>, from: &T) -> Range<usize> {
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
