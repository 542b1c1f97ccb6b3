//! Games whose positions are numbered nodes and whose moves are edges.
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
mod winners;

pub use best_play::Play;
pub use winners::{outcomes, Outcome};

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
    /// If an edge names a node that is not below `nodes`.
    pub fn from_edges(nodes: usize, edges: &[(u32, u32)]) -> Graph {
        Graph::from_edge_iter(nodes, edges.iter().copied())
    }

    fn from_edge_iter(nodes: usize, edges: impl Iterator<Item = (u32, u32)> + Clone) -> Graph {
        let mut ends = vec![0; nodes];
        edges.clone().for_each(|(from, to)| {
            assert!((from.max(to) as usize) < nodes, "an edge names a node outside the graph");
            ends[from as usize] += 1;
        });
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
    pub fn add_node(&mut self, successors: &[u32]) {
        self.targets.extend_from_slice(successors);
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
    pub fn successors(&self, node: u32) -> &[u32] {
        let start = if node == 0 { 0 } else { self.ends[node as usize - 1] };
        &self.targets[start..self.ends[node as usize]]
    }
}
