use crate::seeded;
use proptest::prelude::*;
use sg_core::classic::wythoff::{self, Heaps};
use sg_core::search::{Dense, Game, LosingSieve, Misere, WinLose};
use sg_core::{Cycle, Nimber};
use std::cell::Cell;

/// For each position, the parts that each of its moves leaves.
type Rules = Vec<Vec<Vec<usize>>>;

/// Moves go back by up to `reach`, so a short reach gives lines of play hundreds of moves long.
fn rules(parts: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Rules> {
    let moves = prop::collection::vec(prop::collection::vec(0..1000usize, parts), 1..4);
    (prop::collection::vec(moves, 1..600), 1..6usize).prop_map(|(mut rules, reach)| {
        rules[0].clear();
        for (from, moves) in rules.iter_mut().enumerate() {
            moves.iter_mut().flatten().for_each(|to| *to = from - 1 - *to % reach.min(from));
        }
        rules
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn dense_agrees_with_game(mut rules in rules(0..=3), back_edge in any::<Option<(u16, u16)>>()) {
        let size = rules.len();
        if let Some((from, to)) = back_edge {
            rules[from as usize % size].push(vec![to as usize % size]);
        }
        let list = |n: usize| rules[n].iter().map(|parts| parts.iter().copied()).enumerate();
        let mut game = Game::new(|&n, moves| list(n).for_each(|(k, to)| moves.labelled(k, to)));
        let mut dense = Dense::new(size, |n, moves| list(n).for_each(|(k, to)| moves.labelled(k, to)));
        for n in (0..size).rev().step_by(7) {
            prop_assert_eq!(dense.value(n), game.value(&n));
            let sum = [n, n / 2, n / 3];
            if let Ok(winning) = game.winning_moves(&sum) {
                prop_assert_eq!(dense.sum_of(&sum).unwrap().is_win(), !winning.is_empty());
                prop_assert_eq!(dense.winning_move(&sum), Ok(winning.first().cloned()));
                prop_assert_eq!(dense.winning_moves(&sum), Ok(winning));
            }
        }
    }

    #[test]
    fn win_lose_and_the_sieve_agree_with_game_and_misere(rules in rules(1..=1)) {
        let (size, next) = (rules.len(), |n: usize| rules[n].iter().map(|parts| parts[0]));
        let mut game = Game::new(|&n, moves| moves.to_range(next(n)));
        let mut misere = Misere::new(|&n, moves| moves.to_range(next(n)));
        let mut normal_bits = WinLose::new(size, |n, moves| moves.to_range(next(n)));
        let mut misere_bits = WinLose::misere(size, |n, moves| next(n).for_each(|to| moves.to(to)));
        let sieve = LosingSieve::new(size, |lost, moves| {
            let before = (lost..size.min(lost + 6)).filter(|&n| next(n).any(|to| to == lost));
            before.for_each(|n| moves.from(n));
        });
        for n in (0..size).rev() {
            prop_assert_eq!(normal_bits.is_win(n), game.value(&n).map(Nimber::is_win));
            prop_assert_eq!(normal_bits.is_win(n), Ok(sieve.is_win(n)));
            prop_assert_eq!(normal_bits.winning_moves(n), game.winning_moves(&[n]));
            prop_assert_eq!(misere_bits.is_win(n), misere.is_win(&n));
            prop_assert_eq!(misere_bits.winning_move(n), misere.winning_move(&n));
        }
        prop_assert!(sieve.losing().eq((0..size).filter(|&n| !sieve.is_win(n))));
    }
}

#[test]
fn large_values_survive_nested_calls() {
    // Every other move is to an unsolved position, which marks large values of its own.
    let mut nim = Dense::new([200, 3], |[a, b], moves| {
        moves.to_range((0..a).map(|a| [a, b]));
        moves.to_range((0..b).rev().map(|b| [a, b]));
    });
    for (a, b) in (0..200).rev().flat_map(|a| [(a, 2), (a, 1), (a, 0)]) {
        assert_eq!(nim.value([a, b]), Ok(Nimber((a ^ b) as u64)));
    }
    assert_eq!(nim.winning_move(&[[199, 0], [100, 0]]).unwrap().unwrap().leaves, [[100, 0]]);
}

/// Position k has the value 2^k, by a move to every sum of earlier ones.
#[test]
#[should_panic(expected = "too large for `Dense`")]
fn a_value_that_does_not_fit_is_refused() {
    let mut game = Dense::new(17, |k, moves| {
        (0..1 << k).for_each(|set: u32| moves.split((0..k).filter(|bit| set >> bit & 1 == 1)));
    });
    assert_eq!(game.value(15), Ok(Nimber(1 << 15)));
    game.value(16).unwrap();
}

#[test]
fn split_anywhere_is_the_loop_of_its_splits() {
    // Taking from the third number, as in Nim, raises some values past those of the fast path.
    for (least, taken, symmetric) in [(1, 0, false), (2, 0, true), (3, 0, false), (2, 40, false)] {
        let sizes = if symmetric { [30; 3] } else { [30, 25, 41] };
        let axes = if symmetric { 3 } else { 2 };
        let nim = |[a, b, c]: [usize; 3]| (0..c.min(taken)).map(move |c| [a, b, c]);
        let mut looped = Dense::new(sizes, |whole, moves| {
            for axis in 0..axes {
                for cut in least..=whole[axis] / 2 {
                    let (mut small, mut large) = (whole, whole);
                    (small[axis], large[axis]) = (cut, whole[axis] - cut);
                    moves.leave(&[small, large]);
                }
            }
            moves.to_range(nim(whole));
        });
        let mut fast = Dense::new(sizes, |whole, moves| {
            (0..axes).for_each(|axis| moves.split_anywhere(whole, axis, least));
            moves.to_range(nim(whole));
        });
        if symmetric {
            fast = fast.symmetric();
        }
        for (a, b) in (0..30).rev().flat_map(|a| (0..25).map(move |b| (a, b))) {
            let position = [a, b, if symmetric { 7 } else { taken }];
            assert_eq!(fast.value(position), looped.value(position), "{position:?}");
            assert_eq!(fast.winning_moves(&[position]), looped.winning_moves(&[position]));
        }
    }
}

#[test]
fn split_anywhere_works_past_the_depth_limit() {
    let mut strips = Dense::new([1501], |n, moves| moves.split_anywhere(n, 0, 2));
    let mut game = Game::new(|&n: &usize, moves| (2..=n / 2).for_each(|a| moves.split([a, n - a])));
    assert_eq!(strips.value([1500]).unwrap(), game.value(&1500).unwrap());
    let mut chain = Dense::new([400, 9], |[n, k], moves| {
        moves.to_range(n.checked_sub(1).map(|n| [n, k]));
        moves.split_anywhere([n, k], 1, 1);
    });
    let mut game = Game::new(|&[n, k]: &[usize; 2], moves| {
        moves.to_range(n.checked_sub(1).map(|n| [n, k]));
        (1..=k / 2).for_each(|a| moves.leave(&[[n, a], [n, k - a]]));
    });
    (0..400).rev().for_each(|n| assert_eq!(chain.value([n, 8]), game.value(&[n, 8])));
}

#[test]
fn a_symmetric_game_solves_one_order_of_each_position() {
    let calls = Cell::new(0);
    let mut nim = WinLose::new([8; 3], |[a, b, c], moves| {
        calls.set(calls.get() + 1);
        moves.to_range((0..a).map(|a| [a, b, c]));
        moves.to_range((0..b).map(|b| [a, b, c]));
        moves.to_range((0..c).map(|c| [a, b, c]));
    })
    .symmetric();
    for [a, b, c] in (0..512).rev().map(|n| [n / 64, n / 8 % 8, n % 8]) {
        assert_eq!(nim.is_win([a, b, c]), Ok(a ^ b ^ c != 0));
    }
    // The check of symmetry runs the rule on 131 of the other orders.
    assert_eq!(calls.get(), 8 * 9 * 10 / 6 + 128 + 3);
}

#[test]
fn a_million_moves_fit_a_small_stack() {
    let solve = || {
        let mut dense = Dense::new(1_000_002, |n, moves| moves.to_range(n.checked_sub(1)));
        let mut bits = WinLose::misere(1_000_002, |n, moves| moves.to_range(n.checked_sub(1)));
        (dense.value(1_000_001), bits.is_win(1_000_001))
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), (Ok(Nimber(1)), Ok(false)));
}

/// Position [0, 0] has a move to the top of each of 50 long lines.
#[test]
fn the_rule_runs_once_on_short_lines_and_at_most_three_times_on_long_ones() {
    for (length, most) in [(100, 1), (1000, 3)] {
        let calls = vec![Cell::new(0); 51 * length];
        let mut star = Dense::new([51, length], |[line, n], moves| {
            calls[line * length + n].set(calls[line * length + n].get() + 1);
            match line {
                0 => moves.to_range((1..51).map(|line| [line, length - line])),
                _ => moves.to_range(n.checked_sub(1).map(|n| [line, n])),
            }
        });
        assert_eq!(star.value([0, 0]), Ok(Nimber(2)));
        assert_eq!(calls.iter().map(Cell::get).max(), Some(most));
    }
}

#[test]
fn win_lose_stops_at_a_winning_move_and_names_a_cycle_that_it_needs() {
    let mut game = WinLose::new(1000, |n, moves| match n {
        0 => {}
        1 => moves.to(999),
        2 => [0, 1].into_iter().for_each(|next| moves.to(next)),
        3 => moves.to(1),
        _ => moves.to(n - 1),
    });
    for _ in 0..2 {
        assert_eq!(game.is_win(500), Err(Cycle { position: 500 }));
        assert_eq!(game.is_win(2), Ok(true));
    }
}

#[test]
#[should_panic(expected = "position [0, 5] is out of bounds: it must be below the sizes [5, 5]")]
fn each_number_is_checked_even_if_the_index_would_fit() {
    Dense::new([5, 5], |_, moves| moves.to([0, 5])).value([4, 4]).unwrap();
}

#[test]
#[should_panic(expected = "position 8 is out of bounds")]
fn a_query_is_checked_too() {
    WinLose::new(8, |_, moves| moves.to(0)).winning_move(8).unwrap();
}

#[test]
#[should_panic(expected = "must lead to an earlier position")]
fn the_sieve_refuses_a_move_against_its_order() {
    LosingSieve::new(8, |lost, moves| moves.from(lost / 2));
}

#[test]
fn the_sieve_finds_wythoffs_pairs() {
    let sieve = LosingSieve::new([128, 70], |[a, b], moves| {
        let before = (1..128).flat_map(|take| [[a + take, b], [a, b + take], [a + take, b + take]]);
        before.for_each(|position| moves.from(position));
    });
    let positions = (0..128).flat_map(|a| (0..70).map(move |b| [a, b]));
    let losing = positions.filter(|&[a, b]| !wythoff::is_win(Heaps(a as u64, b as u64)));
    assert!(sieve.losing().eq(losing));
}

#[test]
fn a_rule_with_a_large_frame_fits_a_small_stack() {
    let solve = || {
        let mut game = Dense::new(1001, |n, moves| {
            let mut scratch = [0; 4000];
            scratch.iter_mut().skip(n % 7).for_each(|entry| *entry = n);
            moves.to_range(n.checked_sub(1));
            assert_eq!(scratch[n + 7], n);
        });
        game.value(999)
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), Ok(Nimber(1)));
}

#[test]
fn growing_values_do_not_start_a_long_line_again() {
    let calls = Cell::new(0);
    let mut nim = Dense::new(1101, |n, moves| {
        calls.set(calls.get() + 1);
        moves.to_range((0..n).rev());
    });
    assert_eq!(nim.value(1100), Ok(Nimber(1100)));
    assert!(calls.get() < 2 * 1100 + 20, "{}", calls.get());
}

/// The move to 900 would be needed only if the second long line did not win.
#[test]
fn win_lose_solves_no_move_after_a_long_line_that_wins() {
    let mut game = WinLose::new(1000, |n, moves| match n {
        999 => moves.to_range([201, 500, 900]),
        900 => panic!("a move after the first that wins was solved"),
        0 | 300 => {}
        _ => moves.to(n - 1),
    });
    assert_eq!(game.is_win(999), Ok(true));
}

#[test]
fn a_symmetric_position_may_have_thousands_of_orders() {
    let solve = || {
        WinLose::new([8; 8], |_, moves| moves.to_range(None))
            .symmetric()
            .is_win([0, 1, 2, 3, 4, 5, 6, 7])
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), Ok(false));
}
