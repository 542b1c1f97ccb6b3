//! The value of a tree, by removing its leaves one at a time.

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
pub fn tree_value(root: usize, edges: &[(usize, usize)]) -> Nimber {
    let mut nodes = vec![Node::default(); edges.len() + 1];
    assert!(root < nodes.len(), "the root is not a node of the tree");
    for (node, neighbour) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        assert!(node < nodes.len(), "the edges do not form a tree");
        nodes[node].degree += 1;
        nodes[node].neighbours ^= neighbour;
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
    assert!(nodes.iter().all(|node| node.degree == 0), "the edges do not form a tree");
    nodes[root].value
}
