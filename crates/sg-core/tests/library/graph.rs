use crate::panics::assert_panics;
use crate::seeded;
use proptest::prelude::*;
use sg_core::graph::{outcomes, Graph, Outcome};
use sg_core::search::Game;
use sg_core::{io, Nimber};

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
            let successors = graph.successors(node);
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
    graph.add_node::<u32>(&[]);
    assert_eq!(graph.grundy_values().unwrap()[..2], [Nimber(1), Nimber(0)]);
    assert_eq!(graph.outcomes()[0].moves, Some(999_999));
}

#[test]
fn nodes_have_any_integer_type() {
    let graph = Graph::from_edges(3, &[(0, 1), (1, 2)]);
    assert_eq!(graph, Graph::from_edges(3, &[(0u32, 1), (1, 2)]));
    assert_eq!([graph.successors(1), graph.successors(1u32), graph.successors(1usize)], [[2]; 3]);
    let mut added = Graph::default();
    added.add_node(&[1u32]);
    added.add_node(&[2usize]);
    added.add_node::<u32>(&[]);
    assert_eq!(added, graph);
    let solve = |io: &mut io::Io| {
        assert_eq!(Graph::from_edges(3, &io.edges(2)?), graph);
        assert_eq!(outcomes(2, &io.edges(1)?), [Outcome::Lose, Outcome::Win]);
        Ok(())
    };
    io::run_on("1 2 2 3 2 1", solve).unwrap();
}

#[test]
fn an_edge_must_stay_in_the_graph() {
    let outside = |edge| format!("the edge {} names a node outside the graph's nodes 0..2", edge);
    assert_panics(&outside("(0, 2)"), || Graph::from_edges(2, &[(0, 2)]));
    assert_panics(&outside("(-1, 0)"), || Graph::from_edges(2, &[(-1, 0)]));
    assert_panics(&outside("(4294967296, 0)"), || Graph::from_edges(2, &[(1u64 << 32, 0)]));
    assert_panics(&outside("(1, 2)"), || outcomes(2, &[(0, 1), (1, 2)]));
    let mut graph = Graph::default();
    graph.add_node(&[1]);
    graph.add_node(&[5]);
    assert_panics(&outside("(1, 5)"), || graph.grundy_values());
    assert_panics(&outside("(1, 5)"), || graph.outcomes());
    assert_panics("node 2 is outside the graph's nodes 0..2", || graph.successors(2));
    assert_panics("the edge (2, -1) names", || graph.add_node(&[0, -1]));
    assert_panics("at most 4294967295 nodes", || Graph::from_edges(usize::MAX, &[(0, 0)]));
    assert_panics("at most 4294967295 nodes", || outcomes(usize::MAX, &[(0, 0)]));
}
