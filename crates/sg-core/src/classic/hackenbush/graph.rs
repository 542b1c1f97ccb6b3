//! The value of any graph, from a depth-first spanning tree.

use crate::graph::node::{self, MAX_NODES};
use crate::io::Integer;
use crate::Nimber;

const NONE: usize = usize::MAX;

/// The Grundy value of the graph with these undirected `edges`. Loops and parallel edges are
/// allowed, and edges that are not connected to `root` do not count.
///
/// Time and memory are linear in the number of edges and the largest node. There is no recursion.
///
/// # Panics
/// If there are edges but `root` is on none of them, as when nodes counted from 1 are given the
/// root 0. The exception is the root 1 of a graph without a node 0, so count from 1 if the root may
/// be bare. It also panics if a node is not in `0..u32::MAX`.
#[track_caller]
pub fn graph_value<N: Integer>(root: N, edges: &[(N, N)]) -> Nimber {
    Nimber(SpanningTree::new(root, edges).nodes[0].carried)
}

/// The part of a graph that is connected to its root. Nodes are renumbered in the order of a
/// depth-first search, so the root is 0 and a parent comes before its children.
pub(super) struct SpanningTree {
    pub(super) nodes: Vec<Node>,
    pub(super) back_edges: Vec<BackEdge>,
}

pub(super) struct Node {
    pub(super) parent: usize,
    /// The index of the edge to the parent.
    pub(super) edge: usize,
    /// How many back edges lead from this subtree to a node outside it.
    leaving: isize,
    /// The value of this subtree and the back edges that start in it, once cycles are merged.
    pub(super) carried: u64,
}

/// An edge outside the tree. It joins a node to itself or to one of its ancestors.
pub(super) struct BackEdge {
    pub(super) edge: usize,
    pub(super) descendant: usize,
    pub(super) ancestor: usize,
}

impl Node {
    /// Whether the edge to the parent lies on no cycle.
    pub(super) fn has_bridge(&self) -> bool {
        self.leaving == 0
    }
}

impl SpanningTree {
    #[track_caller]
    pub(super) fn new<N: Integer>(root: N, edges: &[(N, N)]) -> SpanningTree {
        let root = node::checked(root, MAX_NODES);
        let mut last = root;
        for &edge in edges {
            let (a, b) = node::checked_edge(edge, MAX_NODES);
            last = last.max(a).max(b);
        }
        let mut tree = SpanningTree::search(root, last + 1, edges);
        let has_edge = tree.nodes.len() > 1 || !tree.back_edges.is_empty();
        let avoids_zero = |&(a, b): &(N, N)| node::index(a).min(node::index(b)) > 0;
        let counts_from_one = || node::index(root) == 1 && edges.iter().all(avoids_zero);
        assert!(
            has_edge || edges.is_empty() || counts_from_one(),
            "the root {} is on no edge",
            root
        );
        let nodes = &mut tree.nodes;
        for back in &tree.back_edges {
            nodes[back.descendant].carried ^= 1;
            nodes[back.descendant].leaving += 1;
            nodes[back.ancestor].leaving -= 1;
        }
        for child in (1..nodes.len()).rev() {
            let Node { parent, leaving, carried, .. } = nodes[child];
            nodes[parent].leaving += leaving;
            nodes[parent].carried ^= if leaving == 0 { carried + 1 } else { carried ^ 1 };
        }
        tree
    }

    fn search<N: Integer>(root: usize, count: usize, edges: &[(N, N)]) -> SpanningTree {
        // Edge e is the arcs 2e and 2e + 1. The arcs that leave a node form a linked list.
        let (mut first_arc, mut next_arc) =
            (vec![NONE; count], Vec::with_capacity(2 * edges.len()));
        for (arc, from) in edges.iter().flat_map(|&(a, b)| [a, b]).map(node::index).enumerate() {
            next_arc.push(std::mem::replace(&mut first_arc[from], arc));
        }

        let mut nodes = vec![Node { parent: NONE, edge: NONE, leaving: 0, carried: 0 }];
        let (mut back_edges, mut path) = (Vec::new(), vec![root]);
        let (mut number, mut seen) = (vec![NONE; count], vec![false; edges.len()]);
        number[root] = 0;
        while let Some(&from) = path.last() {
            let (arc, edge) = (first_arc[from], first_arc[from] / 2);
            if arc == NONE {
                path.pop();
                continue;
            }
            first_arc[from] = next_arc[arc];
            if std::mem::replace(&mut seen[edge], true) {
                continue;
            }
            let to = node::index(edges[edge].0) ^ node::index(edges[edge].1) ^ from;
            if number[to] == NONE {
                number[to] = nodes.len();
                nodes.push(Node { parent: number[from], edge, leaving: 0, carried: 0 });
                path.push(to);
            } else {
                back_edges.push(BackEdge { edge, descendant: number[from], ancestor: number[to] });
            }
        }
        SpanningTree { nodes, back_edges }
    }
}
