//! POJ 3710, Christmas Game. The time and memory limits are assumed.
//!
//! **Rules.** There are several graphs, each with node 1 as its root. A move cuts an edge, and
//! whatever is no longer connected to its root is removed. Sally starts against Harry, and whoever
//! cannot move loses.
//!
//! **Method.** This is a sum of games of Green Hackenbush. The statement has only trees with cycles
//! hung on them, but merging each cycle into one node works for any graph.
//!
//! **Cost.** Linear time, and memory linear in the largest graph.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    let mut edges = Vec::new();
    while io.has_more()? {
        let mut sum = Nimber::ZERO;
        for _ in 0..io.read("a number of graphs", 0..=99)? {
            let nodes = io.read("a number of nodes", 1..=99)?;
            edges.clear();
            for _ in 0..io.read("a number of edges", 0..=499)? {
                edges.push((io.read("a node", 1..=nodes)?, io.read("a node", 1..=nodes)?));
            }
            sum += hackenbush::graph_value(1, &edges);
        }
        io.answer(sum.is_win(), "Sally", "Harry");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
