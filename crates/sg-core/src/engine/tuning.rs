//! The thresholds at which the engine changes course.

use super::kernel::Kernel;

/// None of these can change a value. Tests lower them to cross them within a few heaps.
///
/// Work is counted in *steps*: the time to mark one split, which is about one cycle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The work between two reports of progress.
    pub(super) slice: usize,
    /// The least work that pays for starting a thread.
    pub(super) thread_work: usize,
    /// The most heaps that the sieve takes at once.
    pub(super) block: usize,
    /// The fewest splits of a remainder that the sieve marks before it scans.
    pub(super) least_depth: usize,
    /// How many splits of one remainder a scan tries before it turns to the next.
    pub(super) first_stretch: usize,
    /// How far apart the last few rare heaps must lie on average for guessing to pay.
    pub(super) rare_gap: usize,
    /// The largest average value at which guessing pays. Its cost grows faster than the sieve's.
    pub(super) guess_mean: usize,
    /// The fewest heaps that are guessed at once.
    pub(super) least_chunk: usize,
    /// How far back the bitmaps reach.
    pub(super) reach: usize,
    /// How many heaps a window advances before it drops the old ones.
    pub(super) slide: usize,
    /// The work that the scans for one value in one strip may take before they yield new probes.
    pub(super) learning: usize,
}

impl Tuning {
    pub(super) fn suited_to(kernel: Kernel) -> Tuning {
        Tuning {
            slice: 1 << 24,
            thread_work: 1 << 18,
            block: 512,
            least_depth: 32,
            first_stretch: 1024,
            rare_gap: 512,
            guess_mean: if kernel == Kernel::Portable { 50 } else { 200 },
            least_chunk: 512,
            reach: 1 << 14,
            slide: 1 << 15,
            learning: 1 << 13,
        }
    }
}
