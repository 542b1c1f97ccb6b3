//! Proves the periods of octal games and subtraction games from a [`Table`].

use super::prover::{Prover, Sequence, Theorem};
use super::{Periodic, ProvedPeriod, Stop};
use crate::heap::{Octal, Rule, Subtraction, Table};
use std::convert::Infallible;
use std::fmt;
use std::ops::ControlFlow;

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

impl std::error::Error for NoPeriod {
    fn description(&self) -> &str {
        crate::io::UNSOLVABLE
    }
}

impl Octal {
    /// Computes heaps until a period is proved, which needs 2 × (preperiod + length) + the longest
    /// move of them. The cost is quadratic in that number; past about 100,000 use the engine.
    ///
    /// # Errors
    /// If the heaps up to `last` prove no period.
    pub fn prove_period(&self, last: usize) -> Result<Periodic, NoPeriod> {
        let (mut table, mut prover) = (Table::of(self.clone()), self.prover());
        grow(&mut table, &mut prover, usize::MAX, last, &mut |_| ControlFlow::Continue(()));
        let period = prover.period().ok_or(NoPeriod { last })?;
        Ok(Periodic::new(self.take_and_break(), period, table.values()))
    }

    pub(crate) fn prover(&self) -> Prover {
        Prover::new(Some(Theorem::Octal { longest_move: self.longest_move() }))
    }
}

impl Subtraction {
    /// Computes heaps until a period is proved, which needs preperiod + length + the largest amount
    /// of them. [`Subtraction`] gives the cost of each.
    ///
    /// # Errors
    /// If the heaps up to `last` prove no period.
    pub fn prove_period(&self, last: usize) -> Result<Periodic, NoPeriod> {
        let mut table = Table::of(self.clone());
        table.extend_with(last, &mut |_| ControlFlow::Continue(()));
        table.periodic().ok_or(NoPeriod { last })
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

    /// The whole game, if the values computed so far prove a period. Linear time.
    pub fn periodic(&self) -> Option<Periodic> {
        let period = self.proved_period()?;
        Some(Periodic::new(self.rule.take_and_break(), period, self.values()))
    }

    /// Computes the heaps up to `last`, or fewer if they prove a period. It calls `progress` with
    /// the number of heaps known after every few milliseconds of work. If that breaks, it stops at
    /// once, and a later call goes on from there.
    ///
    /// Each call first searches the whole table for a period. To grow it heap by heap, use
    /// [`value`](Table::value).
    pub fn extend_with(
        &mut self,
        last: usize,
        progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Stop {
        const MOVES_PER_STEP: usize = 1 << 22;
        /// What a heap costs besides its moves, counted as moves.
        const OVERHEAD: usize = 16;
        let heaps_per_step = MOVES_PER_STEP / (self.rule.amounts().len() + OVERHEAD) + 1;
        let theorem = Theorem::Subtraction { longest_move: self.rule.longest_move() };
        // The first search runs to its end. Otherwise calls that break early could repeat it for
        // ever, and add no heap.
        let known_before = self.values().len();
        let mut after_a_step =
            |known| if known > known_before { progress(known) } else { ControlFlow::Continue(()) };
        grow(self, &mut Prover::new(Some(theorem)), heaps_per_step, last, &mut after_a_step)
    }
}

fn grow<R: Rule>(
    table: &mut Table<R>,
    prover: &mut Prover,
    heaps_per_step: usize,
    last: usize,
    progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> Stop {
    let outcome = prover.grow_until_proved(&mut InSteps { table, heaps_per_step }, last, progress);
    outcome.unwrap_or_else(|never| match never {})
}

/// A table that grows by a fixed number of heaps between two reports of progress.
struct InSteps<'a, R> {
    table: &'a mut Table<R>,
    heaps_per_step: usize,
}

impl<R: Rule> Sequence for InSteps<'_, R> {
    type Value = u32;
    type Error = Infallible;

    fn known(&self) -> &[u32] {
        self.table.as_slice()
    }

    fn advance(&mut self, end: usize) -> Result<(), Infallible> {
        self.table.value(end.min(self.known().len().saturating_add(self.heaps_per_step)) - 1);
        Ok(())
    }
}
