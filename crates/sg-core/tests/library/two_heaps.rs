//! Euclid's game and generalised Wythoff against the general solver.

use crate::{seeded, tuples};
use proptest::prelude::*;
use sg_core::classic::euclid::{self, Ending};
use sg_core::classic::t_wythoff;
use sg_core::classic::wythoff::{self, Heaps};
use sg_core::search::Game;
use sg_core::Nimber;

fn square(side: u64) -> impl Iterator<Item = Heaps> {
    tuples(2, side).map(|sizes| Heaps(sizes[0], sizes[1]))
}

/// Heaps of every magnitude.
fn any_heap() -> impl Strategy<Value = u64> {
    prop_oneof![(any::<u64>(), 0..64u32).prop_map(|(n, by)| n >> by), u64::MAX - 3..=u64::MAX]
}

#[test]
fn euclids_game() {
    for (ending, least) in [(Ending::AtZero, 0), (Ending::AtEqual, 1)] {
        let mut game = Game::new(|&Heaps(a, b): &Heaps, moves| {
            if a > 0 && b > 0 {
                (least..b).filter(|to| (b - to) % a == 0).for_each(|to| moves.to(Heaps(a, to)));
                (least..a).filter(|to| (a - to) % b == 0).for_each(|to| moves.to(Heaps(to, b)));
            }
        });
        for heaps in square(60) {
            assert_eq!(Ok(euclid::value(heaps, ending)), game.value(&heaps));
            let first = game.winning_moves(&[heaps]).unwrap().first().map(|found| found.leaves[0]);
            assert_eq!(euclid::winning_move(heaps, ending), first);
            assert_eq!(euclid::is_win(heaps, ending), first.is_some());
        }
        for ends in tuples(4, 9) {
            let (first, second) = (ends[0]..=ends[1], ends[2]..=3 * ends[3]);
            let inside = first.clone().flat_map(|a| second.clone().map(move |b| Heaps(a, b)));
            let wins = inside.filter(|&heaps| euclid::is_win(heaps, ending)).count();
            assert_eq!(euclid::count_wins(first, second, ending), wins as u128);
        }
    }
}

/// Ratios of Fibonacci numbers come closest to φ. Each has one move, to the pair before.
#[test]
fn euclids_game_is_exact_to_the_end_of_u64() {
    let (mut heaps, mut wins) = (Heaps(1, 2), true);
    while let Some(next) = heaps.0.checked_add(heaps.1) {
        (heaps, wins) = (Heaps(heaps.1, next), !wins);
        assert_eq!(euclid::is_win(heaps, Ending::AtEqual), wins);
        assert_eq!(euclid::value(heaps, Ending::AtZero), Nimber(wins.into()));
    }
    let [at_zero, at_equal] = [Ending::AtZero, Ending::AtEqual]
        .map(|ending| euclid::count_wins(0..=u64::MAX, 0..=u64::MAX, ending));
    assert_eq!(at_zero - at_equal, u64::MAX.into());
}

#[test]
fn generalised_wythoff() {
    for t in [1, 2, 3, 7, u64::MAX] {
        let mut game = Game::new(|&Heaps(a, b): &Heaps, moves| {
            for (x, y) in (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y))).skip(1) {
                if x == 0 || y == 0 || x.abs_diff(y) < t {
                    moves.to(Heaps(a - x, b - y));
                }
            }
        });
        for heaps in square(26) {
            let winning = game.winning_moves(&[heaps]).unwrap();
            assert_eq!(t_wythoff::is_win(heaps, t), !winning.is_empty());
            match t_wythoff::winning_move(heaps, t) {
                Some(next) => assert!(winning.iter().any(|found| found.leaves == [next])),
                None => assert!(winning.is_empty()),
            }
        }
    }
    assert!(std::panic::catch_unwind(|| t_wythoff::is_win(Heaps(1, 1), 0)).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    /// With a first heap of n, the second wins up to ⌊n/φ⌋ and from ⌊nφ⌋ + 1.
    #[test]
    fn huge_rows_of_euclids_game(n in 1..1u64 << 62) {
        let losing = u128::from(n);
        prop_assert_eq!(euclid::count_wins(n..=n, 1..=u64::MAX, Ending::AtEqual), u128::from(u64::MAX) - losing);
    }

    #[test]
    fn t_of_one_is_wythoffs_game(n in any_heap()) {
        prop_assert_eq!(t_wythoff::pair(n, 1), wythoff::pair(n));
        prop_assert_eq!(t_wythoff::partner(n, 1), wythoff::partner(n));
    }

    #[test]
    fn huge_winning_moves_are_legal_and_reach_a_pair(a in any_heap(), b in any_heap(), t in any_heap()) {
        let t = t.max(1);
        let Heaps(c, d) = t_wythoff::winning_move(Heaps(a, b), t).unwrap_or(Heaps(a, b));
        prop_assert!(c == a || d == b || (a - c).abs_diff(b - d) < t);
        prop_assert!(c <= a && d <= b && !t_wythoff::is_win(Heaps(c, d), t));
        prop_assert_eq!(t_wythoff::pair(c.abs_diff(d) / t, t), Some(Heaps(c.min(d), c.max(d))));
    }
}
