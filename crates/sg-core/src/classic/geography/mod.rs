//! Undirected vertex geography: a move takes a token along an edge to a node that it has not
//! visited. Its start counts as visited.
//!
//! The player to move wins exactly if every maximum matching covers the token's node, and wins by
//! moving along the matched edge (Fraenkel, Scheinerman and Ullman, 1993). One maximum matching
//! decides every start: the nodes that some other one leaves uncovered are those that an
//! alternating path of even length reaches from an uncovered node.
//!
//! Verified by `gcj-king`.
//!
//! ```
//! use sg_core::classic::geography::Geography;
//!
//! // A triangle, with a path of two edges from node 2.
//! let mut game = Geography::new(5, &[(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)]);
//! assert!((0..5).filter(|&start| game.is_win(start)).eq([3]));
//!
//! // The token goes from node 2 to node 3, and the reply wins.
//! game.remove(2);
//! assert_eq!(game.winning_move(3), Some(4));
//! ```

mod bipartite;
mod blossom;

use crate::graph::{node, Graph};
use crate::io::Integer;
use blossom::Forest;

/// Stands for no node.
const NONE: u32 = u32::MAX;

/// The game on one graph, solved for every start. Nodes may be `u32`, `usize` or any other integer
/// type.
///
/// # Panics
/// Every method panics on a node outside the graph.
#[derive(Clone, Debug)]
pub struct Geography {
    graph: Graph,
    /// Each node's partner in a maximum matching, or `NONE`. A removed node is its own partner.
    mates: Vec<u32>,
    wins: Vec<bool>,
}

impl Geography {
    /// The game on the nodes `0..nodes` with these undirected `edges`. Loops and repeated edges
    /// change nothing.
    ///
    /// With n nodes and m edges it takes at most O(nm) steps if the graph is bipartite
    /// (push-relabel), and O(nm log n) if not (Edmonds). Boards and random graphs need only some
    /// passes over the edges, so 10^5 nodes are no trouble. Memory is linear, and there is no
    /// recursion.
    ///
    /// # Panics
    /// If an edge names a node that is not in `0..nodes`, or there are more than `u32::MAX` nodes.
    #[track_caller]
    pub fn new<N: Integer>(nodes: usize, edges: &[(N, N)]) -> Geography {
        node::check_count(nodes);
        let mut arcs = Vec::with_capacity(2 * edges.len());
        for &edge in edges {
            let (a, b) = node::checked_edge(edge, nodes);
            if a != b {
                arcs.extend([(a as u32, b as u32), (b as u32, a as u32)]);
            }
        }
        let graph = Graph::from_edges(nodes, &arcs);
        let mut game = Geography { graph, mates: vec![NONE; nodes], wins: Vec::new() };
        match bipartite::solve(&game.graph, &mut game.mates) {
            Some(wins) => game.wins = wins,
            None => game.solve(),
        }
        game
    }

    /// Whether the player to move wins with the token on `node`. A node without edges loses.
    /// Constant time.
    #[track_caller]
    pub fn is_win(&self, node: impl Integer) -> bool {
        self.wins[node::checked(node, self.wins.len())]
    }

    /// The node that a winning move from `node` goes to; `None` if it loses. Constant time.
    ///
    /// # Panics
    /// If that node does not fit in the type of `node`.
    #[track_caller]
    pub fn winning_move<N: Integer>(&self, node: N) -> Option<N> {
        let mate = self.is_win(node).then_some(self.mates[node::index(node)])?;
        match N::try_from(mate.into()) {
            Ok(mate) => Some(mate),
            Err(_) => panic!("node {} does not fit in the type of node {}", mate, node),
        }
    }

    /// Removes `node` and its edges. To follow a game, remove each node as the token leaves it.
    /// It takes at most two searches of the graph, each O((n + m) log n).
    #[track_caller]
    pub fn remove(&mut self, node: impl Integer) {
        let node = node::checked(node, self.mates.len());
        let mate = self.mates[node];
        if mate != NONE {
            self.mates[mate as usize] = NONE;
        }
        self.mates[node] = node as u32;
        self.solve();
    }

    /// Enlarges the matching until it is maximum, and reads the outcomes from the last search.
    fn solve(&mut self) {
        loop {
            let mut forest = Forest::new(&self.graph, &mut self.mates);
            if !forest.augment() {
                self.wins = forest.always_covered();
                return;
            }
        }
    }
}

/// The edges of a board, for [`Geography::new`]. Cell (row, column) is node
/// `row * columns + column`, and two open cells are joined if one of `steps`, or its reverse, leads
/// from one to the other. A cell that is not open gets no edges, so it counts as a losing start.
///
/// ```
/// use sg_core::classic::geography::{grid_edges, Geography};
///
/// let board = [b"..#", b"#.."];
/// let edges = grid_edges(2, 3, &[(0, 1), (1, 0)], |row, column| board[row][column] == b'.');
/// assert_eq!(edges, [(0, 1), (1, 4), (4, 5)]);
/// assert_eq!(Geography::new(2 * 3, &edges).winning_move(4), Some(5));
/// ```
pub fn grid_edges(
    rows: usize,
    columns: usize,
    steps: &[(isize, isize)],
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<(usize, usize)> {
    let mut edges = Vec::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        for &(down, right) in steps {
            // A step off the top or the left wraps round to a huge number.
            let (y, x) = (row.wrapping_add(down as usize), column.wrapping_add(right as usize));
            if y < rows && x < columns && is_open(row, column) && is_open(y, x) {
                edges.push((row * columns + column, y * columns + x));
            }
        }
    }
    edges
}
