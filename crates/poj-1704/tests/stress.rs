//! POJ 1704 against a search over the occupied cells.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Row(Vec<u32>);

fn distinct(cells: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u32> {
    let mut taken = std::collections::HashSet::new();
    cells.into_iter().filter(move |&cell| taken.insert(cell))
}

impl Case for Row {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        vec(1..=13u32, 1..=20).prop_map(|cells| Row(distinct(cells).collect()))
    }

    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let mut cell = || rng.random_range(1..=10_000);
        (0..20)
            .map(|_| Row(distinct(std::iter::repeat_with(&mut cell)).take(1000).collect()))
            .collect()
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.0.len(), spaced(&self.0))
    }

    fn brute_force(&self, _: usize) -> Answer {
        let slide = |&row: &u32| {
            let is_empty = move |cell: &u32| row >> cell & 1 == 0;
            let from = move |from: u32| {
                (1..from).rev().take_while(is_empty).map(move |to| row ^ 1 << from ^ 1 << to)
            };
            (1..32).filter(|cell| !is_empty(cell)).flat_map(from).collect()
        };
        let row = self.0.iter().map(|cell| 1 << cell).sum();
        Answer::winner(brute::search(slide).wins(&row), "Georgia will win", "Bob will win")
    }
}

harness::stress_tests!(Row);
