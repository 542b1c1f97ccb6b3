//! The solvers of `graph` against linked lists in arrays. Both sides start from a list of edges.

use crate::{race, scramble};
use sg_core::graph::{self, Graph, Outcome};

const NODES: usize = 200_000;
const END: u32 = u32::MAX;

/// For each node, a linked list of edges: `head[node]`, then `next[edge]`, until `END`.
struct Lists {
    head: Vec<u32>,
    next: Vec<u32>,
}

impl Lists {
    /// `owners` gives the node of each edge.
    fn new(owners: impl Iterator<Item = u32>) -> Lists {
        let mut head = vec![END; NODES];
        let link = |(edge, node)| std::mem::replace(&mut head[node as usize], edge as u32);
        let next = owners.enumerate().map(link).collect();
        Lists { head, next }
    }

    fn of(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let edge = |edge: u32| (edge != END).then_some(edge as usize);
        std::iter::successors(edge(self.head[node]), move |&at| edge(self.next[at]))
    }
}

fn value(node: usize, edges: &[(u32, u32)], out: &Lists, known: &mut [u32]) -> u32 {
    if known[node] == END {
        let option = |edge: usize| value(edges[edge].1 as usize, edges, out, known);
        let seen = out.of(node).map(option).fold(0u64, |seen, value| seen | 1 << value);
        known[node] = seen.trailing_ones();
    }
    known[node]
}

fn outcomes_by_hand(edges: &[(u32, u32)]) -> Vec<Outcome> {
    let (into, mut exits) = (Lists::new(edges.iter().map(|edge| edge.1)), vec![0u32; NODES]);
    edges.iter().for_each(|edge| exits[edge.0 as usize] += 1);
    let mut outcomes = vec![Outcome::Draw; NODES];
    let mut queue: Vec<u32> = (0..NODES as u32).filter(|&node| exits[node as usize] == 0).collect();
    queue.iter().for_each(|&node| outcomes[node as usize] = Outcome::Lose);
    let mut at = 0;
    while let Some(&to) = queue.get(at) {
        at += 1;
        let wins = outcomes[to as usize] == Outcome::Lose;
        for from in into.of(to as usize).map(|edge| edges[edge].0 as usize) {
            exits[from] -= 1;
            if outcomes[from] == Outcome::Draw && (wins || exits[from] == 0) {
                outcomes[from] = if wins { Outcome::Win } else { Outcome::Lose };
                queue.push(from as u32);
            }
        }
    }
    outcomes
}

fn checksum(outcomes: impl IntoIterator<Item = Outcome>) -> u64 {
    (1..).zip(outcomes).map(|(weight, outcome)| weight * outcome as u64).sum()
}

pub fn run() {
    let node = |n| (scramble(scramble(n)) % NODES as u64) as u32;
    let edges: Vec<_> = (0..400_000).map(|n| (node(2 * n), node(2 * n + 1))).collect();
    let acyclic: Vec<_> =
        edges.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.min(b), a.max(b))).collect();
    race(
        "Graph::grundy_values, 400,000 edges / recursion on linked lists",
        || Graph::from_edges(NODES, &acyclic).grundy_values().unwrap().iter().map(|g| g.0).sum(),
        || {
            let (out, mut known) =
                (Lists::new(acyclic.iter().map(|edge| edge.0)), vec![END; NODES]);
            (0..NODES).map(|node| u64::from(value(node, &acyclic, &out, &mut known))).sum()
        },
    );
    let by_hand = || checksum(outcomes_by_hand(&edges));
    race(
        "graph::outcomes, 400,000 edges / a queue and linked lists",
        || checksum(graph::outcomes(NODES, &edges)),
        by_hand,
    );
    race(
        "Graph::outcomes, with best moves / the same, without",
        || checksum(Graph::from_edges(NODES, &edges).outcomes().iter().map(|play| play.outcome)),
        by_hand,
    );
}
