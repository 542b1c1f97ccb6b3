//! POJ 3710 against a search over the edges that still stand.

use harness::prelude::*;

type Edge = (usize, usize);

#[derive(Clone, Debug)]
struct Graph {
    nodes: usize,
    edges: Vec<Edge>,
}

#[derive(Clone, Debug)]
struct Graphs(Vec<Graph>);

impl Graph {
    /// Adds a path of `length` new nodes to a node, and joins its end back to that node if `closed`.
    fn hang(&mut self, pick: usize, length: usize, closed: bool) {
        let start = pick % self.nodes + 1;
        let mut end = start;
        for node in self.nodes + 1..=self.nodes + length {
            self.edges.push((std::mem::replace(&mut end, node), node));
        }
        self.nodes += length;
        self.edges.extend(closed.then_some((end, start)));
    }
}

/// The `edges` that are connected to node 1, in their order.
fn connected(mut edges: Vec<Edge>) -> Vec<Edge> {
    let mut reached = 1u32 << 1;
    for &(a, b) in edges.iter().cycle().take(edges.len().pow(2)) {
        if reached & (1 << a | 1 << b) != 0 {
            reached |= 1 << a | 1 << b;
        }
    }
    edges.retain(|&(a, _)| reached >> a & 1 == 1);
    edges
}

impl Case for Graphs {
    const FRAMING: Framing = Framing::UntilEnd;

    /// As in the statement: a tree, and then cycles that each share one node with it.
    fn small() -> impl Strategy<Value = Self> {
        let cycles = vec((0..4usize, 1..=3usize), 0..=1);
        let graph = (vec(0..4usize, 0..=3), cycles).prop_map(|(parents, cycles)| {
            let mut graph = Graph { nodes: 1, edges: Vec::new() };
            parents.into_iter().for_each(|pick| graph.hang(pick, 1, false));
            cycles.into_iter().for_each(|(pick, length)| graph.hang(pick, length, true));
            graph
        });
        vec(graph, 1..=2).prop_map(Graphs)
    }

    /// The statement does not limit the number of cases; this is ten, each with the most edges.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let mut graph = |_| {
            let mut graph = Graph { nodes: 1, edges: Vec::new() };
            (1..99).for_each(|_| graph.hang(rng.random_range(0..1000), 1, false));
            (98..499).for_each(|_| graph.hang(rng.random_range(0..1000), 0, true));
            graph
        };
        (0..10).map(|_| Graphs((0..99).map(&mut graph).collect())).collect()
    }

    fn input(&self) -> String {
        let mut text = format!("{}\n", self.0.len());
        for Graph { nodes, edges } in &self.0 {
            text += &format!("{nodes} {}\n", edges.len());
            text.extend(edges.iter().map(|(a, b)| format!("{a} {b}\n")));
        }
        text
    }

    fn brute_force(&self, _: usize) -> Answer {
        let cut = |graphs: &Vec<Vec<Edge>>| {
            let mut options = Vec::new();
            for (index, edges) in graphs.iter().enumerate() {
                for at in 0..edges.len() {
                    let mut next = graphs.clone();
                    next[index] = connected([&edges[..at], &edges[at + 1..]].concat());
                    options.push(next);
                }
            }
            options
        };
        let graphs = self.0.iter().map(|graph| graph.edges.clone()).collect();
        Answer::winner(brute::search(cut).wins(&graphs), "Sally", "Harry")
    }
}

harness::stress_tests!(Graphs);
