//! ABC 278 G against the interactor, which in turn must agree with a search over the sets of cards.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Cards {
    n: u32,
    least: u32,
    most: u32,
}

impl Case for Cards {
    const FRAMING: Framing = Framing::Single;

    /// Most have L = R, where mirroring may not work.
    fn small() -> impl Strategy<Value = Self> {
        let spread = prop_oneof![3 => Just(0), 1 => 0..6u32];
        (1..=4u32, spread, 0..=12u32).prop_map(|(least, spread, spare)| {
            let n = least + spare;
            Cards { n, least, most: n.min(least + spread) }
        })
    }

    /// The longest game that needs the table.
    fn largest(_: &mut TestRng) -> Vec<Self> {
        vec![Cards { n: 2000, least: 1, most: 1 }]
    }

    fn input(&self) -> String {
        format!("{} {} {}\n", self.n, self.least, self.most)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let moves = |&cards: &u32| {
            let runs = (self.least..=self.most).map(|count| (1u32 << count) - 1);
            let placed = runs.flat_map(|run| (0..self.n).map(move |start| run << start));
            placed.filter(|taken| cards & taken == *taken).map(|taken| cards ^ taken).collect()
        };
        Answer::winner(brute::search(moves).wins(&((1 << self.n) - 1)), "First", "Second")
    }
}

harness::stress_tests!(Cards);
