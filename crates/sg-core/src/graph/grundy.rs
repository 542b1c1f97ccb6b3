//! Grundy values on an acyclic graph.

use super::{node::no_such_edge, Graph};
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
    #[track_caller]
    pub fn grundy_values(&self) -> Result<Vec<Nimber>, Cycle<u32>> {
        let mut values = vec![UNSEEN; self.node_count()];
        // Each node on the path owns a flag here for each of its edges, since its value is at most
        // their number. Flag v says that it has an option of value v.
        let mut flags = Vec::new();
        let mut path = Vec::new();
        for root in 0..self.node_count() as u32 {
            if values[root as usize] == UNSEEN {
                path.push((root, 0));
            }
            while let Some((node, done)) = path.pop() {
                let edges = self.successors(node);
                if std::mem::replace(&mut values[node as usize], OPEN) == UNSEEN {
                    flags.resize(flags.len() + edges.len(), false);
                }
                let first = flags.len() - edges.len();
                let seen = &mut flags[first..];
                match mark_until_unsolved(&edges[done..], &values, seen).map(|at| done + at) {
                    Some(at) if edges[at] as usize >= values.len() => {
                        no_such_edge(node, edges[at], values.len())
                    }
                    Some(at) if values[edges[at] as usize] == OPEN => {
                        return Err(Cycle { position: edges[at] });
                    }
                    Some(at) => path.extend([(node, at), (edges[at], 0)]),
                    None => {
                        let mex = seen.iter().take_while(|&&seen| seen).count();
                        values[node as usize] = Nimber(mex as u64);
                        flags.truncate(first);
                    }
                }
            }
        }
        Ok(values)
    }
}

/// Marks the values of `nodes` in `seen`, up to the first node that has none, and returns its place.
/// As a function of its own, the loop keeps its slices in registers.
#[inline(never)]
fn mark_until_unsolved(nodes: &[u32], values: &[Nimber], seen: &mut [bool]) -> Option<usize> {
    nodes.iter().position(|&node| {
        let value = match values.get(node as usize) {
            Some(&value) => value,
            None => return true,
        };
        if value.0 < seen.len() as u64 {
            seen[value.0 as usize] = true;
            return false;
        }
        value >= OPEN
    })
}
