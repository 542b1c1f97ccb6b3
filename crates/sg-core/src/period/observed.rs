//! Periods that a table shows but nothing proves.

use super::repeat::{last_repeat, Repeat};
use crate::heap::{Rule, Table, Values};
use std::fmt;

/// A pattern g(n + length) = g(n) + step that holds from the preperiod to the end of a table.
/// It may fail at the very next heap, so it gives no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObservedPeriod {
    repeat: Repeat,
    step: u64,
    last: usize,
}

impl ObservedPeriod {
    /// The least period that predicts the later half of `values`, and at least four of them, with
    /// its least preperiod. Failing that, the least such period with a positive step.
    /// It takes linear time and no memory.
    ///
    /// ```
    /// use sg_core::period::ObservedPeriod;
    ///
    /// let laskers_nim: &[u8] = &[0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11, 13, 14, 16, 15];
    /// let seen = ObservedPeriod::find(laskers_nim.into()).unwrap();
    /// assert_eq!((seen.preperiod(), seen.length(), seen.step()), (1, 4, 4));
    /// ```
    pub fn find(values: Values) -> Option<ObservedPeriod> {
        let last = values.len().checked_sub(1)?;
        let window = (values.len() - values.len() / 2).max(4);
        if let Some(repeat) = last_repeat(values.len(), window, |n| values.at(n).0) {
            return Some(ObservedPeriod { repeat, step: 0, last });
        }
        let difference = |n: usize| values.at(n + 1).0.wrapping_sub(values.at(n).0);
        let repeat = last_repeat(last, window - 1, difference)?;
        let step_at = |n: usize| values.at(n + repeat.length).0.checked_sub(values.at(n).0);
        let step = step_at(repeat.start)?;
        // The differences wrap, so they also match where the values overflow.
        let never_falls = (repeat.start..=last - repeat.length).all(|n| step_at(n).is_some());
        never_falls.then_some(ObservedPeriod { repeat, step, last })
    }

    /// The first heap of the pattern.
    pub fn preperiod(self) -> usize {
        self.repeat.start
    }

    /// The number of heaps in one period.
    pub fn length(self) -> usize {
        self.repeat.length
    }

    /// What each period adds to the values; 0 for a plain period.
    pub fn step(self) -> u64 {
        self.step
    }
}

impl fmt::Display for ObservedPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "observed period {}", self.repeat.length)?;
        if self.step > 0 {
            write!(f, " with step +{}", self.step)?;
        }
        write!(f, " from n = {} to {} (not proved)", self.repeat.start, self.last)
    }
}

impl<L, R: Rule<L>> Table<R, L> {
    /// [`ObservedPeriod::find`] on the values computed so far.
    pub fn observed_period(&self) -> Option<ObservedPeriod> {
        ObservedPeriod::find(self.values())
    }
}
