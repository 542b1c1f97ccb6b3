//! Number Game against a search from every pair of the rectangle.

use harness::prelude::*;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
struct Rectangle([RangeInclusive<u32>; 2]);

impl Case for Rectangle {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        let start = prop_oneof![1..10u32, 1..300u32];
        let range = (start, 0..8u32).prop_map(|(start, extra)| start..=start + extra);
        [range.clone(), range].prop_map(Rectangle)
    }

    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let mut range = |_| rng.random_range(1..=100_000)..=rng.random_range(900_000..=1_000_000);
        (0..100).map(|_| Rectangle([0, 1].map(&mut range))).collect()
    }

    fn input(&self) -> String {
        spaced(self.0.iter().flat_map(|range| [range.start(), range.end()])) + "\n"
    }

    fn brute_force(&self, number: usize) -> Answer {
        let mut game = brute::search(|&(a, b): &(u32, u32)| {
            let lowered =
                |from: u32, by: u32| (1..=(from - 1) / by).rev().map(move |k| from - k * by);
            lowered(a, b).map(|a| (a, b)).chain(lowered(b, a).map(|b| (a, b))).collect()
        });
        let pairs = self.0[0].clone().flat_map(|a| self.0[1].clone().map(move |b| (a, b)));
        let wins = pairs.filter(|pair| game.wins(pair)).count();
        let outcome = if wins > 0 { "some pair wins" } else { "no pair wins" };
        Answer::line(outcome, format!("Case #{number}: {wins}"))
    }
}

harness::stress_tests!(Rectangle);
