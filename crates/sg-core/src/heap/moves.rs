//! The receiver of a table, which marks the value of each move.

use super::cache::Cache;
use super::ranges::{RangeMoves, Ranges};
use crate::search::{self, Receiver, SumReceiver};
use crate::Nimber;
use std::ops::Range;

/// The [`Moves`](search::Moves) of a [`Table`](super::Table), as a [`Rule`](super::Rule) names them.
pub type Moves<'a, L = ()> = search::Moves<'a, usize, L, Marker<'a, L>>;

/// Is called with the label of a move, the heaps that it leaves, and their value.
pub(crate) type Visit<'a, L> = &'a mut dyn FnMut(L, &[usize], Nimber);

pub struct Marker<'a, L> {
    /// The values of all smaller heaps.
    pub(super) values: &'a [u32],
    /// `seen[v] == stamp` says that some move has value v.
    pub(super) seen: &'a mut [u8],
    pub(super) stamp: u8,
    /// The values from `to_value` that `seen` is too short for.
    pub(super) large: &'a mut Vec<Nimber>,
    pub(super) runs: &'a mut Runs,
    /// A trait object, so that only programs that call `to_range` contain the code for it.
    pub(super) ranges: &'a mut Cache<dyn RangeMoves>,
    /// If the moves themselves are wanted, this gets them in place of `seen` and `ranges`.
    pub(super) visit: Option<Visit<'a, L>>,
    /// The heaps of the move that is being visited.
    pub(super) parts: &'a mut Vec<usize>,
}

impl<L> Receiver<usize, L> for Marker<'_, L> {
    #[inline(always)]
    #[track_caller]
    fn add(&mut self, label: L, heaps: impl IntoIterator<Item = usize>) {
        let mut value = 0;
        if let Some(visit) = &mut self.visit {
            self.parts.clear();
            for heap in heaps {
                value ^= smaller(self.values, heap);
                self.parts.push(heap);
            }
            return visit(label, self.parts, Nimber(value.into()));
        }
        for heap in heaps {
            value ^= smaller(self.values, heap);
        }
        self.seen[value as usize] = self.stamp;
    }

    #[inline(always)]
    #[track_caller]
    fn add_heaps(&mut self, heaps: Range<usize>) -> bool {
        if heaps.end > self.values.len() {
            not_smaller(self.values.len(), heaps.end - 1);
        }
        if self.visit.is_none() {
            self.ranges.0.get_or_insert_with(|| Box::<Ranges>::default()).add(heaps);
        }
        self.visit.is_none()
    }
}

impl<L> SumReceiver<usize, L> for Marker<'_, L> {
    #[inline(always)]
    #[track_caller]
    fn value(&mut self, heap: usize) -> Nimber {
        Nimber(smaller(self.values, heap).into())
    }

    #[inline(always)]
    fn add_value(&mut self, label: L, value: Nimber) {
        match &mut self.visit {
            Some(visit) => visit(label, &[], value),
            None if value.0 < self.seen.len() as u64 => self.seen[value.0 as usize] = self.stamp,
            None => self.large.push(value),
        }
    }

    /// This costs `total / 2` steps, or one for each run of equal values if that is fewer.
    #[inline(always)]
    fn add_splits(&mut self, total: usize, _: usize, _: usize, _: impl Fn() -> L) -> bool {
        let is_possible = self.visit.is_none() && total <= self.values.len();
        if is_possible {
            mark_splits(&self.values[..total], self.runs, self.seen, self.stamp);
        }
        is_possible
    }
}

/// The value of `heap`, which must be below the heap that follows `values`.
#[inline(always)]
#[track_caller]
fn smaller(values: &[u32], heap: usize) -> u32 {
    match values.get(heap) {
        Some(&value) => value,
        None => not_smaller(values.len(), heap),
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn not_smaller(from: usize, heap: usize) -> ! {
    // A subtraction that has wrapped round shows as the negative number that was meant.
    panic!(
        "heap {} has a move to heap {}, but a move must leave only smaller heaps",
        from, heap as isize
    )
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
