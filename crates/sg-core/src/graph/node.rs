//! Turns nodes of any integer type into indices.
//!
//! `#[track_caller]` does not reach into a closure, so call the checks from a `for` loop.

use crate::io::Integer;
use std::convert::TryFrom;

/// The most nodes that a graph can have.
pub const MAX_NODES: usize = u32::MAX as usize;

/// `node` as an index, or `usize::MAX` if it is negative or larger than that.
#[inline(always)]
pub fn index(node: impl Integer) -> usize {
    node.try_into().ok().and_then(|node: i128| usize::try_from(node).ok()).unwrap_or(usize::MAX)
}

/// `node` as an index, which must be below `nodes`.
#[inline(always)]
#[track_caller]
pub fn checked(node: impl Integer, nodes: usize) -> usize {
    if index(node) >= nodes {
        no_such_node(node, nodes);
    }
    index(node)
}

/// The ends of an edge as indices, which must be below `nodes`.
#[inline(always)]
#[track_caller]
pub fn checked_edge<N: Integer>((from, to): (N, N), nodes: usize) -> (usize, usize) {
    if index(from).max(index(to)) >= nodes {
        no_such_edge(from, to, nodes);
    }
    (index(from), index(to))
}

/// Checks that a graph can have this many `nodes`.
#[track_caller]
pub fn check_count(nodes: usize) {
    assert!(nodes <= MAX_NODES, "a graph has at most {} nodes, not {}", MAX_NODES, nodes);
}

#[cold]
#[track_caller]
fn no_such_node(node: impl Integer, nodes: usize) -> ! {
    panic!("node {} is outside the graph's nodes 0..{}", node, nodes)
}

#[cold]
#[track_caller]
pub fn no_such_edge(from: impl Integer, to: impl Integer, nodes: usize) -> ! {
    panic!("the edge ({}, {}) names a node outside the graph's nodes 0..{}", from, to, nodes)
}
