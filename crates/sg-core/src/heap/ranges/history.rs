//! Finds the values that any range of heaps lacks, in O(log n).
//!
//! A value is absent from heaps a..b if its last occurrence before b is before a. So a segment tree
//! over the values holds the least last occurrence in each segment. One tree serves while b only
//! grows. Once it falls, the tree is rebuilt as a persistent one, with a version for each b.

use std::ops::Range;

#[derive(Default)]
pub(super) struct History {
    /// Node 0 stands for every segment of values that have not occurred.
    nodes: Vec<Node>,
    /// The tree for the first `heaps` heaps.
    latest: Tree,
    heaps: usize,
    /// If the tree is persistent, the version for each smaller number of heaps.
    versions: Option<Vec<Tree>>,
}

#[derive(Clone, Copy, Default)]
struct Tree {
    root: u32,
    /// It covers the values below 2^height.
    height: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The least heap from which some value of the segment no longer occurs.
    absent_from: u32,
    children: [u32; 2],
}

impl History {
    /// The least value from `from` on that none of `heaps` has.
    pub(super) fn first_absent(
        &mut self,
        values: &[u32],
        heaps: &Range<usize>,
        from: usize,
    ) -> usize {
        let tree = self.tree_of(&values[..heaps.end]);
        self.find(tree, 0, from, heaps.start).unwrap_or_else(|| from.max(1 << tree.height))
    }

    fn tree_of(&mut self, values: &[u32]) -> Tree {
        if values.len() < self.heaps {
            match &self.versions {
                Some(versions) => return versions[values.len()],
                None => *self = History { versions: Some(Vec::new()), ..History::default() },
            }
        }
        if self.nodes.is_empty() {
            self.nodes.push(Node::default());
        }
        for &value in &values[self.heaps..] {
            if let Some(versions) = &mut self.versions {
                versions.push(self.latest);
            }
            while u64::from(value) >> self.latest.height != 0 {
                let root = self.push(Node { absent_from: 0, children: [self.latest.root, 0] });
                self.latest = Tree { root, height: self.latest.height + 1 };
            }
            self.heaps += 1;
            self.latest.root = self.record(self.latest, value);
        }
        self.latest
    }

    /// The root of `tree` once the newest heap, which has `value`, is in it.
    fn record(&mut self, tree: Tree, value: u32) -> u32 {
        let mut node = self.nodes[tree.root as usize];
        if let Some(height) = tree.height.checked_sub(1) {
            let child = &mut node.children[(value >> height) as usize % 2];
            *child = self.record(Tree { root: *child, height }, value);
            let [low, high] = node.children.map(|child| self.nodes[child as usize].absent_from);
            node.absent_from = low.min(high);
        } else {
            node.absent_from = narrow(self.heaps);
        }
        if tree.root == 0 || self.versions.is_some() {
            return self.push(node);
        }
        self.nodes[tree.root as usize] = node;
        tree.root
    }

    fn push(&mut self, node: Node) -> u32 {
        self.nodes.push(node);
        narrow(self.nodes.len() - 1)
    }

    /// The least value from `from` on that does not occur from `heap` on, within a `tree` whose
    /// values start at `least`.
    fn find(&self, tree: Tree, least: usize, from: usize, heap: usize) -> Option<usize> {
        let node = &self.nodes[tree.root as usize];
        if node.absent_from as usize > heap || least + (1 << tree.height) <= from {
            return None;
        }
        let height = match tree.height.checked_sub(1) {
            Some(height) => height,
            None => return Some(least),
        };
        let [low, high] = node.children.map(|root| Tree { root, height });
        self.find(low, least, from, heap)
            .or_else(|| self.find(high, least + (1 << height), from, heap))
    }

    #[cfg(test)]
    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }
}

fn narrow(index: usize) -> u32 {
    assert!(index <= u32::MAX as usize, "the table is too long for ranges that jump");
    index as u32
}
