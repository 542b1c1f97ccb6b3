//! Best play on a graph that may have cycles, by working back from the ends.

use super::{node, Graph, Outcome};
use crate::search::Retrograde;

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
        let count_moves = |node: usize| self.successors(node).len();
        let game = Retrograde::new(nodes.len(), count_moves, |node, moves| {
            reversed.successors(node).iter().for_each(|&from| moves.from(from as usize));
        });
        let draws = |&node: &u32| game.outcome(node as usize) == Outcome::Draw;
        let play = |node: usize| {
            let best = match game.outcome(node) {
                Outcome::Draw => self.successors(node).iter().copied().find(draws),
                _ => game.best_move(node).map(|next| next as u32),
            };
            Play { outcome: game.outcome(node), moves: game.length(node), best }
        };
        (0..nodes.len()).map(play).collect()
    }
}
