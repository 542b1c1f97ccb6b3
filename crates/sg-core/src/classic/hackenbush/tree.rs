//! The value of a tree, by removing its leaves one at a time.

use crate::graph::node;
use crate::io::Integer;
use crate::Nimber;

#[derive(Clone, Default)]
struct Node {
    degree: usize,
    /// The XOR of its neighbours, which for a leaf is its parent.
    neighbours: usize,
    value: Nimber,
}

/// The Grundy value of the tree with these undirected `edges` on the nodes `0..=edges.len()`,
/// in linear time and without recursion. [`graph_value`](super::graph_value) takes any graph.
///
/// # Panics
/// If the edges do not form a tree on those nodes, or `root` is not one of them.
#[track_caller]
pub fn tree_value<N: Integer>(root: N, edges: &[(N, N)]) -> Nimber {
    let mut nodes = vec![Node::default(); edges.len() + 1];
    let root = node::checked(root, nodes.len());
    for &edge in edges {
        let (a, b) = node::checked_edge(edge, nodes.len());
        for (node, neighbour) in [(a, b), (b, a)] {
            nodes[node].degree += 1;
            nodes[node].neighbours ^= neighbour;
        }
    }
    for mut leaf in 0..nodes.len() {
        while leaf != root && nodes[leaf].degree == 1 {
            let Node { neighbours: parent, value, .. } = std::mem::take(&mut nodes[leaf]);
            nodes[parent].degree -= 1;
            nodes[parent].neighbours ^= leaf;
            nodes[parent].value += Nimber(value.0 + 1);
            leaf = parent;
        }
    }
    if let Some(node) = nodes.iter().rposition(|node| node.degree > 0) {
        panic!("the edges do not form a tree: node {} is connected to a cycle", node);
    }
    nodes[root].value
}
