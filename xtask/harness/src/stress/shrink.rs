//! Makes a failing input as small as it can be. Every candidate comes from the problem's
//! generator, so it stays valid.
//!
//! proptest's own shrinking stops at a local minimum, and in games those are everywhere, since one
//! step often flips the winner. So fresh inputs that are shorter still are tried too, and each one
//! that fails is shrunk in turn.

use super::search::Trial;
use super::{draw, input_of, seeded_runner, small_files, Case, Failure, Plan};
use crate::{Limits, Verdict};
use anyhow::Result;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// After this long, the smallest failure so far is reported.
const PATIENCE: Duration = Duration::from_secs(20);
/// The search for shorter inputs ends at the first of these bounds.
const FRESH_INPUTS: u32 = 3000;
const FRESH_TIME: Duration = Duration::from_secs(3);

pub(super) struct Shrinker<'a, C> {
    plan: &'a Plan,
    limits: Limits,
    smallest: Vec<C>,
    /// Whether each input tried so far fails.
    tried: HashMap<String, bool>,
    start: Instant,
}

impl<C: Case> Shrinker<'_, C> {
    /// `first` is the failure of the current value of `tree`.
    pub(super) fn minimise(
        plan: &Plan,
        mut tree: impl ValueTree<Value = Vec<C>>,
        first: Failure,
    ) -> Result<Failure> {
        // Each step of shrinking a time-out waits for the limit, so the steps get a tenth of it.
        let time = plan.limits.time / if first.verdict == Verdict::Tle { 10 } else { 1 };
        let (limits, smallest) = (Limits { time, ..plan.limits }, tree.current());
        let mut shrinker =
            Shrinker { plan, limits, smallest, tried: HashMap::new(), start: Instant::now() };
        shrinker.descend(&mut tree)?;
        shrinker.try_fresh_inputs()?;
        Ok(match Trial::of(&shrinker.smallest, &plan.program, plan.limits)? {
            Trial::Failed(confirmed) => confirmed,
            Trial::Passed(_) => first,
        })
    }

    fn descend(&mut self, tree: &mut impl ValueTree<Value = Vec<C>>) -> Result<()> {
        let mut failed = true;
        while (if failed { tree.simplify() } else { tree.complicate() })
            && self.start.elapsed() < PATIENCE
        {
            failed = self.fails(tree.current())?;
        }
        Ok(())
    }

    fn try_fresh_inputs(&mut self) -> Result<()> {
        let (files, mut runner) =
            (small_files::<C>(), seeded_runner(!self.plan.seed, FRESH_INPUTS));
        let start = Instant::now();
        for _ in (0..FRESH_INPUTS).take_while(|_| start.elapsed() < FRESH_TIME) {
            // Simplifies at random, without running anything, until the input is small enough.
            let mut tree = draw(&files, &mut runner)?;
            while !self.is_smaller(&tree.current()) && tree.simplify() {
                if runner.rng().random_ratio(1, 5) {
                    tree.complicate();
                }
            }
            if self.is_smaller(&tree.current()) && self.fails(tree.current())? {
                self.descend(&mut tree)?;
            }
        }
        Ok(())
    }

    /// Runs `cases`, unless they have been run before, and keeps them if they are the new best.
    fn fails(&mut self, cases: Vec<C>) -> Result<bool> {
        let input = input_of(&cases);
        let fails = match self.tried.get(&input) {
            Some(&fails) => fails,
            None => matches!(Trial::of(&cases, &self.plan.program, self.limits)?, Trial::Failed(_)),
        };
        self.tried.insert(input, fails);
        if fails && self.is_smaller(&cases) {
            self.smallest = cases;
        }
        Ok(fails)
    }

    fn is_smaller(&self, cases: &[C]) -> bool {
        let [new, best] = [cases, &self.smallest].map(input_of);
        (new.len(), new) < (best.len(), best)
    }
}
