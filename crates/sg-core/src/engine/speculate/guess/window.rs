//! The ranks of the recent heaps, one byte each, laid out for the kernel.

use crate::engine::kernel::{ABSENT, PAGE_RANKS};
use crate::engine::mask::Mask;
use crate::engine::memory::resize;
use crate::engine::{EngineError, Setup, Value};

/// How far past the last heap the kernel may read.
const READ_PAST_END: usize = 64;

/// The [ranks](Mask::rank) of a window of heaps that slides along the table.
///
/// Each page holds [`PAGE_RANKS`] ranks, with a byte for every heap: the low bits of its rank, or
/// [`ABSENT`] if the heap is rare, not yet known, or has its rank on another page.
pub(crate) struct RankWindow {
    pages: Vec<Vec<u8>>,
    /// The heap of each page's first byte.
    start: usize,
    /// The first heap that is not yet known.
    end: usize,
}

impl RankWindow {
    /// For values below `width`.
    pub(crate) fn new(width: usize) -> RankWindow {
        RankWindow { pages: vec![Vec::new(); RankWindow::pages_for(width)], start: 0, end: 0 }
    }

    pub(crate) fn pages_for(width: usize) -> usize {
        (width / 2 / PAGE_RANKS).max(1)
    }

    pub(crate) fn end(&self) -> usize {
        self.end
    }

    /// Where `heap` is on each page.
    pub(crate) fn index(&self, heap: usize) -> usize {
        heap - self.start
    }

    pub(crate) fn page(&self, page: usize) -> &[u8] {
        &self.pages[page]
    }

    /// Makes the window reach back to `from`, and forward by one advance of work towards the end of
    /// `values`. What lies before `from` is dropped once it is more than half of the window.
    pub(crate) fn cover(
        &mut self,
        setup: &Setup,
        mask: Mask,
        values: &[Value],
        from: usize,
    ) -> Result<(), EngineError> {
        if !(self.start..=self.end).contains(&from) {
            self.pages.iter_mut().for_each(Vec::clear);
            (self.start, self.end) = (from, from);
        } else if from - self.start > (self.end - from).max(setup.tuning.window_slack) {
            let dropped = from - self.start;
            self.pages.iter_mut().for_each(|page| drop(page.drain(..dropped)));
            self.start = from;
        }
        let missing = values.len().saturating_sub(self.end).min(setup.tuning.work_per_advance / 8);
        self.make_room(missing)?;
        for &value in values.iter().skip(self.end).take(missing) {
            if mask.is_common(self.end, value) {
                self.push(mask.rank(value));
            } else {
                self.end += 1;
            }
        }
        Ok(())
    }

    /// Must be called before `count` heaps are pushed.
    pub(crate) fn make_room(&mut self, count: usize) -> Result<(), EngineError> {
        let len = self.index(self.end) + count + READ_PAST_END;
        self.pages.iter_mut().try_for_each(|page| resize(page, len.max(page.len()), ABSENT))
    }

    #[inline]
    pub(crate) fn push(&mut self, rank: usize) {
        self.pages[rank / PAGE_RANKS][self.end - self.start] = (rank % PAGE_RANKS) as u8;
        self.end += 1;
    }

    /// Forgets the heaps from `end` on.
    pub(crate) fn truncate(&mut self, end: usize) {
        self.end = self.end.min(end);
        let len = self.index(self.end);
        self.pages.iter_mut().for_each(|page| page.truncate(len));
    }
}
