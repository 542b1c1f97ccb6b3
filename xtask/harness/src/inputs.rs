//! A problem's generator with the type of its cases hidden, so that searching and shrinking are
//! compiled once, and not again for every problem.

use crate::stress::{seeded_rng, seeded_runner};
use crate::{Answer, Case, Framing};
use anyhow::{anyhow, Result};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Reason, TestRunner};
use sg_runner::stress::{Tester, Trial};
use std::fmt::{self, Debug};
use std::rc::Rc;

/// The cases of one input file.
pub(super) trait Cases: Debug {
    fn input(&self) -> String;

    /// The brute force's output.
    fn answer(&self) -> Answer;

    fn try_with(&self, tester: &Tester) -> Result<Trial> {
        tester.try_input(self.input(), tester.brute.is_none().then(|| self.answer()))
    }
}

impl<C: Case> Cases for Vec<C> {
    fn input(&self) -> String {
        let body: String = self.iter().map(C::input).collect();
        match C::FRAMING {
            Framing::Single | Framing::UntilEnd => body,
            Framing::Counted => format!("{}\n{body}", self.len()),
            Framing::ClosedBy(line) => format!("{body}{line}\n"),
        }
    }

    fn answer(&self) -> Answer {
        self.iter().zip(1..).map(|(case, number)| case.brute_force(number)).collect()
    }
}

/// A small input file that can be simplified. A type of case may borrow for `'a`.
pub(super) type Tree<'a> = Box<dyn ValueTree<Value = Rc<dyn Cases + 'a>> + 'a>;

type NewTree<'a> = Result<Tree<'a>, Reason>;

/// The input files of one problem. As a [`Strategy`], it gives the small ones.
pub(super) struct Inputs<'a> {
    small: Box<dyn Fn(&mut TestRunner) -> NewTree<'a> + 'a>,
    pub(super) largest: fn(u64) -> String,
}

impl<'a> Inputs<'a> {
    pub(super) fn of<C: Case + 'a>() -> Inputs<'a> {
        // Several cases to a file, so that state left over from one case shows in the next.
        let most = if C::FRAMING == Framing::Single { 1 } else { 4 };
        let files = proptest::collection::vec(C::small(), 1..=most)
            .prop_map(|cases| Rc::new(cases) as Rc<dyn Cases>);
        Inputs {
            small: Box::new(move |runner| Ok(Box::new(files.new_tree(runner)?))),
            largest: largest::<C>,
        }
    }

    pub(super) fn draw(&self, runner: &mut TestRunner) -> Result<Tree<'a>> {
        self.new_tree(runner).map_err(|why| anyhow!("the generator failed: {why}"))
    }

    /// Up to `count` distinct small ones.
    pub(super) fn distinct(&self, seed: u64, count: u32) -> Result<Vec<String>> {
        const DRAWS_PER_INPUT: u32 = 5;
        let (mut runner, mut texts) = (seeded_runner(seed, count), Vec::new());
        for _ in 0..DRAWS_PER_INPUT * count {
            let text = self.draw(&mut runner)?.current().input();
            if !texts.contains(&text) {
                texts.push(text);
            }
            if texts.len() == count as usize {
                break;
            }
        }
        Ok(texts)
    }
}

impl<'a> Strategy for Inputs<'a> {
    type Tree = Tree<'a>;
    type Value = Rc<dyn Cases + 'a>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<'a> {
        (self.small)(runner)
    }
}

impl Debug for Inputs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Inputs").finish_non_exhaustive()
    }
}

/// The largest input file that `seed` gives.
pub(super) fn largest<C: Case>(seed: u64) -> String {
    C::largest(&mut seeded_rng(seed)).input()
}
