//! For each value, the recent heaps that have it.

use crate::engine::kernel::{Kernel, Strip, STRIP};
use crate::engine::memory::resize;
use crate::engine::{EngineError, Tuning, Value};

/// A row of bits for each value, over a window of heaps that slides along the table. The window
/// holds the current strip of heaps and `reach` heaps before it.
pub(super) struct Bitmaps {
    bytes: Vec<u8>,
    /// The length of a row in bytes.
    row_len: usize,
    /// The largest distance of a probe. It is a multiple of 8.
    reach: usize,
    /// The heap that has bit `reach` of each row. It is a multiple of 8.
    origin: usize,
    /// The first heap of the current strip. It is a multiple of 8.
    first: usize,
    /// The first heap whose bit is not yet set.
    end: usize,
}

/// Asks of every heap in a strip whether the heap at some distance below it has some value.
/// It is the place of that value's bit for that distance from the origin.
#[derive(Clone, Copy)]
pub(super) struct Probe(u32);

impl Probe {
    /// The form that [`Bitmaps::apply_aligned_probes`] takes. The distance must be a multiple of 8.
    pub(super) fn byte(self) -> u32 {
        debug_assert_eq!(self.0 % 8, 0);
        self.0 / 8
    }
}

impl Bitmaps {
    /// For values below `width`.
    pub(super) fn new(tuning: &Tuning, width: usize) -> Result<Bitmaps, EngineError> {
        // An odd number of cache lines, so that the rows do not compete for the same ones.
        let row_len = 64 * (((tuning.probe_reach + tuning.window_slack + STRIP) / 512 + 2) | 1);
        let mut bytes = Vec::new();
        resize(&mut bytes, width * row_len, 0)?;
        Ok(Bitmaps {
            bytes,
            row_len,
            reach: tuning.probe_reach / 8 * 8,
            origin: 0,
            first: 0,
            end: 0,
        })
    }

    pub(super) fn width(&self) -> usize {
        self.bytes.len() / self.row_len
    }

    /// The probe for `value` at `distance`, if that is within reach.
    pub(super) fn probe(&self, value: Value, distance: usize) -> Option<Probe> {
        let bit = 8 * usize::from(value) * self.row_len + self.reach.checked_sub(distance)?;
        Some(Probe(bit as u32))
    }

    /// Moves on to the strip from `first`, a multiple of 8. `values` must end within it.
    pub(super) fn cover(&mut self, values: &[Value], first: usize) {
        self.first = first;
        if self.reach + (first - self.origin) + STRIP + 64 > 8 * self.row_len {
            let dropped = self.row_len.min((first - self.origin) / 8);
            for row in self.bytes.chunks_exact_mut(self.row_len) {
                row.copy_within(dropped.., 0);
                row[self.row_len - dropped..].fill(0);
            }
            self.origin = first;
            self.end = self.end.max(first.saturating_sub(self.reach));
        }
        self.flip(values, self.end);
        self.end = values.len();
    }

    /// Forgets the heaps from `end` on. `values` must be as they were at the last `cover`.
    pub(super) fn truncate(&mut self, values: &[Value], end: usize) {
        self.flip(values, end);
        self.end = end;
    }

    /// Toggles the bit of each heap from `from` on.
    fn flip(&mut self, values: &[Value], from: usize) {
        let (bytes, row_len) = (self.bytes.as_mut_slice(), self.row_len);
        for (bit, &value) in (self.reach + from - self.origin..).zip(&values[from..]) {
            bytes[usize::from(value) * row_len + bit / 8] ^= 1 << (bit % 8);
        }
    }

    /// The bytes, shifted so that a probe indexes its bits for the current strip.
    #[inline]
    fn for_strip(&self) -> &[u8] {
        &self.bytes[(self.first - self.origin) / 8..]
    }

    /// The heaps of the strip that have `value`.
    #[inline]
    pub(super) fn heaps_with(&self, value: Value) -> Strip {
        let start = usize::from(value) * self.row_len + self.reach / 8;
        Strip::read(&self.for_strip()[start..])
    }

    /// Removes from `unwitnessed` the heaps that one of `probes` witnesses.
    #[inline]
    pub(super) fn apply_probes(&self, unwitnessed: &mut Strip, probes: &[Probe]) {
        for &Probe(bit) in probes {
            if unwitnessed.is_empty() {
                return;
            }
            unwitnessed.remove(&Strip::read_from_bit(self.for_strip(), bit as usize));
        }
    }

    /// Like [`apply_probes`](Bitmaps::apply_probes), but faster, and may stop early.
    #[inline]
    pub(super) fn apply_aligned_probes(
        &self,
        kernel: Kernel,
        unwitnessed: &mut Strip,
        probes: &[u32],
    ) {
        kernel.apply_probes(unwitnessed, self.for_strip(), probes);
    }
}
