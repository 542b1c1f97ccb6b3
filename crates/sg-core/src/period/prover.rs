//! Grows a sequence of values until it proves a period.

use super::proved::octal_proof_len;
use super::repeat::{last_repeat_with, Pause};
use super::ProvedPeriod;
use std::ops::ControlFlow;

/// Why an [`Engine`](crate::engine::Engine) or a [`Table`](crate::heap::Table) stopped extending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every heap asked for is known, and no period is proved.
    Reached,
    /// A period is proved, so every heap is known. The computed values may end early.
    Proved,
    /// The caller's `progress` asked to stop.
    Interrupted,
}

/// The values of heaps 0, 1, 2, ..., computed a step at a time.
pub(crate) trait Sequence {
    type Value: Copy + Into<u64>;
    type Error;

    fn known(&self) -> &[Self::Value];

    /// Does a few milliseconds of work at most, and adds no heap from `end` on.
    fn advance(&mut self, end: usize) -> Result<(), Self::Error>;
}

/// What proves a period of a game. [`ProvedPeriod`] states the theorems.
#[derive(Clone, Copy)]
pub(crate) enum Theorem {
    Octal { longest_move: usize },
    Subtraction { longest_move: usize },
}

/// Decides when to search the values for a period. A search reads them all, so the lengths at
/// which it runs grow geometrically.
pub(crate) struct Prover {
    theorem: Option<Theorem>,
    period: Option<ProvedPeriod>,
    /// No sequence shorter than this proves a period.
    earliest_proof: usize,
    /// The length at which the next search is due.
    next_search: usize,
}

impl Prover {
    /// Without a theorem, it never searches.
    pub(crate) fn new(theorem: Option<Theorem>) -> Prover {
        let next_search = match theorem {
            Some(Theorem::Octal { .. }) => 1,
            // Heaps 0 to 100 cost next to nothing, and give a report something to show.
            Some(Theorem::Subtraction { .. }) => 101,
            None => usize::MAX,
        };
        Prover { theorem, period: None, earliest_proof: 1, next_search }
    }

    pub(crate) fn period(&self) -> Option<ProvedPeriod> {
        self.period
    }

    /// Whether it is known, without a search, that the first `len` values prove no period.
    #[inline]
    pub(crate) fn rules_out(&self, len: usize) -> bool {
        self.period.is_none() && len < self.earliest_proof
    }

    /// Grows `sequence` to heap `last`, or until it proves a period, or until `progress` breaks.
    /// That is called with the number of heaps known, after each step.
    pub(crate) fn grow_until_proved<S: Sequence>(
        &mut self,
        sequence: &mut S,
        last: usize,
        progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Stop, S::Error> {
        let end = last.saturating_add(1);
        loop {
            let len = sequence.known().len();
            let due = len >= self.next_search || (len >= end && len >= self.earliest_proof);
            if due && self.search(sequence.known(), &mut || progress(len)).is_break() {
                return Ok(Stop::Interrupted);
            }
            if self.period.is_some() {
                return Ok(Stop::Proved);
            }
            if len >= end {
                return Ok(Stop::Reached);
            }
            sequence.advance(end.min(self.next_search))?;
            if progress(sequence.known().len()).is_break() {
                return Ok(Stop::Interrupted);
            }
        }
    }

    /// Finds the period if `values` prove one, and else schedules the next search.
    fn search<V: Copy + Into<u64>>(&mut self, values: &[V], pause: Pause) -> ControlFlow<()> {
        let (len, at) = (values.len(), |heap: usize| values[heap].into());
        // If this search is interrupted, some heaps are computed before it starts again.
        self.next_search = len + len / 16 + 1;
        match self.theorem.filter(|_| self.period.is_none()) {
            Some(Theorem::Octal { longest_move }) => {
                self.search_octal(len, at, longest_move, pause)?;
                self.next_search = self.earliest_proof;
            }
            Some(Theorem::Subtraction { longest_move }) => {
                self.period = last_repeat_with(len, longest_move, at, pause)?.map(ProvedPeriod);
                self.earliest_proof = len + 1;
                self.next_search = len + ((len - 1) / 2).max(1);
            }
            None => (self.earliest_proof, self.next_search) = (usize::MAX, usize::MAX),
        }
        ControlFlow::Continue(())
    }

    /// A period shows when the sequence is half as long as its proof needs. So the longest suffix
    /// that has occurred before tells the first length at which a proof can be complete.
    fn search_octal(
        &mut self,
        len: usize,
        at: impl Fn(usize) -> u64 + Copy,
        longest_move: usize,
        pause: Pause,
    ) -> ControlFlow<()> {
        let mut suffix = len / 8 + 1;
        // If that suffix is new, any preperiod and period together reach into it.
        let mut proof_len = 2 * (len - suffix + 1) + longest_move;
        while let Some(repeat) = last_repeat_with(len, suffix, at, pause)? {
            proof_len = octal_proof_len(repeat, longest_move);
            if proof_len <= len {
                self.period = Some(ProvedPeriod(repeat));
                break;
            }
            // A short period that will not last can hide a longer one.
            suffix = len - repeat.start - repeat.length + 1;
        }
        self.earliest_proof = proof_len;
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heap::{Octal, Table};
    use std::cell::Cell;
    use std::convert::Infallible;

    /// A value that counts how often it is read.
    #[derive(Clone, Copy)]
    struct Counted<'a>(u64, &'a Cell<usize>);

    impl From<Counted<'_>> for u64 {
        fn from(Counted(value, reads): Counted) -> u64 {
            reads.set(reads.get() + 1);
            value
        }
    }

    struct Prefix<'a> {
        all: Vec<Counted<'a>>,
        len: usize,
    }

    impl<'a> Sequence for Prefix<'a> {
        type Value = Counted<'a>;
        type Error = Infallible;

        fn known(&self) -> &[Counted<'a>] {
            &self.all[..self.len]
        }

        fn advance(&mut self, end: usize) -> Result<(), Infallible> {
            self.len = end;
            Ok(())
        }
    }

    /// These games repeat for long stretches before their proofs are complete.
    #[test]
    fn growing_heap_by_heap_reads_no_more_values_than_one_call() {
        for (code, last) in [("0.156", 7000), ("0.055", 800), ("0.644", 7000)] {
            let game = Octal::parse(code).unwrap();
            let mut table = Table::of(game.clone());
            table.value(last);
            let reads_from = |first: usize| {
                let reads = Cell::new(0);
                let all = table.values().iter().map(|value| Counted(value.0, &reads)).collect();
                let (mut prefix, mut prover) = (Prefix { all, len: 0 }, game.prover());
                for heap in first..=last {
                    let mut go_on = |_| ControlFlow::Continue(());
                    let stop = prover.grow_until_proved(&mut prefix, heap, &mut go_on);
                    assert_eq!(stop, Ok(Stop::Reached), "{}", code);
                }
                reads.get()
            };
            assert_eq!(reads_from(0), reads_from(last), "{}", code);
            assert!(reads_from(0) < 20 * last, "{}", code);
        }
    }
}
