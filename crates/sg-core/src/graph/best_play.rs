//! Best play on a graph that may have cycles, by working back from the ends.

use super::{node, Graph, Outcome};

/// Best play from one node: the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// How it ends.
    pub outcome: Outcome,
    /// How many moves it lasts, counting both players'; `None` for a draw.
    pub moves: Option<u32>,
    /// Where a best move leads; `None` if there is no move.
    pub best: Option<u32>,
}

impl Graph {
    /// Best play for one token on each node, where whoever cannot move loses. It takes linear time
    /// and 4 more bytes an edge. If the winners are enough, [`outcomes`](super::outcomes) is faster.
    ///
    /// ```
    /// use sg_core::graph::{Graph, Outcome, Play};
    ///
    /// let plays = Graph::from_edges(4, &[(0, 0), (0, 1), (1, 2), (3, 1)]).outcomes();
    /// assert_eq!(plays[0], Play { outcome: Outcome::Draw, moves: None, best: Some(0) });
    /// assert_eq!(plays[3], Play { outcome: Outcome::Lose, moves: Some(2), best: Some(1) });
    /// ```
    ///
    /// # Panics
    /// If an edge leads to a node that was never added.
    #[track_caller]
    pub fn outcomes(&self) -> Vec<Play> {
        let nodes = 0..self.node_count() as u32;
        let mut edges_in = vec![0; nodes.len()];
        for from in nodes.clone() {
            for &to in self.successors(from) {
                edges_in[node::checked_edge((from, to), nodes.len()).1] += 1;
            }
        }
        let into = |from| self.successors(from).iter().map(move |&to| (to, from));
        let reversed = Graph::from_degrees(edges_in, nodes.clone().flat_map(into));
        // How many of a node's moves may still win; 0 once the node is decided.
        let mut untried: Vec<u32> =
            nodes.clone().map(|node| self.successors(node).len() as u32).collect();
        let mut plays = vec![Play { outcome: Outcome::Draw, moves: None, best: None }; nodes.len()];
        let mut queue = Vec::with_capacity(nodes.len());
        for end in nodes.clone().filter(|&node| untried[node as usize] == 0) {
            plays[end as usize] = Play { outcome: Outcome::Lose, moves: Some(0), best: None };
            queue.push(end);
        }
        // Nodes are decided in order of the length of play, so the first losing successor is the
        // nearest and the last winning one is the farthest.
        let mut head = 0;
        while let Some(&next) = queue.get(head) {
            head += 1;
            let Play { outcome: reply, moves, .. } = plays[next as usize];
            let outcome = if reply == Outcome::Lose { Outcome::Win } else { Outcome::Lose };
            for &node in reversed.successors(next) {
                let left = &mut untried[node as usize];
                if *left == 1 || *left > 1 && outcome == Outcome::Win {
                    *left = 0;
                    plays[node as usize] =
                        Play { outcome, moves: moves.map(|n| n + 1), best: Some(next) };
                    queue.push(node);
                } else {
                    *left = left.saturating_sub(1);
                }
            }
        }
        for node in nodes {
            let draws = |&node: &u32| plays[node as usize].outcome == Outcome::Draw;
            if draws(&node) {
                plays[node as usize].best = self.successors(node).iter().copied().find(draws);
            }
        }
        plays
    }
}
