//! One phase of Edmonds's blossom algorithm, with Gabow's labels.
//!
//! A tree of alternating paths grows from every unmatched node at once. A node is *even* if such a
//! path of even length reaches it. An edge between even nodes of two trees completes an augmenting
//! path. Within one tree it closes a *blossom*: an odd cycle, all of whose nodes become even.

use super::NONE;
use crate::graph::Graph;

/// How the even path to a node runs.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// No such path is known.
    NotEven,
    /// The node is unmatched.
    Root,
    /// It comes from this even node, through the node's mate.
    From(u32),
    /// It crosses this edge, which closed a blossom.
    Across(u32, u32),
}

pub(super) struct Forest<'a> {
    graph: &'a Graph,
    mates: &'a mut [u32],
    labels: Vec<Label>,
    /// The root of each node's tree, or `NONE`.
    roots: Vec<u32>,
    /// A disjoint-set forest that leads from a node to the base of its blossom.
    bases: Vec<u32>,
    /// The number of the last search for a common base that passed each node.
    visits: Vec<u32>,
    searches: u32,
    /// The even nodes, in the order found.
    queue: Vec<u32>,
}

impl<'a> Forest<'a> {
    pub(super) fn new(graph: &'a Graph, mates: &'a mut [u32]) -> Self {
        let count = mates.len();
        let bases: Vec<u32> = (0..count as u32).collect();
        let queue: Vec<u32> = (0..count as u32).filter(|&n| mates[n as usize] == NONE).collect();
        let (mut labels, mut roots) = (vec![Label::NotEven; count], vec![NONE; count]);
        for &root in &queue {
            (labels[root as usize], roots[root as usize]) = (Label::Root, root);
        }
        Forest { graph, mates, labels, roots, bases, visits: vec![0; count], searches: 0, queue }
    }

    /// Grows the trees, and augments along disjoint paths. Returns whether it found any.
    pub(super) fn augment(&mut self) -> bool {
        let (mut done, mut augmented) = (0, false);
        while let Some(&node) = self.queue.get(done) {
            done += 1;
            let root = self.roots[node as usize];
            for &next in self.graph.successors(node) {
                let (mate, other_root) = (self.mates[next as usize], self.roots[next as usize]);
                // A tree whose root has been matched takes no further part.
                if self.mates[root as usize] != NONE {
                    break;
                } else if other_root == NONE && mate != next {
                    (self.roots[next as usize], self.roots[mate as usize]) = (root, root);
                    self.labels[mate as usize] = Label::From(node);
                    self.queue.push(mate);
                } else if self.labels[next as usize] == Label::NotEven {
                    continue;
                } else if other_root == root {
                    self.contract(node, next);
                } else if self.mates[other_root as usize] == NONE {
                    self.match_across(node, next);
                    augmented = true;
                }
            }
        }
        augmented
    }

    /// Whether every maximum matching covers each node, once [`Forest::augment`] has found nothing.
    pub(super) fn always_covered(&self) -> Vec<bool> {
        let is_removed = |node: usize| self.mates[node] as usize == node;
        (0..self.mates.len()).map(|n| self.labels[n] == Label::NotEven && !is_removed(n)).collect()
    }

    fn base(&mut self, mut node: u32) -> u32 {
        while self.bases[node as usize] != node {
            self.bases[node as usize] = self.bases[self.bases[node as usize] as usize];
            node = self.bases[node as usize];
        }
        node
    }

    /// The next base on the way from `base` to the root; `NONE` after the root.
    fn base_above(&mut self, base: u32) -> u32 {
        match self.labels[base as usize] {
            Label::From(parent) => self.base(parent),
            _ => NONE,
        }
    }

    /// The first base that lies above both `a` and `b`. The two sides climb in turn.
    fn common_base(&mut self, mut a: u32, mut b: u32) -> u32 {
        self.searches += 1;
        loop {
            if a != NONE {
                if std::mem::replace(&mut self.visits[a as usize], self.searches) == self.searches {
                    return a;
                }
                a = self.base_above(a);
            }
            std::mem::swap(&mut a, &mut b);
        }
    }

    /// Merges the blossom that the edge between `a` and `b` closes.
    fn contract(&mut self, a: u32, b: u32) {
        let sides = [self.base(a), self.base(b)];
        if sides[0] == sides[1] {
            return;
        }
        let top = self.common_base(sides[0], sides[1]);
        for mut base in sides {
            while base != top {
                let odd = self.mates[base as usize];
                (self.bases[base as usize], self.bases[odd as usize]) = (top, top);
                self.labels[odd as usize] = Label::Across(a, b);
                self.queue.push(odd);
                base = self.base_above(base);
            }
        }
    }

    /// Matches `a` with `b`, and swaps the matched and unmatched edges on their paths to the roots.
    fn match_across(&mut self, a: u32, b: u32) {
        let mut pending = vec![(a, b), (b, a)];
        while let Some((node, new_mate)) = pending.pop() {
            let old_mate = std::mem::replace(&mut self.mates[node as usize], new_mate);
            if old_mate == NONE || self.mates[old_mate as usize] != node {
                continue;
            }
            match self.labels[node as usize] {
                Label::From(parent) => {
                    self.mates[old_mate as usize] = parent;
                    pending.push((parent, old_mate));
                }
                Label::Across(x, y) => pending.extend([(x, y), (y, x)]),
                Label::NotEven | Label::Root => unreachable!("the node is even and matched"),
            }
        }
    }
}
