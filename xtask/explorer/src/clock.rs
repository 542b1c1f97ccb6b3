//! Time limits on work that normally ends by its count of steps.

use std::time::{Duration, Instant};

/// How many times as long as usual a slow machine may take.
const SLOW_MACHINE_FACTOR: u32 = 20;

/// The moment at which work that should take at most `time` is stopped.
pub fn deadline(time: Duration) -> Instant {
    Instant::now() + stretched(time)
}

/// How long that work may take on this machine.
pub fn stretched(time: Duration) -> Duration {
    let is_slow = std::env::var_os("SG_EXPLORE_SLOW_MACHINE").is_some();
    time * if is_slow { SLOW_MACHINE_FACTOR } else { 1 }
}
