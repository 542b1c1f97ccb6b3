//! Vertex geography against the general solver walking the graph.

use crate::panics::assert_panics;
use crate::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use sg_core::classic::geography::{grid_edges, Geography};
use sg_core::search::Game;

fn graphs(nodes: usize, edges: usize) -> impl Strategy<Value = Vec<(usize, usize)>> {
    (vec((0..nodes, 0..nodes), 0..edges), any::<bool>()).prop_map(|(edges, bipartite)| {
        let join = |(a, b): (usize, usize)| if bipartite { (a & !1, b | 1) } else { (a, b) };
        edges.into_iter().map(join).collect()
    })
}

fn neighbours(edges: &[(usize, usize)], node: usize) -> impl Iterator<Item = usize> + '_ {
    edges.iter().filter(move |&&(a, b)| a == node || b == node).map(move |(a, b)| a ^ b ^ node)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_start_after_any_removals(edges in graphs(12, 24), removals in vec(0..12usize, 3)) {
        let mut walk = Game::new(|&(node, visited): &(usize, u32), moves| {
            let visited = visited | 1 << node;
            let unvisited = neighbours(&edges, node).filter(|next| visited >> next & 1 == 0);
            unvisited.for_each(|next| moves.labelled(next, [(next, visited)]));
        });
        let (mut game, mut removed) = (Geography::new(12, &edges), 0);
        for node in removals {
            for start in (0..12).filter(|start| removed >> start & 1 == 0) {
                let winning = walk.winning_moves(&[(start, removed)]).unwrap();
                prop_assert_eq!(game.is_win(start), !winning.is_empty());
                let found = winning.iter().any(|next| Some(next.label) == game.winning_move(start));
                prop_assert_eq!(found, game.is_win(start));
            }
            game.remove(node);
            removed |= 1 << node;
            prop_assert_eq!(game.winning_move(node), None);
        }
    }

    /// Graphs with nested blossoms are too large to search, but must obey the rule of the game.
    #[test]
    fn a_start_wins_exactly_if_a_move_leaves_a_loss(edges in graphs(80, 160), start in 0..80usize) {
        let rest: Vec<_> = edges.iter().copied().filter(|&(a, b)| a != start && b != start).collect();
        let (mut game, after) = (Geography::new(80, &edges), Geography::new(80, &rest));
        let winning: Vec<_> = neighbours(&edges, start).filter(|&next| next != start && !after.is_win(next)).collect();
        prop_assert_eq!(game.is_win(start), !winning.is_empty());
        prop_assert!(game.winning_move(start).iter().all(|next| winning.contains(next)));
        game.remove(start);
        prop_assert!((0..80).all(|node| game.is_win(node) == after.is_win(node)));
    }
}

/// On an odd board a rook's step loses from the corners' colour, and a king loses everywhere.
#[test]
fn large_boards() {
    let solve = |steps| Geography::new(317 * 317, &grid_edges(317, 317, steps, |_, _| true));
    let (rook, king) = (solve(&[(0, 1), (-1, 0)]), solve(&[(0, 1), (1, -1), (1, 0), (1, 1)]));
    assert!((0..317 * 317).all(|cell| rook.is_win(cell) == (cell % 2 == 1) && !king.is_win(cell)));
}

#[test]
fn nodes_have_any_integer_type() {
    let mut game = Geography::new(3, &[(0u32, 1), (1, 2)]);
    game.remove(0u32);
    assert_eq!((game.winning_move(1u32), game.winning_move(2usize)), (Some(2), Some(1)));
    let solve = |io: &mut sg_core::io::Io| {
        assert!(Geography::new(3, &io.edges(2)?).is_win(1));
        Ok(())
    };
    sg_core::io::run_on("1 2 2 3", solve).unwrap();
}

#[test]
fn a_node_outside_the_graph_is_refused() {
    assert_panics("the edge (2, 2) names a node outside", || Geography::new(2, &[(2, 2)]));
    let mut game = Geography::new(300, &[(0, 299)]);
    assert_panics("node 300 is outside the graph's nodes 0..300", || game.is_win(300));
    assert_panics("node -1 is outside", || game.winning_move(-1));
    assert_panics("node 300 is outside", || game.remove(300));
    assert_panics("node 299 does not fit", || game.winning_move(0u8));
}
