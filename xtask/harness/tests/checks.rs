//! The checks behind `stress_tests!`, called from generic code whose only bound is `Case`.
#![cfg(unix)]

use harness::checks;
use harness::prelude::*;

/// A problem that `cat` solves. The case borrows its text.
#[derive(Clone, Debug)]
struct Echo<'a>(&'a str);

impl Case for Echo<'_> {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        proptest::bool::weighted(0.5).prop_map(|wins| Echo(if wins { "win" } else { "lose" }))
    }

    fn largest(_: &mut TestRng) -> Vec<Self> {
        vec![Echo("lose")]
    }

    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn brute_force(&self, _: usize) -> Answer {
        Answer::winner(self.0 == "win", "win", "lose")
    }
}

fn check<C: Case>(solver: &str) {
    checks::random_inputs::<C>(solver);
    checks::largest_input::<C>(solver);
    checks::damaged_inputs::<C>(solver);
}

#[test]
fn a_right_solver_passes() {
    check::<Echo>("cat");
}

#[test]
#[should_panic(expected = "brute force:")]
fn a_solver_that_prints_nothing_fails() {
    check::<Echo>("true");
}
