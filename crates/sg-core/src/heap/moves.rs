//! The list that a heap game's rule fills.

use super::cache::Cache;
use super::ranges::{RangeMoves, Ranges};
use crate::Nimber;
use std::ops::{Bound, RangeBounds};

/// Is called with the heaps that a move leaves, and their value.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&[usize], Nimber);

/// Receives the moves from one heap.
///
/// # Panics
/// Every method panics if a heap that it would leave is not smaller than the heap moved from.
pub struct Moves<'a> {
    /// The values of all smaller heaps.
    pub(super) values: &'a [u32],
    /// `seen[v] == stamp` says that some move has value v.
    pub(super) seen: &'a mut [u8],
    pub(super) stamp: u8,
    pub(super) runs: &'a mut Runs,
    /// A trait object, so that only programs that call `to_range` contain the code for it.
    pub(super) ranges: &'a mut Cache<dyn RangeMoves>,
    /// If the moves themselves are wanted, this gets them in place of `seen` and `ranges`.
    pub(super) visit: Option<Visit<'a>>,
}

impl Moves<'_> {
    /// A move that leaves one heap.
    #[inline(always)]
    pub fn to(&mut self, heap: usize) {
        self.leave(&[heap]);
    }

    /// A move to each of `heaps`, the smallest first. The range may be empty, and `..` means every
    /// smaller heap.
    ///
    /// ```
    /// use sg_core::{heap::Table, Nimber};
    ///
    /// // Take at most half.
    /// let mut table = Table::new(100_000, |n, moves| moves.to_range(n - n / 2..n));
    /// assert_eq!(table.value(100_000), Nimber(50_000));
    /// ```
    ///
    /// It costs O(log n), amortised, however long the range is. A range *slides* if its ends are a
    /// few heaps from those of the range that the heap before listed in the same place, and else
    /// it *jumps*. The cost holds for any one range, and for any number that slide. Where one that
    /// jumps is combined with others, a heap of value v can cost O(v log n) for each of them.
    ///
    /// Jumps keep up to 48 bytes for each number up to the largest value v. If upper ends jump back
    /// as well as forward, they keep about 12 log₂ v + 32 bytes for each heap instead.
    pub fn to_range(&mut self, heaps: impl RangeBounds<usize>) {
        let start = match heaps.start_bound() {
            Bound::Included(&heap) => heap,
            Bound::Excluded(&heap) => heap.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match heaps.end_bound() {
            Bound::Included(&heap) => heap.saturating_add(1),
            Bound::Excluded(&heap) => heap,
            Bound::Unbounded => self.values.len(),
        };
        let heaps = if start < end { start..end } else { 0..0 };
        assert!(heaps.end <= self.values.len(), "a move must leave only smaller heaps");
        if self.visit.is_some() {
            return heaps.for_each(|heap| self.to(heap));
        }
        self.ranges.0.get_or_insert_with(|| Box::<Ranges>::default()).add(heaps);
    }

    /// A move that leaves two heaps.
    #[inline(always)]
    pub fn split(&mut self, left: usize, right: usize) {
        self.leave(&[left, right]);
    }

    /// A move that leaves any number of heaps, or none.
    #[inline(always)]
    pub fn leave(&mut self, heaps: &[usize]) {
        let mut value = 0;
        for &heap in heaps {
            assert!(heap < self.values.len(), "a move must leave only smaller heaps");
            value ^= self.values[heap];
        }
        match &mut self.visit {
            None => self.seen[value as usize] = self.stamp,
            Some(visit) => visit(heaps, Nimber(value.into())),
        }
    }

    /// All moves that leave two non-empty heaps of `total` together, the smaller first.
    ///
    /// This costs `total / 2` steps, or one for each run of equal values if that is fewer.
    #[inline(always)]
    pub fn split_anywhere(&mut self, total: usize) {
        if self.visit.is_some() || total < 2 || total > self.values.len() {
            return (1..total / 2 + 1).for_each(|left| self.split(left, total - left));
        }
        mark_splits(&self.values[..total], self.runs, self.seen, self.stamp);
    }
}

/// Where the runs of equal values end.
#[derive(Clone, Default)]
pub(super) struct Runs {
    /// The heaps from 1 to `last_read` whose value differs from the next one's.
    ends: Vec<usize>,
    last_read: usize,
}

/// Marks the value of each split of the heap that follows `values`.
fn mark_splits(values: &[u32], runs: &mut Runs, seen: &mut [u8], stamp: u8) {
    let (total, parts) = (values.len(), &values[1..]);
    while runs.last_read + 2 < total {
        runs.last_read += 1;
        if values[runs.last_read] != values[runs.last_read + 1] {
            runs.ends.push(runs.last_read);
        }
    }
    // The length is a power of two above every sum, so the mask only spares a bounds check.
    let mask = seen.len() - 1;
    let mut mark = |(left, right): (&u32, &u32)| seen[(left ^ right) as usize & mask] = stamp;
    if runs.ends.len() >= total / 2 {
        let splits = parts[..total / 2].iter().zip(parts.iter().rev());
        // Values that fit in one word are gathered there. Compilers do that with vectors for 32 bits.
        let reached: u64 = match mask {
            0..=31 => {
                splits.fold(0u32, |all, (left, right)| all | 1 << ((left ^ right) % 32)).into()
            }
            32..=63 => splits.fold(0, |all, (left, right)| all | 1 << ((left ^ right) % 64)),
            _ => return splits.for_each(mark),
        };
        for (value, seen) in seen.iter_mut().enumerate() {
            if (reached >> value) & 1 == 1 {
                *seen = stamp;
            }
        }
        return;
    }
    let mut split = |at: usize| mark((&parts[at], &parts[parts.len() - 1 - at]));
    // Sliding a split keeps its value until the smaller part starts a run or the larger part ends
    // one.
    split(0);
    for &end in runs.ends.iter().take_while(|&&end| end < total) {
        split(end - (end >= total / 2) as usize);
    }
}
