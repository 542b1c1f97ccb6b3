//! Marks the values of many splits, for several neighbouring remainders at once.

use crate::engine::kernel::Kernel;
use crate::engine::memory::resize;
use crate::engine::{EngineError, Value};

/// How many remainders are marked together. A part's partners in all of them lie side by side.
pub(super) const LANES: usize = 16;

/// How many parts are summed with their partners before the sums are marked.
const PARTS_AT_ONCE: usize = 256;

/// Room for every value, so that marking checks no bounds, and a little more, so that the lanes
/// fall on different lines of the cache.
const LANE_LEN: usize = (1 << Value::BITS) + 1088;

/// One thread's scratch space: a byte for each value in each lane, all zero between uses.
pub(super) struct Marks(Vec<u8>);

impl Marks {
    pub(super) fn new() -> Result<Marks, EngineError> {
        let mut bytes = Vec::new();
        resize(&mut bytes, LANES * LANE_LEN, 0)?;
        Ok(Marks(bytes))
    }

    /// Marks in lane i the value of each split of `remainder + i` that has one of `parts`.
    ///
    /// ```text
    /// for each group of 256 parts:
    ///     for each part: sums[part][0..16] = g(part) ^ g(remainder - part + 0..16)  (a vector)
    ///     for each lane, for each part: marks[lane][sums[part][lane]] = 255
    /// ```
    ///
    /// That leaves one load and one store for each mark.
    pub(super) fn mark(
        &mut self,
        values: &[Value],
        remainder: usize,
        mut parts: impl ExactSizeIterator<Item = usize>,
    ) {
        let mut buffer = [[0; LANES]; PARTS_AT_ONCE];
        while parts.len() > 0 {
            let buffer = &mut buffer[..parts.len().min(PARTS_AT_ONCE)];
            for (sums, part) in buffer.iter_mut().zip(&mut parts) {
                let (value, partners) = (values[part], &values[remainder - part..][..LANES]);
                *sums = std::array::from_fn(|lane| value ^ partners[lane]);
            }
            for (lane, bytes) in (0..LANES).zip(self.0.chunks_exact_mut(LANE_LEN)) {
                let mut mark = |sums: &[Value; LANES]| bytes[usize::from(sums[lane])] = u8::MAX;
                let mut eights = buffer.chunks_exact(8);
                eights.by_ref().for_each(|eight| eight.iter().for_each(&mut mark));
                eights.remainder().iter().for_each(mark);
            }
        }
    }

    /// Moves the marks into `sets`, at `words` words a lane. Lanes without a set are dropped.
    pub(super) fn move_into(&mut self, kernel: Kernel, sets: &mut [u64], words: usize) {
        let mut sets = sets.chunks_exact_mut(words);
        for lane in self.0.chunks_exact_mut(LANE_LEN) {
            let lane = &mut lane[..64 * words];
            kernel.pack(lane, sets.next().unwrap_or_default());
            lane.fill(0);
        }
    }
}
