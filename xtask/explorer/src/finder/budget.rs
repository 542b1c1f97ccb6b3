//! When a search must stop.

use crate::clock;
use sg_common::interrupt;
use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Work is counted in steps of about a nanosecond. Less than half of each second is given out, so
/// that the count ends a search, and ends it the same way each time, unless the machine is busy.
const STEPS_PER_SECOND: f64 = 3.5e8;

pub struct Budget {
    steps: Cell<usize>,
    deadline: Instant,
    was_cut_short: Rc<Cell<bool>>,
}

impl Budget {
    pub fn new(time: Duration) -> Budget {
        let steps = Cell::new(steps(time));
        Budget { steps, deadline: clock::deadline(time), was_cut_short: Rc::default() }
    }

    /// Runs `work`, whose time does not count.
    pub fn pause<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.deadline += start.elapsed();
        result
    }

    /// Makes sure of at least the steps of `time`. The deadline stays.
    pub fn top_up(&self, time: Duration) {
        self.steps.set(self.steps_left().max(steps(time)));
    }

    pub fn steps_left(&self) -> usize {
        self.steps.get()
    }

    /// Whether the clock has ended the search.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.get()
    }

    /// Runs `work` on this `share` of the steps that are left.
    pub fn lend<T>(&self, share: f64, work: impl FnOnce(&Budget) -> T) -> T {
        let lent = (self.steps_left() as f64 * share) as usize;
        let was_cut_short = self.was_cut_short.clone();
        let part = Budget { steps: Cell::new(lent), deadline: self.deadline, was_cut_short };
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
            && (Instant::now() > self.deadline || interrupt::requested());
        self.was_cut_short.set(self.was_cut_short() || must_stop);
        self.steps.set(if must_stop { 0 } else { after });
        self.steps.get() > 0
    }
}

fn steps(time: Duration) -> usize {
    (time.as_secs_f64() * STEPS_PER_SECOND) as usize
}
