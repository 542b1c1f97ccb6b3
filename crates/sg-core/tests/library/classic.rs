//! Each closed form against the general solver playing its rules.

use crate::panics::assert_panics;
use crate::{seeded, tuples};
use proptest::prelude::*;
use sg_core::classic::wythoff::{self, Heaps};
use sg_core::classic::{
    euclid, fibonacci, k_dynamic, misere_nim, moore, nim, staircase, t_wythoff,
};
use sg_core::search::{Game, Misere};
use sg_core::Nimber;

/// Every move of Nim, with the heaps that it leaves.
fn nim_moves(heaps: &[u64]) -> impl Iterator<Item = (nim::Move, Vec<u64>)> + '_ {
    let from = move |index: usize| (1..=heaps[index]).map(move |take| nim::Move { index, take });
    (0..heaps.len()).flat_map(from).map(move |taken| {
        let mut left = heaps.to_vec();
        left[taken.index] -= taken.take;
        (taken, left)
    })
}

#[test]
fn nim_in_both_kinds_of_play() {
    let mut normal = Game::new(|heaps: &Vec<u64>, moves| {
        nim_moves(heaps).for_each(|(taken, left)| moves.labelled(taken, [left]));
    });
    let mut misere = Misere::new(|heaps: &Vec<u64>, moves| {
        nim_moves(heaps).for_each(|(_, left)| moves.to(left));
    });
    for heaps in tuples(4, 6) {
        assert_eq!(Ok(nim::value(&heaps)), normal.value(&heaps));
        assert_eq!(Ok(misere_nim::is_win(&heaps)), misere.is_win(&heaps));
        let winning = normal.winning_moves(std::slice::from_ref(&heaps)).unwrap();
        assert!(nim::winning_moves(&heaps).eq(winning.iter().map(|found| found.label)));
        assert_eq!(nim::winning_move(&heaps), winning.first().map(|found| found.label));
        let first = nim_moves(&heaps).find(|(_, left)| misere.is_win(left) == Ok(false));
        assert_eq!(misere_nim::winning_move(&heaps), first.map(|(taken, _)| taken));
    }
}

#[test]
fn heaps_come_in_any_type_and_container() {
    let (sum, best) = (Nimber(2), nim::Move { index: 0, take: 2 });
    let sizes: Vec<usize> = vec![3, 4, 5];
    assert_eq!(nim::value(&sizes), sum);
    assert_eq!(nim::value(3..=5u8), sum);
    assert_eq!(nim::value([3u16, 4, 5].iter().rev()), sum);
    assert_eq!(nim::value(std::collections::BTreeSet::from([3u128, 4, 5])), sum);
    assert_eq!(nim::value([3, 4, 5].map(Nimber)), sum);
    assert_eq!(nim::value([u64::MAX]), Nimber(u64::MAX));
    assert!(nim::winning_moves("3 4 5".split(' ').flat_map(str::parse::<i64>)).eq([best]));
    assert!(
        nim::winning_moves(&sizes[..]).eq([best]) && nim::winning_moves(sizes.clone()).eq([best])
    );
    assert_eq!(staircase::value([3u32, 9, 1]), sum);
    assert_eq!(staircase::winning_move([3, 9, 1]), Some(best));
    assert!(misere_nim::is_win(&sizes) && !misere_nim::is_win([1]));
    assert!(moore::is_win([5, 5], 2) && !moore::is_win([5, 5], 1));
    assert!(misere_nim::is_win(0..0) && !moore::is_win(0..0, 1));
}

#[test]
fn misuse_is_reported_at_the_callers_line() {
    assert_panics("the negative size -1", || nim::value([-1]));
    assert_panics("the size 18446744073709551616", || nim::value([1u128 << 64]));
    assert_panics("the negative size -2", || nim::winning_moves([1, -2].iter()));
    assert_panics("the negative size -3", || staircase::winning_move([-3i64]));
    assert_panics("the negative size -4", || misere_nim::is_win([-4]));
    assert_panics("at least one heap", || moore::is_win([1], 0));
    assert_panics("k must be positive", || k_dynamic::KDynamic::new(0));
    assert_panics("t must be positive", || t_wythoff::winning_move(Heaps(1, 2), 0));
    let (wrapped, ending) = (2u64.wrapping_sub(3)..=2, euclid::Ending::AtZero);
    assert_panics("the heaps -1..=2 start below 0", || euclid::count_wins(1..=9, wrapped, ending));
}

#[test]
fn staircase_nim() {
    let mut game = Game::new(|steps: &Vec<u64>, moves| {
        for (taken, mut left) in nim_moves(steps) {
            left[..taken.index].last_mut().into_iter().for_each(|below| *below += taken.take);
            moves.labelled(taken, [left]);
        }
    });
    for steps in tuples(5, 3) {
        assert_eq!(Ok(staircase::value(steps.clone())), game.value(&steps));
        let winning = game.winning_moves(std::slice::from_ref(&steps)).unwrap();
        let expected = winning.iter().map(|found| found.label).find(|it| it.index % 2 == 0);
        assert_eq!(staircase::winning_move(&steps), expected);
        assert_eq!(expected.is_none(), winning.is_empty());
    }
}

