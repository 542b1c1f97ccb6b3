//! When a search must stop.

use crate::interrupt;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Work is counted in steps of about a nanosecond. Less than half of each second is given out, so
/// that the count ends a search, and ends it the same way each time, unless the machine is busy.
const STEPS_A_SECOND: f64 = 3.5e8;

pub struct Budget {
    steps: Cell<usize>,
    start: Instant,
    time: Duration,
}

impl Budget {
    pub fn new(time: Duration) -> Budget {
        let steps = Cell::new((time.as_secs_f64() * STEPS_A_SECOND) as usize);
        Budget { steps, start: Instant::now(), time }
    }

    pub fn steps_left(&self) -> usize {
        self.steps.get()
    }

    /// Runs `work` on this `share` of the steps that are left.
    pub fn lend<T>(&self, share: f64, work: impl FnOnce(&Budget) -> T) -> T {
        let lent = (self.steps_left() as f64 * share) as usize;
        let part = Budget { steps: Cell::new(lent), ..*self };
        let result = work(&part);
        self.spend(lent - part.steps_left());
        result
    }

    /// Counts `steps`, and tells whether the search may go on.
    pub fn spend(&self, steps: usize) -> bool {
        const STEPS_BETWEEN_CHECKS: usize = 1 << 20;
        let before = self.steps.get();
        let after = before.saturating_sub(steps);
        let must_stop = before / STEPS_BETWEEN_CHECKS != after / STEPS_BETWEEN_CHECKS
            && (self.start.elapsed() > self.time || interrupt::requested());
        self.steps.set(if must_stop { 0 } else { after });
        self.steps.get() > 0
    }
}
