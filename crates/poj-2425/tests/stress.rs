//! POJ 2425 against a search over the places of all pieces at once.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Board {
    successors: Vec<Vec<usize>>,
    queries: Vec<Vec<usize>>,
}

/// A generated node. Only its edges to lower ranks are kept, so there is no cycle.
#[derive(Clone, Debug)]
struct RankedNode {
    rank: u32,
    edges: Vec<usize>,
}

fn board(nodes: &[RankedNode], queries: &[Vec<usize>]) -> Board {
    let successors = |from: &RankedNode| {
        let lower = |&to: &usize| nodes[to].rank < from.rank;
        from.edges.iter().map(|to| to % nodes.len()).filter(lower).collect()
    };
    let place = |pieces: &Vec<usize>| pieces.iter().map(|node| node % nodes.len()).collect();
    Board {
        successors: nodes.iter().map(successors).collect(),
        queries: queries.iter().map(place).collect(),
    }
}

impl Case for Board {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        let node =
            (0..8u32, vec(0..7usize, 0..10)).prop_map(|(rank, edges)| RankedNode { rank, edges });
        let queries =
            vec(prop_oneof![4 => vec(0..7usize, 1..=4), 1 => vec(0..7usize, 1..=10)], 1..4);
        (vec(node, 1..=7), queries).prop_map(|(nodes, queries)| board(&nodes, &queries))
    }

    /// The statement does not bound the number of cases or of queries.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let complete = |_| {
            let node = |_| RankedNode { rank: rng.random(), edges: (0..1000).collect() };
            let nodes: Vec<_> = (0..1000).map(node).collect();
            let query = |_| (0..10).map(|_| rng.random_range(0..1000)).collect();
            board(&nodes, &(0..1000).map(query).collect::<Vec<_>>())
        };
        (0..4).map(complete).collect()
    }

    fn input(&self) -> String {
        let line = |list: &Vec<usize>| format!("{}\n", spaced([list.len()].iter().chain(list)));
        let lists: String = self.successors.iter().chain(&self.queries).map(line).collect();
        format!("{}\n{lists}0\n", self.successors.len())
    }

    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(|pieces: &Vec<usize>| {
            brute::change_one(pieces, |node| self.successors[node].clone())
        });
        self.queries.iter().map(|pieces| Answer::winner(game.wins(pieces), "WIN", "LOSE")).collect()
    }
}

harness::stress_tests!(Board);
