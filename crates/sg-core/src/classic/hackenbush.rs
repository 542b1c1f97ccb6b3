//! Green Hackenbush on a tree: a move cuts an edge, and what no longer hangs on the root falls away.
//!
//! An edge that carries a subtree of value v is worth v + 1, and branches at a node add as nimbers.
//!
//! ```
//! use sg_core::{classic::hackenbush, Nimber};
//!
//! // A trunk with two twigs.
//! assert_eq!(hackenbush::tree_value(0, &[(0, 1), (1, 2), (3, 1)]), Nimber(1));
//! ```

use crate::Nimber;

#[derive(Clone, Default)]
struct Node {
    degree: usize,
    /// The XOR of its neighbours, which for a leaf is its parent.
    neighbours: usize,
    value: Nimber,
}

/// The Grundy value of the tree with these undirected `edges` on the nodes `0..=edges.len()`,
/// in linear time and without recursion.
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
