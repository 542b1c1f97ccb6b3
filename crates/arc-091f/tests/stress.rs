//! ARC 091 F against a search over all the heaps at once.

use harness::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Heap {
    stones: u32,
    divisor: u32,
}

#[derive(Clone, Debug)]
struct Heaps(Vec<Heap>);

fn smaller(Heap { stones, divisor }: Heap) -> Vec<Heap> {
    (1..=stones / divisor).map(|take| Heap { stones: stones - take, divisor }).collect()
}

impl Case for Heaps {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        let heap = |stones: u32, divisor: u32| {
            (1..=stones, 1..=divisor).prop_map(|(stones, divisor)| Heap { stones, divisor })
        };
        prop_oneof![vec(heap(300, 30), 1), vec(heap(50, 7), 2), vec(heap(10, 4), 3..=4)]
            .prop_map(Heaps)
    }

    /// A divisor near the square root of the heap gives the solver the most rounds. One near half
    /// the heap defeats a program that takes single steps, and a tiny one defeats a program that
    /// visits every quotient.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let heap = |index| Heap {
            stones: rng.random_range(990_000_000..=1_000_000_000),
            divisor: rng.random_range(match index % 3 {
                0 => 20_000..=40_000,
                1 => 500_000_001..=510_000_000,
                _ => 2..=3,
            }),
        };
        vec![Heaps((0..200).map(heap).collect())]
    }

    fn input(&self) -> String {
        let line = |heap: &Heap| format!("{} {}\n", heap.stones, heap.divisor);
        format!("{}\n{}", self.0.len(), self.0.iter().map(line).collect::<String>())
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(|all: &Vec<Heap>| brute::change_one(all, smaller));
        Answer::winner(game.wins(&self.0), "Takahashi", "Aoki")
    }
}

harness::stress_tests!(Heaps);
