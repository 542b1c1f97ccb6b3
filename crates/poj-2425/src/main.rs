//! POJ 2425, A Chess Game. It is also HDU 1524, whose limits are used here.
//!
//! **Rules.** Pieces stand on the nodes of a directed acyclic graph, any number on a node. A move
//! takes one piece along one edge, and whoever cannot move loses.
//!
//! **Method.** The pieces never interact, so a position is the sum of one-piece games, and wins
//! exactly if the XOR of its nodes' Grundy values is not 0.
//!
//! **Cost.** Linear in the input, with 4 bytes for each edge of the largest graph.

use sg_core::prelude::*;

const MAX_COUNT: u32 = 1_000_000;
const MAX_EDGES: usize = 20_000_000;

/// A count of 0 closes a list of cases or queries, and so does the end of the input.
fn next_count(io: &mut Io, what: &str) -> io::Result<Option<u32>> {
    let count = if io.has_more()? { io.read(what, 0..=MAX_COUNT)? } else { 0 };
    Ok((count > 0).then_some(count))
}

fn solve(io: &mut Io) -> io::Result<()> {
    let (mut graph, mut list) = (Graph::default(), Vec::new());
    while let Some(nodes) = next_count(io, "a number of nodes")? {
        graph.clear();
        let mut edges = 0;
        for _ in 0..nodes {
            let count = io.read("a number of successors", 0..=MAX_EDGES - edges)?;
            io.read_list(count, "a node", 0..=nodes - 1, &mut list)?;
            graph.add_node(&list);
            edges += count;
        }
        let values = graph.grundy_values().map_err(|cycle| {
            io::Error::new(format!("the edges form a cycle through node {}", cycle.position))
        })?;
        while let Some(pieces) = next_count(io, "a number of pieces")? {
            io.read_list(pieces as usize, "a node", 0..=nodes - 1, &mut list)?;
            let sum: Nimber = list.iter().map(|&node| values[node as usize]).sum();
            io.answer(sum.is_win(), "WIN", "LOSE");
        }
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
