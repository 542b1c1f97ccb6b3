//! Codeforces 1149E against a search over every move that keeps the numbers small.

use harness::prelude::*;

/// The XOR of numbers up to this is no larger, so no winning move needs more.
const LARGEST: u32 = 3;

#[derive(Clone, Debug)]
struct Country {
    numbers: Vec<u32>,
    edges: Vec<[usize; 2]>,
}

impl Country {
    fn moves(&self, numbers: &[u32]) -> Vec<Vec<u32>> {
        let with = |numbers: &[u32], node: usize, number: u32| {
            [&numbers[..node], &[number], &numbers[node + 1..]].concat()
        };
        let from = |node: usize| {
            let mut moves: Vec<_> = (0..numbers[node]).map(|it| with(numbers, node, it)).collect();
            for &[_, next] in self.edges.iter().filter(|edge| edge[0] == node) {
                let set = |after: Vec<u32>| (0..=LARGEST).map(move |it| with(&after, next, it));
                moves = moves.into_iter().flat_map(set).collect();
            }
            moves
        };
        (0..numbers.len()).flat_map(from).collect()
    }
}

impl Case for Country {
    const FRAMING: Framing = Framing::Single;

    /// Edges lead to nodes of a lower rank, so they form no cycle.
    fn small() -> impl Strategy<Value = Self> {
        let nodes = vec((0..=LARGEST, 0..8u8), 1..=5);
        (nodes, vec([0..5usize, 0..5], 0..=12)).prop_map(|(nodes, mut edges)| {
            edges.retain(|&[from, to]| from.max(to) < nodes.len() && nodes[from].1 > nodes[to].1);
            edges.sort();
            edges.dedup();
            Country { numbers: nodes.iter().map(|node| node.0).collect(), edges }
        })
    }

    /// 400 levels, and one long path into them. The nodes are numbered at random, which defeats a
    /// program that sweeps them until all have a level.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        const COUNT: usize = 200_000;
        let mut nodes: Vec<_> = (0..COUNT).collect();
        nodes.sort_by_cached_key(|_| rng.random::<u64>());
        let levels = (0..400).flat_map(|from| (0..from).map(move |to| [from, to]));
        let path = (400..).map(|from| [from, from - 1]);
        let edges = levels.chain(path).take(COUNT).map(|edge| edge.map(|at| nodes[at])).collect();
        let numbers = (0..COUNT).map(|_| rng.random_range(0..=1_000_000_000)).collect();
        vec![Country { numbers, edges }]
    }

    fn input(&self) -> String {
        let edges: String =
            self.edges.iter().map(|[from, to]| format!("{} {}\n", from + 1, to + 1)).collect();
        format!("{} {}\n{}\n{edges}", self.numbers.len(), self.edges.len(), spaced(&self.numbers))
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut search = brute::search(|numbers: &Vec<u32>| self.moves(numbers));
        match self.moves(&self.numbers).into_iter().find(|after| !search.wins(after)) {
            Some(after) => Answer::line("first player wins", format!("WIN\n{}", spaced(after))),
            None => Answer::line("second player wins", "LOSE"),
        }
    }
}

harness::stress_tests!(Country);
