//! The recent common values, one byte each, laid out for the candidate kernel.

use super::error::{resize, EngineError};
use super::kernel::{ABSENT, PAGE_CODES};
use super::mask::Mask;
use super::{Setup, Value};

/// How far past the last heap the kernel may read.
const OVERHANG: usize = 64;

/// The [codes](Mask::code) of a window of heaps that slides along the table.
///
/// Each page holds [`PAGE_CODES`] codes, with a byte for every heap: the low bits of its code, or
/// [`ABSENT`] if the heap is rare, not yet known, or has its code on another page.
pub(super) struct Codes {
    pages: Vec<Vec<u8>>,
    /// The heap of each page's first byte.
    start: usize,
    /// The first heap that is not yet known.
    end: usize,
}

impl Codes {
    /// For values below `width`.
    pub(super) fn new(width: usize) -> Codes {
        Codes { pages: vec![Vec::new(); Codes::pages_for(width)], start: 0, end: 0 }
    }

    pub(super) fn pages_for(width: usize) -> usize {
        (width / 2 / PAGE_CODES).max(1)
    }

    pub(super) fn end(&self) -> usize {
        self.end
    }

    /// Where `heap` is on each page.
    pub(super) fn index(&self, heap: usize) -> usize {
        heap - self.start
    }

    pub(super) fn page(&self, page: usize) -> &[u8] {
        &self.pages[page]
    }

    /// Makes the window reach back to `from`, and forward by one slice of work towards the end of
    /// `values`. What lies before `from` is dropped once it is more than half of the window.
    pub(super) fn cover(
        &mut self,
        setup: &Setup,
        mask: Mask,
        values: &[Value],
        from: usize,
    ) -> Result<(), EngineError> {
        if !(self.start..=self.end).contains(&from) {
            self.pages.iter_mut().for_each(Vec::clear);
            (self.start, self.end) = (from, from);
        } else if from - self.start > (self.end - from).max(setup.tuning.slide) {
            let dropped = from - self.start;
            self.pages.iter_mut().for_each(|page| drop(page.drain(..dropped)));
            self.start = from;
        }
        let missing = values.len().saturating_sub(self.end).min(setup.tuning.slice / 8);
        self.make_room(missing)?;
        for &value in values.iter().skip(self.end).take(missing) {
            if mask.is_common(self.end, value) {
                self.push(mask.code(value));
            } else {
                self.end += 1;
            }
        }
        Ok(())
    }

    /// Must precede the pushing of `count` heaps.
    pub(super) fn make_room(&mut self, count: usize) -> Result<(), EngineError> {
        let len = self.index(self.end) + count + OVERHANG;
        self.pages.iter_mut().try_for_each(|page| resize(page, len.max(page.len()), ABSENT))
    }

    #[inline]
    pub(super) fn push(&mut self, code: usize) {
        self.pages[code / PAGE_CODES][self.end - self.start] = (code % PAGE_CODES) as u8;
        self.end += 1;
    }

    /// Forgets the heaps from `end` on.
    pub(super) fn truncate(&mut self, end: usize) {
        self.end = self.end.min(end);
        let len = self.index(self.end);
        self.pages.iter_mut().for_each(|page| page.truncate(len));
    }
}
