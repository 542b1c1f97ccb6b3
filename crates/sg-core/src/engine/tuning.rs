//! The sizes and thresholds that decide how the engine works.

use super::kernel::Kernel;

/// None of these can change a value. Tests lower them to cross them within a few heaps.
///
/// Work is counted in steps: the time to mark one split, which is about one cycle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// The work between two reports of progress.
    pub(crate) work_per_advance: usize,
    /// The most heaps that are computed before they are asked for.
    pub(crate) most_ahead: usize,
    /// The least work that is worth starting a thread for.
    pub(crate) thread_work: usize,
    /// The most heaps in one batch of the sieve.
    pub(crate) longest_batch: usize,
    /// The fewest splits of a remainder that the sieve marks before it scans.
    pub(crate) least_depth: usize,
    /// How many splits of one remainder a scan tries before it turns to the next.
    pub(crate) first_scan_len: usize,
    /// Guessing starts once the last few rare heaps lie this far apart on average.
    pub(crate) rare_gap: usize,
    /// Guessing needs an average value below this, since its cost grows faster than the sieve's.
    pub(crate) most_mean_to_guess: usize,
    /// The fewest heaps that are guessed at once.
    pub(crate) least_chunk: usize,
    /// The largest distance of a probe.
    pub(crate) probe_reach: usize,
    /// How many heaps a window advances before it drops the old ones.
    pub(crate) window_slack: usize,
    /// Once the scans for one value in one strip have taken this much work, the witnesses that
    /// they find become probes.
    pub(crate) work_before_learning: usize,
}

impl Tuning {
    pub(crate) fn suited_to(kernel: Kernel) -> Tuning {
        Tuning {
            work_per_advance: 1 << 24,
            most_ahead: 1 << 20,
            thread_work: 1 << 18,
            longest_batch: 512,
            least_depth: 32,
            first_scan_len: 1024,
            rare_gap: 512,
            most_mean_to_guess: if kernel == Kernel::Portable { 50 } else { 200 },
            least_chunk: 512,
            probe_reach: 1 << 14,
            window_slack: 1 << 15,
            work_before_learning: 1 << 13,
        }
    }
}
