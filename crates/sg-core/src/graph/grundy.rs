//! Grundy values on an acyclic graph.

use super::Graph;
use crate::{Cycle, Nimber};

const UNSEEN: Nimber = Nimber(u64::MAX);
/// The node is on the current path.
const OPEN: Nimber = Nimber(u64::MAX - 1);

impl Graph {
    /// The Grundy value of every node, in linear time and without recursion.
    /// Tokens that move independently have the sum of their nodes' values.
    ///
    /// # Errors
    /// If the graph has a cycle anywhere.
    ///
    /// # Panics
    /// If an edge leads to a node that was never added.
    pub fn grundy_values(&self) -> Result<Vec<Nimber>, Cycle<u32>> {
        let mut values = vec![UNSEEN; self.node_count()];
        // `seen[v] == node` says that `node` has an option of value v.
        let mut seen = vec![u32::MAX; self.node_count()];
        let mut path = Vec::new();
        for root in 0..self.node_count() as u32 {
            if values[root as usize] == UNSEEN {
                path.push((root, self.successors(root)));
            }
            while let Some((node, unvisited)) = path.pop() {
                values[node as usize] = OPEN;
                if let Some(at) = unvisited.iter().position(|&next| values[next as usize] >= OPEN) {
                    let next = unvisited[at];
                    if values[next as usize] == OPEN {
                        return Err(Cycle { position: next });
                    }
                    path.extend([(node, &unvisited[at + 1..]), (next, self.successors(next))]);
                } else {
                    for &next in self.successors(node) {
                        seen[values[next as usize].0 as usize] = node;
                    }
                    let mex = seen.iter().take_while(|&&stamp| stamp == node).count();
                    values[node as usize] = Nimber(mex as u64);
                }
            }
        }
        Ok(values)
    }
}
