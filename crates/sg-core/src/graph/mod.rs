//! Games whose positions are numbered nodes and whose moves are edges.
//!
//! A node may be given as `u32`, `usize` or any other integer type. A [`Graph`] stores its nodes as
//! `u32`, and returns them so.
//!
//! ```
//! use sg_core::{graph::Graph, Nimber};
//!
//! let graph = Graph::from_edges(3, &[(0, 1), (0, 2), (1, 2)]);
//! assert_eq!(graph.grundy_values()?, [2, 1, 0].map(Nimber));
//! # Ok::<(), sg_core::Cycle<u32>>(())
//! ```

mod best_play;
mod grundy;
pub(crate) mod node;
mod winners;

pub use best_play::Play;
pub use winners::{outcomes, Outcome};

use crate::io::Integer;

/// A directed graph on the nodes 0, 1, 2, ..., at 4 bytes an edge.
/// Repeated edges, loops and cycles are allowed. There may be up to `u32::MAX` nodes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// The edges of node v end at `ends[v]` in `targets`, and start where those of v - 1 end.
    ends: Vec<usize>,
    targets: Vec<u32>,
}

impl Graph {
    /// The graph with `nodes` nodes and these `(from, to)` edges, in linear time.
    /// Each node keeps its edges in the order given.
    ///
    /// # Panics
    /// If an edge names a node that is not in `0..nodes`, or there are too many nodes.
    #[track_caller]
    pub fn from_edges<N: Integer>(nodes: usize, edges: &[(N, N)]) -> Graph {
        node::check_count(nodes);
        let mut degrees = vec![0; nodes];
        for &edge in edges {
            degrees[node::checked_edge(edge, nodes).0] += 1;
        }
        let narrow = |node| node::index(node) as u32;
        Graph::from_degrees(degrees, edges.iter().map(|&(from, to)| (narrow(from), narrow(to))))
    }

    /// `degrees[v]` of the `edges` must start at node v.
    fn from_degrees(degrees: Vec<usize>, edges: impl Iterator<Item = (u32, u32)>) -> Graph {
        let mut ends = degrees;
        let mut total = 0;
        for end in &mut ends {
            total += std::mem::replace(end, total);
        }
        let mut targets = vec![0; total];
        edges.for_each(|(from, to)| {
            targets[ends[from as usize]] = to;
            ends[from as usize] += 1;
        });
        Graph { ends, targets }
    }

    /// Adds the next node. Its `successors` may include nodes that are added later.
    ///
    /// # Panics
    /// If a successor is negative, or does not fit in `u32`.
    #[track_caller]
    pub fn add_node<N: Integer>(&mut self, successors: &[N]) {
        if let Some(&to) = successors.iter().find(|&&to| node::index(to) > node::MAX_NODES) {
            node::no_such_edge(self.node_count(), to, node::MAX_NODES);
        }
        self.targets.extend(successors.iter().map(|&to| node::index(to) as u32));
        self.ends.push(self.targets.len());
    }

    /// Removes every node, and keeps the memory for the next case.
    pub fn clear(&mut self) {
        self.ends.clear();
        self.targets.clear();
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.ends.len()
    }

    /// The nodes that one move from `node` reaches.
    ///
    /// # Panics
    /// If there is no such node.
    #[inline]
    #[track_caller]
    pub fn successors(&self, node: impl Integer) -> &[u32] {
        let node = node::checked(node, self.node_count());
        let start = if node == 0 { 0 } else { self.ends[node - 1] };
        &self.targets[start..self.ends[node]]
    }
}
