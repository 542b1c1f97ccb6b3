use crate::octal;
use sg_core::heap::Table;
use sg_core::search::{Game, Misere, Move};
use sg_core::{Cycle, Nimber};
use std::cell::Cell;
use std::hash::{Hash, Hasher};

#[test]
fn a_million_moves_fit_a_small_stack() {
    let solve = || {
        let mut game =
            Game::new(|&n: &u32, moves| n.checked_sub(1).into_iter().for_each(|n| moves.to(n)));
        let mut misere = Misere::new(|&n: &u32, moves| (n.max(1) - 1..n).for_each(|n| moves.to(n)));
        (game.value(&1_000_001), misere.is_win(&1_000_001))
    };
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), (Ok(Nimber(1)), Ok(false)));
}

#[test]
fn a_cycle_is_named_and_leaves_the_game_usable() {
    let mut game = Game::new(|&n: &u32, moves| match n {
        0 => {}
        7 => moves.split([1, 9]),
        _ => moves.to(n - 1),
    });
    for _ in 0..2 {
        assert_eq!(game.value(&20), Err(Cycle { position: 9 }));
        assert_eq!(game.value(&8), Err(Cycle { position: 8 }));
        assert_eq!(game.value(&5), Ok(Nimber(1)));
    }
    let cycle = game.winning_moves(&[1, 7]).unwrap_err();
    assert_eq!(cycle.to_string(), "the moves form a cycle through position 7");
    assert!(Misere::new(|&n: &u32, moves| moves.to(n)).winning_moves(&1).is_err());
}

#[test]
fn each_position_is_expanded_once() {
    let mut calls = 0;
    let mut nim = Game::new(|&n: &u64, moves| {
        calls += 1;
        (0..n).rev().for_each(|less| moves.to(less));
    });
    assert_eq!(nim.sum_of(&[250, 20, 260]), Ok(Nimber(250 ^ 20 ^ 260)));
    drop(nim);
    assert_eq!(calls, 261);
}

/// A line of play with this many moves is more than the search keeps.
#[test]
fn a_position_whose_moves_were_dropped_is_expanded_at_most_three_times() {
    let mut calls = vec![0; 1201];
    let mut nim = Game::new(|&n: &usize, moves| {
        calls[n] += 1;
        moves.to_range((0..n).rev());
    });
    assert!((0..=1200).rev().all(|n| nim.value(&n) == Ok(Nimber(n as u64))));
    drop(nim);
    assert!((2..=3).contains(calls.iter().max().unwrap()), "{calls:?}");
}

#[test]
fn winning_moves_keep_their_order_and_labels() {
    let mut game = Game::new(|word: &String, moves| {
        for (at, letter) in word.char_indices() {
            let sides = [&word[..at], &word[at + 1..]];
            moves.labelled(
                letter,
                sides.iter().filter(|side| !side.is_empty()).map(|side| side.to_string()),
            );
        }
    });
    let found = game.winning_moves(&["ab".into(), "c".into()]).unwrap();
    let expected = [(0, 'a', vec!["b"]), (0, 'b', vec!["a"]), (1, 'c', vec![])];
    let expected = expected.map(|(index, label, leaves)| Move {
        index,
        label,
        leaves: leaves.into_iter().map(String::from).collect(),
    });
    assert_eq!(found, expected);
    assert_eq!(game.winning_moves(&["ab".into()]), Ok(vec![]));
}

#[test]
fn a_single_winning_move_leaves_later_moves_unsolved() {
    let mut seen = Vec::new();
    let mut nim = Game::new(|&n: &u32, moves| {
        seen.push(n);
        moves.to_range(0..n);
    });
    let first = nim.winning_move(&[1000, 2]).unwrap();
    assert_eq!(first, Some(Move { index: 0, label: (), leaves: vec![2] }));
    assert_eq!(nim.winning_move(&[1, 4, 2]).unwrap().map(|found| found.index), Some(1));
    assert_eq!((nim.winning_move(&[1, 2, 3]), nim.winning_move(&[])), (Ok(None), Ok(None)));
    drop(nim);
    assert!(seen.iter().all(|&n| n <= 4 || n == 1000), "{seen:?}");
}

/// A key that counts how often the table compares it with another.
#[derive(Clone, Debug)]
struct Counted<'a, K>(K, &'a Cell<usize>);

impl<K: PartialEq> PartialEq for Counted<'_, K> {
    fn eq(&self, other: &Self) -> bool {
        self.1.set(self.1.get() + 1);
        self.0 == other.0
    }
}

impl<K: Eq> Eq for Counted<'_, K> {}

impl<K: Hash> Hash for Counted<'_, K> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

/// Solving a key without moves takes one comparison, and a few more by chance.
fn assert_few_comparisons<K: Clone + Eq + Hash>(keys: Vec<K>) {
    let (comparisons, count) = (Cell::new(0), keys.len());
    let mut game = Game::new(|_, moves| moves.to_range(None));
    assert!(keys.into_iter().all(|key| game.value(&Counted(key, &comparisons)).is_ok()));
    assert!(comparisons.get() < 2 * count, "{} comparisons of {count} keys", comparisons.get());
}

/// The keys come from inverting a typical unseeded hash, made of two multiplications, at outputs
/// that share their bucket and their tag.
#[test]
fn keys_prepared_against_a_fixed_hash_do_not_collide() {
    const FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
    let newton = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(FACTOR.wrapping_mul(x)));
    let inverse = (0..6).fold(1, newton);
    let key = |n: u64| {
        let mixed = (n << 24).rotate_right(20).wrapping_mul(inverse);
        (mixed ^ mixed >> 31 ^ mixed >> 62).wrapping_mul(inverse)
    };
    assert_few_comparisons((0..30_000).map(key).collect());
}

#[test]
fn keys_that_differ_in_far_apart_bits_do_not_collide() {
    assert_few_comparisons((0..1u64 << 16).map(|n| ((n / 256) << 54, (n % 256) << 18)).collect());
}

/// The "anti-SG" rule calls a position with a row worth more than 1 a win if its values do not cancel.
#[test]
fn misere_kayles_is_not_the_anti_sg_rule() {
    let mut normal = Table::of(octal("0.77"));
    assert!(normal.sum_of(&[1, 5]).is_win() && normal.value(5) > Nimber(1));
    let mut kayles = Misere::new(|&pins: &u32, moves| {
        let hits = (0..8).flat_map(|at| [1 << at, 3 << at]).filter(|hit| pins & hit == *hit);
        hits.for_each(|hit| moves.labelled(hit, pins ^ hit));
    });
    assert_eq!(kayles.is_win(&0b1011111), Ok(false));
    assert_eq!(kayles.winning_moves(&0b1011111), Ok(vec![]));
    let winning =
        [(1, 2), (2, 1)].map(|(label, left)| Move { index: 0, label, leaves: vec![left] });
    assert_eq!(kayles.winning_moves(&0b11).unwrap(), winning);
    assert_eq!(kayles.is_win(&0), Ok(true));
}
