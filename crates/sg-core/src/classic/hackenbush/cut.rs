//! A winning move on any graph.
//!
//! A *component* is a set of nodes that cycles merge into one. A *ring* is a set of edges that all
//! lie on the same cycles: cutting one of them turns the others into bridges, and no further edges.

use super::graph::SpanningTree;
use crate::io::Integer;

/// An edge that lies on a cycle.
struct RingEdge {
    /// Equal for the edges of one ring.
    ring: u128,
    index: usize,
    /// For consecutive edges of a ring, the XOR of this is the value of what lies between them.
    sum: u64,
}

/// The index in `edges` of an edge whose cut wins; `None` if the position loses. It takes the same
/// graphs as [`graph_value`](super::graph_value), in O(m log m) steps for m edges.
///
/// Edges that lie on the same cycles are recognised by a 128-bit hash.
///
/// # Panics
/// As `graph_value` does: for instance, if there are edges but `root` is on none of them.
#[track_caller]
pub fn winning_cut<N: Integer>(root: N, edges: &[(N, N)]) -> Option<usize> {
    let tree = SpanningTree::new(root, edges);
    // The value of the component whose first node is `target` must go down, by XOR with `change`.
    let (mut target, mut change) = (0, tree.nodes[0].carried);
    if change == 0 {
        return None;
    }
    let mut component = vec![0; tree.nodes.len()];
    for (number, node) in tree.nodes.iter().enumerate().skip(1) {
        component[number] = if node.has_bridge() { number } else { component[node.parent] };
        let (worth, wanted) = (node.carried + 1, (node.carried + 1) ^ change);
        if node.has_bridge() && component[node.parent] == target && wanted < worth {
            if wanted == 0 {
                return Some(node.edge);
            }
            (target, change) = (number, node.carried ^ (wanted - 1));
        }
    }
    // No bridge will do, so `change` is 1 and the component has an odd number of edges.
    Some(cut_in_ring(odd_ring(&tree, |node| component[node] == target)))
}

/// A ring with an odd number of edges, in order round the ring, among the nodes of one component.
fn odd_ring(tree: &SpanningTree, in_component: impl Fn(usize) -> bool) -> Vec<RingEdge> {
    // Each back edge closes one cycle, and gets a pseudo-random hash. A tree edge gets the XOR of
    // the hashes of the cycles through it.
    let (mut hashes, mut hash, mut edges) = (vec![0; tree.nodes.len()], 1u128, Vec::new());
    for back in tree.back_edges.iter().filter(|back| in_component(back.descendant)) {
        hash = hash.wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
        hashes[back.descendant] ^= hash;
        hashes[back.ancestor] ^= hash;
        edges.push(RingEdge { ring: hash, index: back.edge, sum: 0 });
    }
    for (number, node) in tree.nodes.iter().enumerate().rev() {
        if in_component(number) && !node.has_bridge() {
            hashes[node.parent] ^= hashes[number];
            edges.push(RingEdge { ring: hashes[number], index: node.edge, sum: node.carried });
        }
    }
    // The sort is stable, so each ring stays in order from its deepest edge up.
    edges.sort_by_key(|edge| edge.ring);
    let odd = edges.iter().fold(0, |unpaired, edge| match unpaired {
        0 => edge.ring,
        _ if unpaired == edge.ring => 0,
        _ => unpaired,
    });
    edges.retain(|edge| edge.ring == odd);
    // What an edge carries includes 1 for each edge of the ring below it.
    edges.iter_mut().skip(1).step_by(2).for_each(|edge| edge.sum ^= 1);
    edges
}

/// The edge of an odd ring whose cut changes only the lowest bit of the value.
///
/// A cut leaves two chains, in which each edge adds 1 to what it carries. That addition carries
/// into the next bit exactly for the edges of the same parity as the cut one, so the higher bits
/// behave as a ring of those edges alone. Only an odd ring can have a cut that keeps those bits.
fn cut_in_ring(mut ring: Vec<RingEdge>) -> usize {
    while ring.len() > 1 {
        let mut by_parity = [Vec::new(), Vec::new()];
        for (place, edge) in ring.into_iter().enumerate() {
            by_parity[(edge.sum as usize ^ place) % 2].push(RingEdge { sum: edge.sum / 2, ..edge });
        }
        let [first, second] = by_parity;
        ring = if first.len() % 2 == 1 { first } else { second };
    }
    ring[0].index
}
