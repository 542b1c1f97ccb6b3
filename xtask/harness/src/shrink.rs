//! Makes a failing input as small as it can be. Every candidate comes from the problem's
//! generator, so it stays valid.
//!
//! proptest's own shrinking stops at a local minimum, and in games those are everywhere, since one
//! step often flips the winner. So fresh inputs that are shorter still are tried too, and each one
//! that fails is shrunk in turn.

use crate::inputs::{Cases, Inputs, Tree};
use crate::stress::seeded_runner;
use anyhow::Result;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use sg_runner::stress::{Failure, Tester, Trial, SHRINKING_TIME};
use sg_runner::Verdict;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The search for shorter inputs ends at the first of these bounds.
const FRESH_INPUTS: u32 = 3000;
const FRESH_TIME: Duration = Duration::from_secs(3);

pub(super) struct Shrinker<'a, 'c> {
    tester: &'a Tester,
    smallest: Rc<dyn Cases + 'c>,
    /// Whether each input tried so far fails.
    tried: HashMap<String, bool>,
    start: Instant,
}

impl<'c> Shrinker<'_, 'c> {
    /// `first` is the failure of the current value of `tree`.
    pub(super) fn minimise(
        inputs: &Inputs<'c>,
        tester: &Tester,
        mut tree: Tree<'c>,
        first: Failure,
    ) -> Result<Failure> {
        // Each step of shrinking a time-out waits for the limit, so the steps get a tenth of it.
        let mut hurried = tester.clone();
        hurried.limits.time /= if first.graded.ruling.verdict == Verdict::Tle { 10 } else { 1 };
        let (smallest, start) = (tree.current(), Instant::now());
        let mut shrinker = Shrinker { tester: &hurried, smallest, tried: HashMap::new(), start };
        shrinker.simplify_while_failing(&mut tree)?;
        shrinker.try_fresh_inputs(inputs)?;
        Ok(match shrinker.smallest.try_with(tester)? {
            Trial::Failed(confirmed) => *confirmed,
            Trial::Passed(_) => first,
        })
    }

    fn simplify_while_failing(&mut self, tree: &mut Tree<'c>) -> Result<()> {
        let mut failed = true;
        while (if failed { tree.simplify() } else { tree.complicate() })
            && self.start.elapsed() < SHRINKING_TIME
        {
            failed = self.fails(tree.current())?;
        }
        Ok(())
    }

    fn try_fresh_inputs(&mut self, inputs: &Inputs<'c>) -> Result<()> {
        let mut runner = seeded_runner(!self.tester.seed, FRESH_INPUTS);
        let start = Instant::now();
        for _ in (0..FRESH_INPUTS).take_while(|_| start.elapsed() < FRESH_TIME) {
            // Simplifies at random, without running anything, until the input is small enough.
            let mut tree = inputs.draw(&mut runner)?;
            while !self.is_smaller(&*tree.current()) && tree.simplify() {
                if runner.rng().random_ratio(1, 5) {
                    tree.complicate();
                }
            }
            if self.is_smaller(&*tree.current()) && self.fails(tree.current())? {
                self.simplify_while_failing(&mut tree)?;
            }
        }
        Ok(())
    }

    /// Runs `cases`, unless they have been run before, and keeps them if they are the new best.
    fn fails(&mut self, cases: Rc<dyn Cases + 'c>) -> Result<bool> {
        let input = cases.input();
        let fails = match self.tried.get(&input) {
            Some(&fails) => fails,
            None => matches!(cases.try_with(self.tester)?, Trial::Failed(_)),
        };
        self.tried.insert(input, fails);
        if fails && self.is_smaller(&*cases) {
            self.smallest = cases;
        }
        Ok(fails)
    }

    fn is_smaller(&self, cases: &dyn Cases) -> bool {
        let (new, best) = (cases.input(), self.smallest.input());
        (new.len(), new) < (best.len(), best)
    }
}