#[test]
fn moores_nim() {
    for k in [1, 2, 3, usize::MAX] {
        let mut game = Game::new(|heaps: &Vec<u64>, moves| {
            for left in
                tuples(4, 4).filter(|left| left.iter().zip(heaps).all(|(new, old)| new <= old))
            {
                if (1..=k).contains(&left.iter().zip(heaps).filter(|(new, old)| new < old).count())
                {
                    moves.to(left);
                }
            }
        });
        for heaps in tuples(4, 4) {
            assert_eq!(moore::is_win(&heaps, k), game.value(&heaps).unwrap().is_win());
            let takes = moore::winning_move(&heaps, k);
            assert_eq!(takes.is_some(), moore::is_win(&heaps, k));
            let takes = takes.unwrap_or_default();
            assert!(takes.len() <= k && takes.iter().all(|taken| taken.take > 0));
            assert!(takes.windows(2).all(|pair| pair[0].index < pair[1].index));
            let mut left = heaps;
            takes.iter().for_each(|taken| left[taken.index] -= taken.take);
            assert_eq!(game.value(&left), Ok(Nimber::ZERO));
        }
    }
    assert!(moore::is_win([1u64 << 63], 2));
}

#[test]
fn fibonacci_nim() {
    let mut game = Game::new(|&(heap, limit): &(u64, u64), moves| {
        (1..=heap.min(limit)).for_each(|take| moves.labelled(take, [(heap - take, 2 * take)]));
    });
    for position in tuples(2, 100) {
        let winning = game.winning_moves(&[(position[0], position[1])]).unwrap();
        let least = winning.first().map(|found| found.label);
        assert_eq!(fibonacci::winning_take(position[0], position[1]), least);
    }
    let largest_fibonacci = 12_200_160_415_121_876_738;
    assert_eq!(fibonacci::winning_take(largest_fibonacci, largest_fibonacci - 1), None);
    assert_eq!(fibonacci::winning_take(largest_fibonacci + 8, u64::MAX), Some(8));
}

#[test]
fn wythoffs_game() {
    let mut game = Game::new(|&Heaps(a, b): &Heaps, moves| {
        (0..a).for_each(|less| moves.to(Heaps(less, b)));
        (0..b).for_each(|less| moves.to(Heaps(a, less)));
        (1..=a.min(b)).for_each(|take| moves.to(Heaps(a - take, b - take)));
    });
    for heaps in tuples(2, 50).map(|sizes| Heaps(sizes[0], sizes[1])) {
        let winning = game.winning_moves(&[heaps]).unwrap();
        assert_eq!(wythoff::is_win(heaps), !winning.is_empty());
        match wythoff::winning_move(heaps) {
            Some(next) => assert!(winning.iter().any(|found| found.leaves == [next])),
            None => assert!(winning.is_empty()),
        }
    }
}

/// a = ⌊kφ⌋ exactly if d = a - k has d (d + k) ≤ k² < (d + 1) (d + 1 + k).
fn check_wythoff_pair(k: u64) {
    let Heaps(a, b) = wythoff::pair(k).unwrap();
    let (d, k) = (u128::from(a - k), u128::from(k));
    assert!(d * (d + k) <= k * k && k * k < (d + 1) * (d + 1 + k), "{}", k);
    assert_eq!(
        (wythoff::partner(a), wythoff::partner(b), u128::from(b - a)),
        (Some(b), Some(a), k)
    );
}

/// Multiples of φ come closest to an integer at the Fibonacci numbers.
#[test]
fn wythoff_pairs_are_exact_to_the_end_of_u64() {
    let (mut k, mut next) = (1, 2);
    while k < 7_000_000_000_000_000_000 {
        (k - 1..=k + 1).for_each(check_wythoff_pair);
        (k, next) = (next, k + next);
    }
    check_wythoff_pair(7_046_029_254_386_353_130);
    assert_eq!(wythoff::pair(7_046_029_254_386_353_131), None);
    assert_eq!(wythoff::pair(u64::MAX), None);
    assert_eq!(wythoff::partner(u64::MAX), Some(11_400_714_819_323_198_485));
    assert_eq!(wythoff::partner(u64::MAX - 1), None);
    assert_eq!(wythoff::winning_move(Heaps(u64::MAX - 1, u64::MAX - 1)), Some(Heaps(0, 0)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn wythoff_pairs_are_exact(k in 0..7_000_000_000_000_000_000u64, shift in 0..64) {
        check_wythoff_pair(k >> shift);
    }
}
