//! Partisan numbers against playing the game out, and against their order of birth.

use crate::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use sg_core::partisan::Player::{self, Left, Right};
use sg_core::partisan::{Dyadic, Error, Moves, Partisan};
use sg_core::search::Game;

type Stalk = Vec<Player>;

fn cut_stalk(stalk: &Stalk, moves: &mut Moves<Stalk>) {
    stalk.iter().enumerate().for_each(|(at, &owner)| moves.to(owner, stalk[..at].to_vec()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn sums_of_stalks(stalks in vec(vec(prop_oneof![Just(Left), Just(Right)], 0..6), 0..4)) {
        let mut played = Game::new(|(mover, stalks): &(Player, Vec<Stalk>), moves| {
            for (index, stalk) in stalks.iter().enumerate() {
                for height in (0..stalk.len()).filter(|&height| stalk[height] == *mover) {
                    let mut left = stalks.clone();
                    left[index].truncate(height);
                    moves.labelled((index, height), [(mover.opponent(), left)]);
                }
            }
        });
        let mut game = Partisan::new(cut_stalk);
        for mover in [Left, Right] {
            let first = played.winning_moves(&[(mover, stalks.clone())]).unwrap().first().map(|found| found.label);
            prop_assert_eq!(game.sum_of(&stalks).unwrap().is_win(mover), first.is_some());
            let found = game.winning_move(mover, &stalks).unwrap();
            prop_assert_eq!(found.map(|found| (found.index, found.leaves[0].len())), first);
        }
    }
}

#[test]
fn the_simplest_number_has_the_least_denominator_and_then_the_least_size() {
    let mut by_simplicity: Vec<Dyadic> = (-64..=64).map(|n| Dyadic::new(n, 16)).collect();
    by_simplicity.sort_by_key(|number| (number.denominator(), number.numerator().abs()));
    let bounds = || (-24..=24).map(|n| Some(Dyadic::new(n, 8))).chain([None]);
    for (low, high) in bounds().flat_map(|low| bounds().map(move |high| (low, high))) {
        let fits = |n: &Dyadic| low.iter().all(|low| low < n) && high.iter().all(|high| n < high);
        assert_eq!(Dyadic::simplest_between(low, high), by_simplicity.iter().copied().find(fits));
    }
    assert_eq!(Dyadic::simplest_between(None, Some(i64::MIN.into())), None);
}

#[test]
fn arithmetic_is_exact_or_refused() {
    let mut sum = Dyadic::new(6, 16) - Dyadic::from(2);
    assert_eq!(format!("{} {:>3} {:?}", sum, Dyadic::ZERO, -sum * 8), "-13/8   0 13");
    let print = |io: &mut sg_core::io::Io| {
        io.print(sum);
        Ok(())
    };
    assert_eq!(sg_core::io::run_on("", print).unwrap(), "-13/8");
    sum += Dyadic::new(5, 8);
    assert_eq!((sum.numerator(), sum.denominator()), (-1, 1));
    assert!(std::panic::catch_unwind(|| Dyadic::new(1, 3)).is_err());
    assert!(std::panic::catch_unwind(|| Dyadic::from(i64::MAX) + Dyadic::from(1)).is_err());
}

/// In Cutcake, Left cuts a cake down and Right cuts it across.
#[test]
fn cutcake_has_its_known_values() {
    let mut cakes = Partisan::new(|&(rows, columns): &(i64, i64), moves| {
        (1..columns).for_each(|at| moves.split(Left, [(rows, at), (rows, columns - at)]));
        (1..rows).for_each(|at| moves.split(Right, [(at, columns), (rows - at, columns)]));
    });
    for (rows, columns) in (1..20i64).flat_map(|rows| (rows..20).map(move |long| (rows, long))) {
        let value = Dyadic::from((columns >> (63 - rows.leading_zeros())) - 1);
        assert_eq!(cakes.value(&(rows, columns)), Ok(value));
        assert_eq!(cakes.value(&(columns, rows)), Ok(-value));
    }
}

#[test]
fn errors_name_their_position_and_leave_the_game_usable() {
    let mut game = Partisan::new(|&position: &&str, moves| match position {
        "one" => moves.to(Left, "zero"),
        "star" => [Left, Right].into_iter().for_each(|player| moves.to(player, "zero")),
        "above star" => moves.to(Left, "star"),
        "loop" => moves.split(Right, ["one", "loop"]),
        _ => {}
    });
    for _ in 0..2 {
        assert_eq!(game.value(&"above star"), Err(Error::NotANumber("star")));
        assert_eq!(game.value(&"loop"), Err(Error::Cycle("loop")));
        assert_eq!(game.value(&"one"), Ok(Dyadic::from(1)));
    }
    assert_eq!(Error::NotANumber("star").to_string(), "position \"star\" is not a number");

    let mut stalks = Partisan::new(cut_stalk);
    let halved = |times: usize| [vec![Left], vec![Right; times]].concat();
    assert_eq!(stalks.value(&halved(64)), Ok(Dyadic::new(1, 1 << 64)));
    assert_eq!(stalks.value(&halved(70)), Err(Error::TooPrecise(halved(65))));
}

#[test]
fn a_long_play_needs_no_stack() {
    let mut game = Partisan::new(|&n: &i64, moves| {
        if n > 0 {
            moves.to(Right, n - 1);
        }
    });
    assert_eq!(game.value(&100_000), Ok(Dyadic::from(-100_000)));
}
