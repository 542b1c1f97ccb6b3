//! Win, lose or draw on a list of edges, by working back from the ends.

use super::node;
use crate::io::Integer;
use std::fmt;
use std::mem::replace;

/// How play from a node ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// That player can force a win.
    Win,
    /// The opponent can force a win.
    Lose,
    /// Neither can, so best play never ends.
    Draw,
}

/// `Win`, `Lose` or `Draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Ends a linked list of edges.
const NO_EDGE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    /// The head of the list of edges that lead here.
    first_in: u32,
    /// How many of its moves may still win; 0 once it is decided.
    untried: u32,
}

/// What is read of an edge into a decided node.
#[derive(Clone, Copy, Default)]
struct Step {
    from: u32,
    /// Whether it leads to a loss.
    wins: bool,
    /// The next edge into the same node.
    next_in: u32,
    /// The first edge into `from`.
    first_in: u32,
}

/// The outcome for one token on each node of the graph with these `(from, to)` edges, where whoever
/// cannot move loses. Cycles are allowed. It takes linear time, 8 more bytes an edge and 9 a node.
/// [`Graph::outcomes`](super::Graph::outcomes) also gives the best moves. Verified by `abc-209e`.
///
/// ```
/// use sg_core::graph::{self, Outcome::*};
///
/// assert_eq!(graph::outcomes(3, &[(0, 0), (0, 1), (1, 2)]), [Draw, Win, Lose]);
/// ```
///
/// # Panics
/// If an edge names a node that is not in `0..nodes`, if there are more than `u32::MAX` nodes, or if
/// there are `u32::MAX` edges or more.
#[inline(never)] // Inlined into a caller, its loops run short of registers.
#[track_caller]
pub fn outcomes<N: Integer>(nodes: usize, edges: &[(N, N)]) -> Vec<Outcome> {
    assert!(edges.len() < NO_EDGE as usize, "{} edges are too many for a graph", edges.len());
    node::check_count(nodes);
    let mut nodes = vec![Node { first_in: NO_EDGE, untried: 0 }; nodes];
    let mut next_in = Vec::with_capacity(edges.len());
    for (edge, &ends) in edges.iter().enumerate() {
        let (from, to) = node::checked_edge(ends, nodes.len());
        nodes[from].untried += 1;
        next_in.push(replace(&mut nodes[to].first_in, edge as u32));
    }

    // The queue holds edges into decided nodes; each stands for the rest of its list too. An edge is
    // always written at `tail`, which passes it only if it belongs there. So no branch depends on the
    // graph, and cache misses overlap.
    let (mut queue, mut head, mut tail) = (vec![0; edges.len() + 1], 0, 0);
    let start = |node: &Node| {
        queue[tail] = node.first_in;
        tail += usize::from((node.untried == 0) & (node.first_in != NO_EDGE));
        [Outcome::Draw, Outcome::Lose][usize::from(node.untried == 0)]
    };
    let mut outcomes: Vec<Outcome> = nodes.iter().map(start).collect();
    // A batch is read before any of it is written, since some processors let no load pass a store
    // whose address is not yet known.
    let mut batch = [Step::default(); 64];
    while head < tail {
        let count = batch.len().min(tail - head);
        for (step, &edge) in batch.iter_mut().zip(&queue[head..tail]) {
            let (from, to) = edges[edge as usize];
            let (from, to) = (node::index(from) as u32, node::index(to));
            let (next_in, first_in) = (next_in[edge as usize], nodes[from as usize].first_in);
            *step = Step { from, wins: outcomes[to] == Outcome::Lose, next_in, first_in };
        }
        head += count;
        for &Step { from, wins, next_in, first_in } in &batch[..count] {
            let (untried, outcome) =
                (&mut nodes[from as usize].untried, &mut outcomes[from as usize]);
            let left = untried.saturating_sub(1) * u32::from(!wins);
            let decided = (replace(untried, left) > 0) & (left == 0);
            let decision = [Outcome::Lose, Outcome::Win][usize::from(wins)];
            *outcome = [*outcome, decision][usize::from(decided)];
            queue[tail] = next_in;
            tail += usize::from(next_in != NO_EDGE);
            queue[tail] = first_in;
            tail += usize::from(decided & (first_in != NO_EDGE));
        }
    }
    outcomes
}
