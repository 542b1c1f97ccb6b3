//! Green Hackenbush: a move cuts an edge, and whatever is no longer connected to the root is removed.
//!
//! An edge that carries a subtree of value v is worth v + 1, and branches at a node add as nimbers
//! (the colon principle). The nodes of a cycle can be merged into one, which leaves each of its
//! edges as a loop worth 1 (the fusion principle).
//!
//! Nodes may be `u32`, `usize` or any other integer type. If several stand on the ground, give them
//! all the root's number. Verified by `poj-3710`.
//!
//! ```
//! use sg_core::{classic::hackenbush, Nimber};
//!
//! // One edge that carries two.
//! assert_eq!(hackenbush::tree_value(0, &[(0, 1), (1, 2), (3, 1)]), Nimber(1));
//!
//! // One edge that carries a triangle, and a loop at the root.
//! let edges = [(1, 2), (2, 3), (3, 4), (4, 2), (1, 1)];
//! assert_eq!(hackenbush::graph_value(1, &edges), Nimber(3));
//! assert_eq!(hackenbush::winning_cut(1, &edges), Some(2)); // The edge (3, 4).
//! ```

mod cut;
mod graph;
mod tree;

pub use cut::winning_cut;
pub use graph::graph_value;
pub use tree::tree_value;
