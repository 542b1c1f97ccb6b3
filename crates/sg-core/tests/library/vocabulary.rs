//! Every kind of move, in every solver of Grundy values, against the definition.

use crate::seeded;
use proptest::prelude::*;
use sg_core::prelude::*;
use sg_core::search::{Move, Moves, SumReceiver};

/// Each number says how far below the heap a part is.
#[derive(Clone, Debug)]
enum Kind {
    To(usize),
    Range(usize, usize),
    EverySecond(usize),
    Split(Vec<usize>),
    Cut(usize),
    /// A move to the sum of two earlier values and a constant.
    Computed(usize, usize, u64),
    /// Moves to all values below this, most of which no heap has.
    Values(u64),
    /// A move that is allowed only if the first heap loses.
    Guarded(usize, usize),
}

fn any_rules() -> impl Strategy<Value = Vec<Vec<Kind>>> {
    let below = || 1..5usize;
    let kind = prop_oneof![
        20 => below().prop_map(Kind::To),
        9 => (0..90usize, 0..5usize).prop_map(|(from, to)| Kind::Range(from, to)),
        9 => (0..9usize).prop_map(Kind::EverySecond),
        9 => prop::collection::vec(below(), 0..4).prop_map(Kind::Split),
        9 => below().prop_map(Kind::Cut),
        9 => (below(), below(), prop_oneof![0..3u64, any::<u64>()]).prop_map(|(a, b, c)| Kind::Computed(a, b, c)),
        9 => (below(), below()).prop_map(|(a, b)| Kind::Guarded(a, b)),
    ];
    let rules = prop::collection::vec(prop::collection::vec(kind, 1..4), 6..500);
    (rules, any::<prop::sample::Index>(), prop_oneof![Just(0), 60..300u64]).prop_map(
        |(mut rules, at, end)| {
            at.get_mut(&mut rules).push(Kind::Values(end));
            rules[..5].iter_mut().for_each(Vec::clear);
            rules
        },
    )
}

fn list(kinds: &[Kind], n: usize, moves: &mut Moves<usize, (), impl SumReceiver<usize>>) {
    for kind in kinds {
        match *kind {
            Kind::To(a) => moves.to(n - a),
            Kind::Range(from, to) => moves.to_range(n.saturating_sub(from)..n - to),
            Kind::EverySecond(from) => moves.to_range((n.saturating_sub(from)..n).step_by(2)),
            Kind::Split(ref parts) => moves.split(parts.iter().map(|part| n - part)),
            Kind::Cut(a) => moves.split_anywhere(n - a),
            Kind::Computed(a, b, constant) => {
                let sum = moves.value(n - a) ^ moves.value(n - b);
                moves.to_value(sum ^ Nimber(constant));
            }
            Kind::Values(end) => (0..end).for_each(|value| moves.to_value(Nimber(value))),
            Kind::Guarded(a, b) if !moves.value(n - a).is_win() => moves.to(n - b),
            Kind::Guarded(..) => {}
        }
    }
}

/// The values of the moves from the heap that follows `g`.
fn options(kinds: &[Kind], g: &[u64]) -> Vec<u64> {
    let n = g.len();
    let of_kind = |kind: &Kind| match *kind {
        Kind::To(a) => vec![g[n - a]],
        Kind::Range(from, to) => (n.saturating_sub(from)..n - to).map(|heap| g[heap]).collect(),
        Kind::EverySecond(from) => g[n.saturating_sub(from)..].iter().copied().step_by(2).collect(),
        Kind::Split(ref parts) => vec![parts.iter().fold(0, |sum, part| sum ^ g[n - part])],
        Kind::Cut(a) => (1..=(n - a) / 2).map(|left| g[left] ^ g[n - a - left]).collect(),
        Kind::Computed(a, b, constant) => vec![g[n - a] ^ g[n - b] ^ constant],
        Kind::Values(end) => (0..end).collect(),
        Kind::Guarded(a, b) => (g[n - a] == 0).then_some(g[n - b]).into_iter().collect(),
    };
    kinds.iter().flat_map(of_kind).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 80, ..seeded() })]

    #[test]
    fn table_dense_and_game_follow_the_definition(rules in any_rules()) {
        let mut g = Vec::new();
        for kinds in &rules {
            let options = options(kinds, &g);
            g.push((0..).find(|value| !options.contains(value)).unwrap());
        }
        let mut table = Table::new(0, |n, moves| list(&rules[n], n, moves));
        let mut dense = Dense::new(g.len(), |n, moves| list(&rules[n], n, moves));
        let mut game = Game::new(|&n: &usize, moves| list(&rules[n], n, moves));
        // The first query lists the moves of a heap before any is solved.
        let last = g.len() - 1;
        let first = table.winning_move(&[last]);
        prop_assert_eq!(dense.winning_move(&[last]), Ok(first.clone()));
        prop_assert_eq!(game.winning_move(&[last]), Ok(first));
        for n in (0..g.len()).rev() {
            let value = Nimber(g[n]);
            prop_assert_eq!((table.value(n), dense.value(n), game.value(&n)), (value, Ok(value), Ok(value)));
            let winning = table.winning_moves(&[n]);
            prop_assert_eq!(winning.len(), options(&rules[n], &g[..n]).iter().filter(|&&it| it == 0).count());
            prop_assert_eq!(dense.winning_moves(&[n]), Ok(winning.clone()));
            prop_assert_eq!(game.winning_moves(&[n]), Ok(winning));
        }
    }
}

/// Checks that the five solvers find these winning moves from a heap of 5.
macro_rules! assert_winning_moves {
    (|$n:ident, $moves:ident| $rule:expr, $normal:expr, $misere:expr) => {
        assert_eq!(Table::new(5, |$n, $moves| $rule).winning_moves(&[5]), $normal);
        assert_eq!(Dense::new(6, |$n, $moves| $rule).winning_moves(&[5]).unwrap(), $normal);
        assert_eq!(Game::new(|&$n: &usize, $moves| $rule).winning_moves(&[5]).unwrap(), $normal);
        assert_eq!(WinLose::new(6, |$n, $moves| $rule).winning_moves(5).unwrap(), $normal);
        assert_eq!(WinLose::misere(6, |$n, $moves| $rule).winning_moves(5).unwrap(), $misere);
        assert_eq!(Misere::new(|&$n: &usize, $moves| $rule).winning_moves(&5).unwrap(), $misere);
    };
}

#[test]
fn ranges_and_labels_read_alike_in_the_solvers_of_winners() {
    fn only<L>(label: L, heap: usize) -> [Move<usize, L>; 1] {
        [Move { index: 0, label, leaves: vec![heap] }]
    }
    assert_winning_moves!(|_n, moves| moves.to_range(..), only((), 0), only((), 1));
    assert_winning_moves!(|n, moves| moves.to_range(..n), only((), 0), only((), 1));
    assert_winning_moves!(
        |n, moves| moves.to_range(n.saturating_sub(2)..),
        only((), 3),
        only((), 4)
    );
    assert_winning_moves!(
        |n, moves| moves.to_range((0..n).rev().take(2)),
        only((), 3),
        only((), 4)
    );
    let takes = |n: usize| 1..=n.min(2);
    assert_winning_moves!(
        |n, moves| takes(n).for_each(|take| moves.labelled(take, [n - take])),
        only(2, 3),
        only(1, 4)
    );
    assert_winning_moves!(
        |n, moves| takes(n).for_each(|take| moves.labelled(take, n - take)),
        only(2, 3),
        only(1, 4)
    );
}
