//! POJ 3922 against a search over the stones left and the most that may be taken.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Heap {
    stones: u32,
    k: u32,
}

impl Case for Heap {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        let k = prop_oneof![4 => 1..=6u32, 2 => 1..=40u32, 1 => Just(100_000)];
        (2..=150u32, k).prop_map(|(stones, k)| Heap { stones, k })
    }

    /// The solver is slowest near k = 6000, and one that lists every losing heap at the largest k.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let heap = |case: usize| Heap {
            stones: 100_000_000 - rng.random_range(0..1000),
            k: [6000, 100_000][case % 2] - rng.random_range(0..100),
        };
        (0..20).map(heap).collect()
    }

    fn input(&self) -> String {
        format!("{} {}\n", self.stones, self.k)
    }

    fn brute_force(&self, number: usize) -> Answer {
        let after = |stones: u32, take: u32| (stones - take, (take * self.k).min(stones - take));
        let mut game = brute::search(|&(stones, most): &(u32, u32)| {
            (1..=most).map(|take| after(stones, take)).collect()
        });
        let least = (1..self.stones).find(|&take| !game.wins(&after(self.stones, take)));
        let win = format!("Case {number}: {}", least.unwrap_or(0));
        Answer::winner(least.is_some(), win, format!("Case {number}: lose"))
    }
}

harness::stress_tests!(Heap);
