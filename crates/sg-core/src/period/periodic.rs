//! A game that is known for every heap.

use super::ProvedPeriod;
use crate::heap::{Octal, Rule, Subtraction, Table, Values};
use crate::Nimber;
use std::fmt;
use std::ops::{Bound, RangeBounds};

/// A proved period with the values up to its end, which give the value of every heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Periodic {
    period: ProvedPeriod,
    values: Vec<Nimber>,
}

impl Periodic {
    /// `values` must be those that `period` was proved from.
    pub(crate) fn new(period: ProvedPeriod, values: Values) -> Periodic {
        let values = values.iter().take(period.preperiod() + period.length()).collect();
        Periodic { period, values }
    }

    /// The period and the preperiod.
    pub fn period(&self) -> ProvedPeriod {
        self.period
    }

    /// The value of any heap, in constant time.
    pub fn value(&self, heap: u64) -> Nimber {
        self.values[self.period.reduce(heap)]
    }

    /// How many of `heaps` have each value, indexed by value up to the game's largest.
    /// The counts are `u128` because a range can hold 2^64 heaps. It costs preperiod + length steps.
    pub fn histogram(&self, heaps: impl RangeBounds<u64>) -> Vec<u128> {
        let from = match heaps.start_bound() {
            Bound::Included(&heap) => u128::from(heap),
            Bound::Excluded(&heap) => u128::from(heap) + 1,
            Bound::Unbounded => 0,
        };
        let to = match heaps.end_bound() {
            Bound::Included(&heap) => u128::from(heap) + 1,
            Bound::Excluded(&heap) => u128::from(heap),
            Bound::Unbounded => 1 << 64,
        };
        let length = self.period.length() as u128;
        let largest = self.values.iter().max().map_or(0, |value| value.0 as usize);
        let mut counts = vec![0; largest + 1];
        for (heap, value) in self.values.iter().enumerate() {
            let copies_below = |end: u128| match end.saturating_sub(heap as u128) {
                span if heap < self.period.preperiod() => span.min(1),
                span => (span + length - 1) / length,
            };
            counts[value.0 as usize] += copies_below(to).saturating_sub(copies_below(from));
        }
        counts
    }
}

/// No period could be proved within the heaps allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoPeriod {
    last: usize,
}

impl fmt::Display for NoPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the heaps up to {} prove no period", self.last)
    }
}

impl std::error::Error for NoPeriod {}

impl Octal {
    /// Computes heaps until a period is proved, which needs 2 × (preperiod + length) + the longest
    /// move of them. The cost is quadratic in that number; past about 100,000 use the engine.
    ///
    /// # Errors
    /// If the heaps up to `last` prove no period.
    pub fn prove_period(&self, last: usize) -> Result<Periodic, NoPeriod> {
        grow_until_proved(self.clone(), last, Table::<Octal>::proved_period)
    }
}

impl Subtraction {
    /// Computes heaps until a period is proved, which needs preperiod + length + the largest amount
    /// of them. Each heap costs one step for each amount.
    ///
    /// # Errors
    /// If the heaps up to `last` prove no period.
    pub fn prove_period(&self, last: usize) -> Result<Periodic, NoPeriod> {
        grow_until_proved(self.clone(), last, Table::<Subtraction>::proved_period)
    }
}

impl Table<Octal> {
    /// The period that the values computed so far prove, if any. Linear time.
    pub fn proved_period(&self) -> Option<ProvedPeriod> {
        ProvedPeriod::of_octal(&self.rule, self.values())
    }
}

impl Table<Subtraction> {
    /// The period that the values computed so far prove, if any. Linear time.
    pub fn proved_period(&self) -> Option<ProvedPeriod> {
        ProvedPeriod::of_subtraction(&self.rule, self.values())
    }
}

fn grow_until_proved<R: Rule>(
    rule: R,
    last: usize,
    prove: fn(&Table<R>) -> Option<ProvedPeriod>,
) -> Result<Periodic, NoPeriod> {
    let mut table = Table::of(rule);
    while table.values().len() <= last {
        table.value(last.min(table.values().len() / 4 * 5 + 64));
        if let Some(period) = prove(&table) {
            return Ok(Periodic::new(period, table.values()));
        }
    }
    Err(NoPeriod { last })
}
