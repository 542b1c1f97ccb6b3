use crate::octal;
use sg_core::heap::Table;
use sg_core::search::{Game, Misere, Move};
use sg_core::{Cycle, Nimber};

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
    assert_eq!(nim.sum_of(&[50, 20, 60]), Ok(Nimber(50 ^ 20 ^ 60)));
    drop(nim);
    assert_eq!(calls, 61);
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
