//! The values computed so far, and the choice of the phase that computes the next ones.

use super::census::Census;
use super::kernel::Kernel;
use super::rules::Rules;
use super::sieve::Sieve;
#[cfg(not(sg_compact))]
use super::speculate::Speculation;
use super::tuning::Tuning;
use super::{EngineError, Setup, Threads, Value};
use crate::period::prover::Sequence;

pub(crate) struct Heaps {
    pub(crate) setup: Setup,
    pub(crate) threads: Threads,
    pub(crate) values: Vec<Value>,
    /// How many of `values` have been asked for. The caller sees only those.
    visible: usize,
    /// The heaps below this may be computed before they are asked for.
    ahead_limit: usize,
    pub(crate) census: Census,
    sieve: Sieve,
    #[cfg(not(sg_compact))]
    pub(crate) speculation: Option<Speculation>,
}

impl Heaps {
    pub(crate) fn new(rules: Rules) -> Heaps {
        let kernel = Kernel::best();
        Heaps {
            setup: Setup { rules, kernel, tuning: Tuning::suited_to(kernel) },
            threads: Threads::of_machine(),
            values: Vec::new(),
            visible: 0,
            ahead_limit: 0,
            census: Census::default(),
            sieve: Sieve::default(),
            #[cfg(not(sg_compact))]
            speculation: None,
        }
    }

    /// Both phases are fast only on many heaps at once. So a call that asks for a few more may
    /// compute up to an eighth more than were visible, and later calls find those ready.
    pub(crate) fn start_call(&mut self) {
        self.ahead_limit = self.visible + (self.visible / 8).min(self.setup.tuning.most_ahead);
    }

    /// Makes the heaps up to `last` visible if they are computed, and says whether they are.
    #[inline]
    pub(crate) fn show_if_computed(&mut self, last: usize) -> bool {
        let computed = last < self.values.len();
        if computed {
            self.visible = self.visible.max(last + 1);
        }
        computed
    }

    /// Does a few milliseconds of work at most, on heaps below `end`.
    #[cfg(not(sg_compact))]
    fn compute(&mut self, end: usize) -> Result<(), EngineError> {
        let Heaps { setup, threads, values, census, sieve, speculation, .. } = self;
        census.update(setup, values)?;
        match Speculation::resume(speculation, setup, census, values)? {
            None => sieve.advance(setup, threads, census, values, end),
            Some(speculation) => {
                let outcome = speculation.advance(setup, threads, census, values, end);
                census.skip_to(values.len());
                outcome
            }
        }
    }

    /// A bundle that is short of room has only the sieve, which is slower once rare heaps thin out.
    #[cfg(sg_compact)]
    fn compute(&mut self, end: usize) -> Result<(), EngineError> {
        let Heaps { setup, threads, values, census, sieve, .. } = self;
        census.update(setup, values)?;
        sieve.advance(setup, threads, census, values, end)
    }
}

impl Sequence for Heaps {
    type Value = Value;
    type Error = EngineError;

    #[inline]
    fn known(&self) -> &[Value] {
        &self.values[..self.visible]
    }

    fn advance(&mut self, end: usize) -> Result<(), EngineError> {
        let missing = self.values.len() < end;
        let outcome = if missing { self.compute(end.max(self.ahead_limit)) } else { Ok(()) };
        self.visible = self.values.len().min(end);
        // An error at a heap that was not asked for comes again when it is.
        if self.visible == end {
            return Ok(());
        }
        outcome
    }
}
