//! Grundy values on an acyclic graph.

use super::Graph;
use crate::nimber::Mex;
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
        let mut mex = Mex::default();
        let mut path = Vec::new();
        for root in 0..self.node_count() as u32 {
            if values[root as usize] == UNSEEN {
                path.push((root, self.successors(root).iter()));
            }
            while let Some((node, unvisited)) = path.last_mut() {
                values[*node as usize] = OPEN;
                match unvisited.find(|&&next| values[next as usize] >= OPEN) {
                    Some(&next) if values[next as usize] == OPEN => {
                        return Err(Cycle { position: next });
                    }
                    Some(&next) => path.push((next, self.successors(next).iter())),
                    None => {
                        let options = self.successors(*node).iter();
                        values[*node as usize] = mex.of(options.map(|&next| values[next as usize]));
                        path.pop();
                    }
                }
            }
        }
        Ok(values)
    }
}
