//! The mex of a heap whose moves include whole ranges of heaps.
//!
//! Most ranges differ little from the one that the heap before listed in the same place. Each of
//! those is a *window* that slides along the table, and [`Counts`] holds the values in all windows
//! together. A range that has moved too far is looked up in [`History`] instead.

mod counts;
mod history;

use counts::Counts;
use history::History;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// How many heaps a window may take in, on average, for each heap of the table.
const SLIDE_PER_HEAP: usize = 8;

/// What a table needs of [`Ranges`]. The bounds pass those of the rule on to the table.
pub(super) trait RangeMoves: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Adds moves to `heaps` from the current heap. The range must not be reversed.
    fn add(&mut self, heaps: Range<usize>);

    /// Ends the current heap, which follows `values`. It gives the least value that is neither in
    /// one of its ranges nor stamped in `seen`, whose length must be above every value.
    fn mex(&mut self, values: &[u32], seen: &[u8], stamp: u8) -> usize;
}

#[derive(Default)]
pub(super) struct Ranges {
    /// The ranges of the current heap.
    listed: Vec<Range<usize>>,
    /// One for each place in `listed`. Those from `open_windows` on are empty.
    windows: Vec<Window>,
    open_windows: usize,
    counts: Counts,
    history: History,
}

#[derive(Clone, Default)]
struct Window {
    heaps: Range<usize>,
    /// How many heaps have ever entered it.
    entered: usize,
}

impl RangeMoves for Ranges {
    fn add(&mut self, heaps: Range<usize>) {
        self.listed.push(heaps);
    }

    fn mex(&mut self, values: &[u32], seen: &[u8], stamp: u8) -> usize {
        self.counts.widen(seen.len());
        self.slide_windows(values);
        let mut mex = 0;
        loop {
            let before = mex;
            mex += seen[mex..].iter().take_while(|&&seen| seen == stamp).count();
            mex = self.counts.first_absent(mex);
            for heaps in &self.listed {
                mex = self.history.first_absent(values, heaps, mex);
            }
            if mex == before {
                self.listed.clear();
                return mex;
            }
        }
    }
}

impl Ranges {
    /// Moves each window to its range, and leaves in `listed` the ranges that are too far for that.
    fn slide_windows(&mut self, values: &[u32]) {
        let Ranges { listed, windows, open_windows, counts, .. } = self;
        windows.resize(windows.len().max(listed.len()), Window::default());
        for window in windows.iter_mut().take(*open_windows).skip(listed.len()) {
            window.slide_to(0..0, values, counts);
        }
        *open_windows = listed.len();
        for (window, heaps) in windows.iter_mut().zip(listed.iter_mut()) {
            let entering: usize = difference(heaps, &window.heaps).iter().map(Range::len).sum();
            let near = window.entered + entering <= values.len().saturating_mul(SLIDE_PER_HEAP);
            window.slide_to(if near { std::mem::take(heaps) } else { 0..0 }, values, counts);
        }
        listed.retain(|heaps| heaps.start < heaps.end);
    }
}

impl Window {
    fn slide_to(&mut self, heaps: Range<usize>, values: &[u32], counts: &mut Counts) {
        for entering in difference(&heaps, &self.heaps) {
            self.entered += entering.len();
            entering.for_each(|heap| counts.insert(values[heap] as usize));
        }
        for leaving in difference(&self.heaps, &heaps) {
            leaving.for_each(|heap| counts.remove(values[heap] as usize));
        }
        self.heaps = heaps;
    }
}

/// The heaps of `range` below `other`, and those above it.
fn difference(range: &Range<usize>, other: &Range<usize>) -> [Range<usize>; 2] {
    [range.start..range.end.min(other.start), range.start.max(other.end)..range.end]
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAPS: usize = 4000;

    /// The state after a game with these moves, and the width of its values.
    fn after(moves: impl Fn(usize) -> Vec<Range<usize>>) -> (Ranges, usize) {
        let (mut ranges, mut values) = (Ranges::default(), Vec::new());
        for heap in 0..HEAPS {
            moves(heap).into_iter().for_each(|heaps| ranges.add(heaps));
            values.push(ranges.mex(&values, &[0; HEAPS], 1) as u32);
        }
        let width = (values.into_iter().max().unwrap() as usize + 1).next_power_of_two();
        (ranges, width)
    }

    fn scattered(heap: usize, factor: usize) -> usize {
        heap * heap * factor % 10_007 % (heap + 1)
    }

    #[test]
    fn each_heap_enters_a_sliding_range_once() {
        let (ranges, _) = after(|n| vec![n - n / 2..n, n / 5..n / 3]);
        assert!(ranges.windows.iter().all(|window| window.entered < HEAPS));
        assert_eq!(ranges.history.node_count(), 0);
    }

    #[test]
    fn a_lower_end_that_jumps_needs_one_tree_and_leaves_other_windows_alone() {
        let (ranges, width) = after(|n| vec![scattered(n, 31)..n, n / 5..n / 3]);
        assert!(ranges.windows[0].entered <= SLIDE_PER_HEAP * HEAPS);
        assert_eq!(ranges.windows[1].heaps, (HEAPS - 1) / 5..(HEAPS - 1) / 3);
        assert!((1..=2 * width).contains(&ranges.history.node_count()));
    }

    #[test]
    fn an_upper_end_that_jumps_needs_one_path_for_each_heap() {
        let (ranges, width) = after(|n| vec![scattered(n, 31) / 2..scattered(n, 31); 1]);
        let path = width.trailing_zeros() as usize + 1;
        assert!((HEAPS..=path * HEAPS).contains(&ranges.history.node_count()));
    }
}
