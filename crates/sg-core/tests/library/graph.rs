use crate::seeded;
use proptest::prelude::*;
use sg_core::graph::{outcomes, Graph, Outcome};
use sg_core::search::Game;
use sg_core::Nimber;

const NODES: u32 = 9;

fn edges() -> impl Strategy<Value = Vec<(u32, u32)>> {
    prop::collection::vec((0..NODES, 0..NODES), 0..25)
}

/// The outcome from `node` if the game is decided within `moves` moves.
fn decided_within(graph: &Graph, moves: u32) -> Vec<Outcome> {
    let after = if moves == 0 {
        vec![Outcome::Draw; NODES as usize]
    } else {
        decided_within(graph, moves - 1)
    };
    let outcome = |node| {
        let mut replies = graph.successors(node).iter().map(|&next| after[next as usize]);
        match (replies.clone().any(|it| it == Outcome::Lose), replies.all(|it| it == Outcome::Win))
        {
            (true, _) => Outcome::Win,
            (_, true) => Outcome::Lose,
            _ => Outcome::Draw,
        }
    };
    (0..NODES).map(outcome).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_agree_with_the_general_solver(edges in edges(), acyclic in any::<bool>()) {
        let rank = |node: u32| node * 4 % NODES;
        let edges: Vec<_> = edges.into_iter().filter(|&(a, b)| !acyclic || rank(a) > rank(b)).collect();
        let graph = Graph::from_edges(NODES as usize, &edges);
        let mut game = Game::new(|&node: &u32, moves| {
            edges.iter().filter(|edge| edge.0 == node).for_each(|edge| moves.to(edge.1));
        });
        let expected: Result<Vec<_>, _> = (0..NODES).map(|node| game.value(&node)).collect();
        prop_assert_eq!(graph.grundy_values(), expected);
    }

    #[test]
    fn outcomes_agree_with_deepening_search(edges in edges()) {
        let graph = Graph::from_edges(NODES as usize, &edges);
        let plays = graph.outcomes();
        prop_assert_eq!(outcomes(NODES as usize, &edges), decided_within(&graph, NODES));
        for (node, play) in plays.iter().enumerate() {
            prop_assert_eq!(play.outcome, decided_within(&graph, NODES)[node]);
            let length = (0..=NODES).find(|&moves| decided_within(&graph, moves)[node] != Outcome::Draw);
            prop_assert_eq!(play.moves, length);
            let successors = graph.successors(node as u32);
            prop_assert_eq!(play.best.is_none(), successors.is_empty());
            if let Some(best) = play.best {
                prop_assert!(successors.contains(&best));
                prop_assert_eq!(plays[best as usize].moves.map(|moves| moves + 1), play.moves);
            }
        }
    }
}

#[test]
fn a_long_path_needs_no_recursion() {
    let mut graph = Graph::from_edges(1, &[(0, 0)]);
    graph.clear();
    (1..1_000_000).for_each(|next| graph.add_node(&[next]));
    graph.add_node(&[]);
    assert_eq!(graph.grundy_values().unwrap()[..2], [Nimber(1), Nimber(0)]);
    assert_eq!(graph.outcomes()[0].moves, Some(999_999));
}

#[test]
#[should_panic(expected = "outside the graph")]
fn an_edge_must_stay_in_the_graph() {
    Graph::from_edges(2, &[(0, 2)]);
}
