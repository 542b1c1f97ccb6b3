//! Codeforces 1149E, Election Promises. The time and memory limits are assumed.
//!
//! **Rules.** Each node of an acyclic graph holds a number. A move lowers one node's number, and may
//! also set each of its direct successors to any number. Whoever cannot move loses. Print `LOSE`,
//! or `WIN` and the numbers after any winning move.
//!
//! **Method.** Call a node's Grundy value its level. It has successors on every lower level and
//! none on its own. So a move changes exactly one number on the moved node's level, and a position
//! in which every level has XOR 0 loses. From any other, make a winning Nim move on the highest
//! level whose XOR is not 0, and clear each lower level through one successor.
//!
//! **Cost.** Linear in the input.

use sg_core::prelude::*;

const MAX_COUNT: usize = 200_000;

fn solve(io: &mut Io) -> io::Result<()> {
    let nodes = io.read("a number of nodes", 1..=MAX_COUNT)?;
    let edge_count = io.read("a number of edges", 0..=MAX_COUNT)?;
    let (mut numbers, mut edges) = (Vec::new(), Vec::new());
    io.read_list(nodes, "a node's number", 0..=1_000_000_000u64, &mut numbers)?;
    for _ in 0..edge_count {
        edges.push((io.read("a node", 1..=nodes)? - 1, io.read("a node", 1..=nodes)? - 1));
    }
    let graph = Graph::from_edges(nodes, &edges);
    let values = graph.grundy_values().map_err(|cycle| {
        io::Error::new(format!("the edges form a cycle through node {}", cycle.position + 1))
    })?;
    let level = |node: usize| values[node].0 as usize;

    let mut sums = vec![0; numbers.len()];
    for (node, number) in numbers.iter().enumerate() {
        sums[level(node)] ^= number;
    }
    let can_clear = |&node: &usize| numbers[node] ^ sums[level(node)] < numbers[node];
    let best = (0..numbers.len()).filter(can_clear).max_by_key(|&node| level(node));
    io.answer(best.is_some(), "WIN", "LOSE");
    if let Some(node) = best {
        for &changed in [node as u32].iter().chain(graph.successors(node)) {
            numbers[changed as usize] ^= std::mem::take(&mut sums[level(changed as usize)]);
        }
        io.println_all(&numbers);
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
