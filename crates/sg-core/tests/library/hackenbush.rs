//! Green Hackenbush against the general solver cutting edges.

use crate::panics::assert_panics;
use crate::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use sg_core::classic::hackenbush::{self, graph_value, winning_cut};
use sg_core::search::Game;
use sg_core::Nimber;

/// Those of the `standing` edges that are connected to `root`.
fn connected(root: usize, edges: &[(usize, usize)], standing: u32) -> u32 {
    let (mut nodes, mut kept) = (1u32 << root, 0);
    for at in (0..edges.len()).cycle().take(edges.len().pow(2)) {
        let ends = 1 << edges[at].0 | 1 << edges[at].1;
        if standing >> at & 1 == 1 && nodes & ends != 0 {
            (nodes, kept) = (nodes | ends, kept | 1 << at);
        }
    }
    kept
}

fn has_edge(node: usize, edges: &[(usize, usize)]) -> bool {
    edges.iter().any(|&(a, b)| a == node || b == node)
}

/// There is a winning cut exactly if the value is not 0, and it leaves the value 0.
fn check_cut(root: usize, mut edges: Vec<(usize, usize)>) {
    let cut = winning_cut(root, &edges);
    assert_eq!(cut.is_some(), graph_value(root, &edges).is_win());
    cut.map(|at| edges.remove(at));
    assert!(!has_edge(root, &edges) || graph_value(root, &edges) == Nimber::ZERO);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn hackenbush_trees(picks in prop::collection::vec(0..100usize, 0..10), turn in 0..11usize) {
        // Node v + 1 hangs on `parents[v]`. A position is the set of nodes that still stand.
        let parents: Vec<usize> = picks.iter().zip(1..).map(|(pick, node)| pick % node).collect();
        let mut game = Game::new(|&standing: &u32, moves| {
            for cut in (1..=parents.len()).filter(|node| standing >> node & 1 == 1) {
                let fall = |left: u32, (parent, node): (&usize, u32)| left & !((!left >> parent & 1) << node);
                moves.to(parents.iter().zip(1..).fold(standing ^ 1 << cut, fall));
            }
        });
        let name = |node: usize| (node + turn) % (parents.len() + 1);
        let edges: Vec<_> = parents.iter().zip(1..).map(|(&parent, node)| (name(node), name(parent))).collect();
        prop_assert_eq!(Ok(hackenbush::tree_value(name(0), &edges)), game.value(&u32::MAX));
    }

    #[test]
    fn any_graph(root in 0..3usize, edges in vec((0..7usize, 0..7usize), 0..10)) {
        prop_assume!(edges.is_empty() || has_edge(root, &edges));
        let mut game = Game::new(|&standing: &u32, moves| {
            for cut in (0..edges.len()).filter(|at| standing >> at & 1 == 1) {
                moves.to(connected(root, &edges, standing ^ 1 << cut));
            }
        });
        prop_assert_eq!(Ok(graph_value(root, &edges)), game.value(&connected(root, &edges, !0)));
        check_cut(root, edges);
    }

    /// A stalk at the root makes the value 1, which most often needs a cut on a cycle.
    #[test]
    fn cuts_on_long_cycles(
        backs in vec(prop_oneof![4 => Just(0usize), 1 => 0..8usize], 1..80),
        chords in vec((0..80usize, 0..80usize), 0..5),
    ) {
        let nodes = backs.len() + 1;
        let tree = backs.iter().enumerate().map(|(at, back)| (at.saturating_sub(*back), at + 1));
        let mut edges: Vec<_> = tree.chain(chords.iter().map(|(a, b)| (a % nodes, b % nodes))).collect();
        edges.push((nodes - 1, 0));
        check_cut(0, edges.clone());
        let height = (graph_value(0, &edges).0 ^ 1) as usize;
        edges.extend((0..height).map(|at| (if at == 0 { 0 } else { nodes + at - 1 }, nodes + at)));
        check_cut(0, edges);
    }
}

#[test]
fn a_long_path_and_a_long_cycle_need_no_stack() {
    let mut edges: Vec<_> = (0..200_000).map(|node| (node, node + 1)).collect();
    assert_eq!(graph_value(0, &edges), Nimber(200_000));
    edges.push((0, 200_000));
    assert_eq!(winning_cut(0, &edges), Some(100_000));
}

#[test]
fn what_is_not_a_tree_is_refused() {
    for edges in [&[(1, 1)][..], &[(0, 1), (1, 0)], &[(0, 0), (1, 2)], &[(1, 2), (2, 3), (3, 1)]] {
        assert_panics("do not form a tree: node", || hackenbush::tree_value(0, edges));
    }
    assert_panics("the edge (0, 2) names a node outside", || hackenbush::tree_value(0, &[(0, 2)]));
    assert_panics("node 1 is outside the graph's nodes 0..1", || hackenbush::tree_value(1, &[]));
}

#[test]
fn a_bare_root_is_refused_where_the_nodes_may_be_counted_wrongly() {
    assert_panics("the root 0 is on no edge", || graph_value(0, &[(1, 2), (2, 3)]));
    assert_panics("the root 4 is on no edge", || winning_cut(4, &[(1, 2), (2, 3)]));
    assert_panics("the root 1 is on no edge", || graph_value(1, &[(0, 2), (2, 3)]));
    assert_eq!((graph_value(1, &[(2, 3)]), winning_cut(1, &[(2, 3)])), (Nimber::ZERO, None));
    assert_eq!((graph_value(7, &[]), winning_cut(7, &[])), (Nimber::ZERO, None));
    assert_eq!(graph_value(0, &[(0, 0), (1, 2)]), Nimber(1));
}

#[test]
fn a_node_below_zero_is_refused() {
    assert_panics("the edge (0, -1) names", || graph_value(0, &[(0, -1)]));
    assert_panics("the edge (0, 4294967295) names", || winning_cut(0, &[(0, u32::MAX)]));
    assert_panics("is outside", || graph_value(usize::MAX, &[]));
}

#[test]
fn nodes_have_any_integer_type() {
    let path = [(0u32, 1), (1, 2)];
    assert_eq!([graph_value(0, &path), hackenbush::tree_value(0, &path)], [Nimber(2); 2]);
    let solve = |io: &mut sg_core::io::Io| {
        assert_eq!(hackenbush::tree_value(0, &io.edges(1)?), graph_value(0, &io.edges(1)?));
        assert_eq!(winning_cut(0, &io.edges(1)?), Some(0));
        Ok(())
    };
    sg_core::io::run_on("1 2 1 1 2 1", solve).unwrap();
}
