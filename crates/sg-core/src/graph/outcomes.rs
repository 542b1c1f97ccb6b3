//! Win, lose or draw on a graph that may have cycles, by working back from the ends.

use super::Graph;

/// How play from a node ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// That player can force a win.
    Win,
    /// The opponent can force a win.
    Lose,
    /// Neither can, so best play never ends.
    Draw,
}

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
    /// and 12 more bytes an edge.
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
    pub fn outcomes(&self) -> Vec<Play> {
        let nodes = 0..self.node_count() as u32;
        let back = |from| self.successors(from).iter().map(move |&to| (to, from));
        let back =
            Graph::from_edges(nodes.len(), &nodes.clone().flat_map(back).collect::<Vec<_>>());
        let mut open: Vec<usize> = nodes.clone().map(|node| self.successors(node).len()).collect();
        let mut plays = vec![Play { outcome: Outcome::Draw, moves: None, best: None }; nodes.len()];
        let mut queue: Vec<u32> = nodes.clone().filter(|&node| open[node as usize] == 0).collect();
        for &end in &queue {
            plays[end as usize] = Play { outcome: Outcome::Lose, moves: Some(0), best: None };
        }
        // Nodes are settled in order of length, so the first losing successor is the nearest and
        // the last winning one is the farthest.
        let mut head = 0;
        while let Some(&next) = queue.get(head) {
            head += 1;
            let Play { outcome: reply, moves, .. } = plays[next as usize];
            for &node in back.successors(next) {
                let (play, open) = (&mut plays[node as usize], &mut open[node as usize]);
                *open -= 1;
                if play.outcome == Outcome::Draw && (reply == Outcome::Lose || *open == 0) {
                    let outcome = if reply == Outcome::Lose { Outcome::Win } else { Outcome::Lose };
                    *play = Play { outcome, moves: moves.map(|moves| moves + 1), best: Some(next) };
                    queue.push(node);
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
