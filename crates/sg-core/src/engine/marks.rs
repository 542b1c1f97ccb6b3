//! Marks the values of many splits, for a few neighbouring remainders at once.

use super::error::{resize, EngineError};
use super::kernel::Kernel;
use super::Value;

/// How many remainders are marked together. One load fetches a part's partners in all of them.
pub(super) const LANES: usize = 4;

/// Room for every value, so that marking checks no bounds, and a little more, so that the lanes
/// fall on different lines of the cache.
const LANE_LEN: usize = (1 << Value::BITS) + 1088;

/// One thread's scratch space: a byte for each value in each lane, all zero between uses.
#[derive(Clone, Default)]
pub(super) struct Marks(Vec<u8>);

impl Marks {
    pub(super) fn new() -> Result<Marks, EngineError> {
        let mut bytes = Vec::new();
        resize(&mut bytes, LANES * LANE_LEN, 0)?;
        Ok(Marks(bytes))
    }

    /// Marks in lane i the value of each split of `remainder + i` that has one of `parts`.
    pub(super) fn mark(
        &mut self,
        values: &[Value],
        remainder: usize,
        parts: impl Iterator<Item = usize>,
    ) {
        let bytes = &mut self.0[..LANES * LANE_LEN];
        for part in parts {
            let value = values[part];
            let partners = &values[remainder - part..][..LANES];
            for (lane, &partner) in partners.iter().enumerate() {
                bytes[lane * LANE_LEN + usize::from(value ^ partner)] = u8::MAX;
            }
        }
    }

    /// Moves the marks into `sets`, at `words` words a lane. Lanes without a set are dropped.
    pub(super) fn drain(&mut self, kernel: Kernel, sets: &mut [u64], words: usize) {
        let mut sets = sets.chunks_exact_mut(words);
        for lane in self.0.chunks_exact_mut(LANE_LEN) {
            let lane = &mut lane[..64 * words];
            kernel.pack(lane, sets.next().unwrap_or_default());
            lane.fill(0);
        }
    }
}
