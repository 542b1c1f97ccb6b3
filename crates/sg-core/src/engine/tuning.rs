//! The thresholds at which the engine changes course.

use super::Value;

/// Only `widest` can change a result. Tests lower the others to cross them within a few heaps.
///
/// Work is counted in *steps*: the time to mark one split, which is about one cycle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The largest value that is not an error.
    pub(super) widest: Value,
    /// The work between two reports of progress.
    pub(super) slice: usize,
    /// The least work that pays for starting a thread.
    pub(super) thread_work: usize,
    /// The most heaps that the sieve takes at once.
    pub(super) block: usize,
    /// The fewest splits of a remainder that the sieve marks before it scans.
    pub(super) least_depth: usize,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            widest: Value::MAX,
            slice: 1 << 24,
            thread_work: 1 << 18,
            block: 256,
            least_depth: 32,
        }
    }
}
