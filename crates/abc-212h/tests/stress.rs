//! ABC 212 H against playing Nim from every sequence of heaps.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Choice {
    most_heaps: usize,
    sizes: Vec<u32>,
}

impl Case for Choice {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        (1..=4usize, prop::collection::btree_set(1..=9u32, 1..=5))
            .prop_map(|(most_heaps, sizes)| Choice { most_heaps, sizes: Vec::from_iter(sizes) })
    }

    /// This N has the most binary ones. Leaving out a few sizes keeps the transform from being flat.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let sizes = (1..=65_535).filter(|_| rng.random_ratio(99, 100)).collect();
        vec![Choice { most_heaps: 196_607, sizes }]
    }

    fn input(&self) -> String {
        format!("{} {}\n{}\n", self.most_heaps, self.sizes.len(), spaced(&self.sizes))
    }

    fn brute_force(&self, _: usize) -> Answer {
        let take = |heaps: &Vec<u32>| brute::change_one(heaps, |heap| (0..heap).collect());
        let (mut nim, mut sequences) = (brute::search(take), vec![Vec::new()]);
        let (mut all, mut wins) = (0, 0);
        for _ in 0..self.most_heaps {
            let longer = |heaps: Vec<u32>| {
                self.sizes.iter().map(move |&size| [&heaps[..], &[size]].concat())
            };
            sequences = sequences.into_iter().flat_map(longer).collect();
            all += sequences.len();
            wins += sequences.iter().filter(|heaps| nim.wins(heaps)).count();
        }
        Answer::line(if wins == all { "all win" } else { "some lose" }, wins.to_string())
    }
}

harness::stress_tests!(Choice);
