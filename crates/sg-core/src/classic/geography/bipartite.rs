//! A maximum matching of a bipartite graph, by the push-relabel method.
//!
//! The *distance* of a node is the fewest matched edges on an alternating path of even length to it
//! from an unmatched node. Each right node keeps a lower bound on its distance. An unmatched left
//! node takes the neighbour with the least bound, whose former partner becomes unmatched instead.

use super::NONE;
use crate::graph::Graph;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Unknown,
    Left,
    Right,
}

/// Makes the empty matching `mates` maximum, and returns whether every maximum matching covers each
/// node. `None`, with nothing matched, if the graph is not bipartite.
pub(super) fn solve(graph: &Graph, mates: &mut [u32]) -> Option<Vec<bool>> {
    let sides = sides(graph)?;
    let on_side = |side| (0..sides.len() as u32).filter(|&n| sides[n as usize] == side).collect();
    let (mut unmatched, rights): (VecDeque<u32>, VecDeque<u32>) =
        (on_side(Side::Left), on_side(Side::Right));
    let round: usize = unmatched.iter().map(|&left| 1 + graph.successors(left).len()).sum();
    let (mut bounds, mut work) = (vec![0; mates.len()], 0);
    while let Some(left) = unmatched.pop_front() {
        // Recomputing the bounds this often costs about as much as the work in between.
        if work > round {
            (bounds, work) = (distances(graph, mates, rights.iter().copied()), 0);
        }
        work += 1 + graph.successors(left).len();
        let (mut right, mut least, mut second_least) = (NONE, NONE, NONE);
        for &next in graph.successors(left) {
            let bound = bounds[next as usize];
            second_least = second_least.min(bound.max(least));
            if bound < least {
                (right, least) = (next, bound);
            }
        }
        if right != NONE {
            let former = std::mem::replace(&mut mates[right as usize], left);
            (mates[left as usize], bounds[right as usize]) =
                (right, second_least.saturating_add(1));
            if former != NONE {
                mates[former as usize] = NONE;
                unmatched.push_back(former);
            }
        }
    }
    let distances = distances(graph, mates, 0..mates.len() as u32);
    Some(distances.iter().map(|&distance| distance == NONE).collect())
}

/// Each node's distance from the unmatched nodes among `starts`, or `NONE`.
fn distances(graph: &Graph, mates: &[u32], starts: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut queue: Vec<u32> = starts.filter(|&node| mates[node as usize] == NONE).collect();
    let (mut distances, mut done) = (vec![NONE; mates.len()], 0);
    queue.iter().for_each(|&start| distances[start as usize] = 0);
    while let Some(&node) = queue.get(done) {
        for &across in graph.successors(node) {
            let next = mates[across as usize];
            if next != NONE && distances[next as usize] == NONE {
                distances[next as usize] = distances[node as usize] + 1;
                queue.push(next);
            }
        }
        done += 1;
    }
    distances
}

/// Each node's side; `None` if there is an odd cycle.
fn sides(graph: &Graph) -> Option<Vec<Side>> {
    let (mut sides, mut queue) = (vec![Side::Unknown; graph.node_count()], VecDeque::new());
    for start in 0..sides.len() {
        if sides[start] == Side::Unknown {
            sides[start] = Side::Left;
            queue.push_back(start as u32);
        }
        while let Some(node) = queue.pop_front() {
            let other = if sides[node as usize] == Side::Left { Side::Right } else { Side::Left };
            for &next in graph.successors(node) {
                match std::mem::replace(&mut sides[next as usize], other) {
                    Side::Unknown => queue.push_back(next),
                    side if side != other => return None,
                    _ => {}
                }
            }
        }
    }
    Some(sides)
}
