use crate::heap::octal_moves;
use crate::{numbers, octal, seeded, table};
use proptest::prelude::*;
use sg_core::engine::Engine;
use sg_core::heap::{GrundysGame, Subtraction, Table};
use sg_core::period::{ObservedPeriod, Periodic, PeriodicMove, Stop};
use sg_core::search::{Game, Move};
use sg_core::Nimber;
use std::ops::ControlFlow;

/// The proof must agree with a table far longer than it needed, and be the least in both numbers.
fn check(periodic: &Periodic, values: &[u64]) {
    assert!(values.iter().zip(0..).all(|(&value, heap)| periodic.value(heap) == Nimber(value)));
    let (start, length) = (periodic.period().preperiod(), periodic.period().length());
    assert!(start == 0 || values[start - 1] != values[start - 1 + length]);
    assert!((1..length).all(|shift| values[start + shift..][..length] != values[start..][..length]));
}

#[test]
fn every_early_proof_holds_much_further() {
    let mut proofs = 0;
    for code in (0..1024).map(|code| format!("{}.{:03o}", code / 512 * 4, code % 512)) {
        let mut short = Table::of(octal(&code));
        let first_proof = (0..100).find(|&last| {
            short.value(last);
            short.proved_period().is_some()
        });
        if let Some(last) = first_proof {
            let periodic = octal(&code).prove_period(last).unwrap();
            check(&periodic, &numbers(&table(octal(&code), 500)));
            let (period, longest_move) = (periodic.period(), octal(&code).digits().len() - 1);
            assert_eq!(last + 1, 2 * (period.preperiod().max(1) + period.length()) + longest_move);
            proofs += 1;
        }
    }
    assert!(proofs > 300, "{}", proofs);
}

/// From Winning Ways.
#[test]
fn published_periods() {
    for (code, preperiod, length) in [("0.77", 71, 12), ("0.137", 52, 34), ("0.156", 3479, 349)] {
        let period = octal(code).prove_period(10_000).unwrap().period();
        assert_eq!((period.preperiod(), period.length()), (preperiod, length));
    }
}

#[test]
fn a_proof_covers_the_longest_move_and_the_empty_heap() {
    let error = octal("0.004").prove_period(4).unwrap_err();
    assert_eq!(error.to_string(), "the heaps up to 4 prove no period");
    assert_eq!(Table::of(octal("0.004")).value(5), Nimber(1));
}

#[test]
fn a_late_move_is_not_overlooked() {
    let rule = Subtraction::new([1, 2, 300]).unwrap();
    let seen = table(rule.clone(), 299).observed_period().unwrap();
    assert_eq!(seen.to_string(), "observed period 3 from n = 0 to 299 (not proved)");
    assert!(rule.prove_period(299).is_err());
    assert_eq!(
        rule.prove_period(1000).unwrap().period().to_string(),
        "proved period 301 from n = 0"
    );
}

fn observed(values: &[u64]) -> Option<String> {
    let values: Vec<Nimber> = values.iter().copied().map(Nimber).collect();
    ObservedPeriod::find(values[..].into()).map(|period| period.to_string())
}

#[test]
fn an_observation_needs_evidence() {
    for values in
        [&[][..], &[0, 0, 0, 0], &[1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0], &[9, 8, 7, 6, 5, 4, 3]]
    {
        assert_eq!(observed(values), None, "{:?}", values);
    }
    assert_eq!(observed(&[u64::MAX - 2, u64::MAX - 1, u64::MAX, 0, 1, 2]), None);
    let expected = "observed period 1 from n = 5 to 11 (not proved)";
    assert_eq!(observed(&[1, 2, 4, 8, 5, 0, 0, 0, 0, 0, 0, 0]).unwrap(), expected);
    assert_eq!(observed(&[1, 2, 4, 8, 5, 7, 0, 0, 0, 0, 0, 0]), None);
    let expected = "observed period 1 with step +2 from n = 1 to 5 (not proved)";
    assert_eq!(observed(&[9, 0, 2, 4, 6, 8]).unwrap(), expected);
    assert_eq!(observed(&[9, 9, 2, 4, 6, 8]), None);
}

#[test]
fn a_histogram_can_cover_every_heap() {
    let parity = Subtraction::new([1]).unwrap().prove_period(10).unwrap();
    assert_eq!(parity.histogram(..), [1 << 63, 1 << 63]);
    assert_eq!(parity.histogram(u64::MAX..=u64::MAX), [0, 1]);
    assert_eq!(parity.value(u64::MAX), Nimber(1));
    assert_eq!(octal("0.0").prove_period(10).unwrap().histogram(..), [1 << 64]);
}

/// The single moves that `found` stands for, in the order of `Table::winning_moves`.
fn spelled_out(heaps: &[u64], found: Vec<PeriodicMove>) -> Vec<Move<usize>> {
    let mut moves = Vec::new();
    for PeriodicMove { index, take, leaves, repeats_every } in found {
        assert_eq!(take + leaves.iter().sum::<u64>(), heaps[index]);
        let shifted = |leaves: &Vec<u64>| {
            let step = repeats_every?;
            (leaves[0] + 2 * step <= leaves[1]).then(|| vec![leaves[0] + step, leaves[1] - step])
        };
        assert_eq!(shifted(&leaves).is_some(), repeats_every.is_some());
        let series = std::iter::successors(Some(leaves), shifted);
        moves.extend(series.map(|leaves| (index, take, leaves.len(), leaves)));
    }
    moves.sort();
    let narrow = |leaves: Vec<u64>| leaves.into_iter().map(|heap| heap as usize).collect();
    moves
        .into_iter()
        .map(|(index, .., leaves)| Move { index, label: (), leaves: narrow(leaves) })
        .collect()
}

#[test]
fn series_of_splits_are_the_winning_moves_of_a_table() {
    for code in ["0.77", "0.137", "4.3"] {
        let (periodic, mut table) =
            (octal(code).prove_period(1000).unwrap(), table(octal(code), 0));
        let mut series = 0;
        for heaps in (0..40).map(|small| [small, 7, 9995 + small]) {
            let found = periodic.winning_moves(&heaps);
            series += found.iter().filter(|it| it.repeats_every.is_some()).count();
            let expected = table.winning_moves(&heaps.map(|heap| heap as usize));
            assert_eq!(spelled_out(&heaps, found), expected, "{} {:?}", code, heaps);
        }
        assert!(series > 0, "{}", code);
    }
}

#[test]
fn the_largest_heap_has_winning_moves() {
    let kayles = octal("0.77").prove_period(1000).unwrap();
    let found = kayles.winning_moves(&[u64::MAX]);
    // Taking the middle pin leaves two equal rows.
    let reaches_the_middle = |it: &PeriodicMove| {
        it.take == 1 && it.repeats_every == Some(12) && (u64::MAX / 2 - it.leaves[0]) % 12 == 0
    };
    assert!(found.iter().any(reaches_the_middle));
    assert!(found.iter().all(|it| !kayles.sum_of(&it.leaves).is_win()));
}

#[test]
fn an_engine_without_a_period_has_winning_moves_within_its_values() {
    let (mut grundy, mut officers) = (Engine::grundys_game(), Engine::octal(&octal("0.6")));
    assert_eq!((grundy.extend(99), officers.extend(99)), (Ok(Stop::Reached), Ok(Stop::Reached)));
    for heaps in (0..100).map(|heap| [heap, 6]) {
        let ours = |engine: &Engine| spelled_out(&heaps, engine.winning_moves(&heaps).unwrap());
        let narrow = heaps.map(|heap| heap as usize);
        assert_eq!(ours(&grundy), Table::of(GrundysGame).winning_moves(&narrow));
        assert_eq!(ours(&officers), Table::of(octal("0.6")).winning_moves(&narrow));
    }
    assert_eq!(grundy.winning_moves(&[3, 100]), None);
}

#[test]
fn a_table_that_is_interrupted_at_every_chance_still_finds_its_period() {
    let mut table = Table::of(Subtraction::new([1, 2, 300]).unwrap());
    assert_eq!(table.extend_with(50, &mut |_| ControlFlow::Continue(())), Stop::Reached);
    assert_eq!((table.values().len(), table.periodic()), (51, None));
    let mut interruptions = 0;
    while table.extend_with(usize::MAX, &mut |_| ControlFlow::Break(())) == Stop::Interrupted {
        interruptions += 1;
    }
    assert!(interruptions > 1);
    assert_eq!(table.periodic().unwrap().period().length(), 301);
}

/// A search of so many heaps reports progress on its way.
#[test]
fn a_long_table_gets_on_however_soon_it_is_interrupted() {
    let mut table = Table::of(Subtraction::new([4_200_000]).unwrap());
    table.value(4_200_000);
    assert_eq!(table.extend_with(usize::MAX, &mut |_| ControlFlow::Break(())), Stop::Interrupted);
    assert!(table.values().len() > 4_200_001);
}

#[test]
fn games_with_the_same_values_are_equal() {
    let game = |amounts: &[usize]| Subtraction::new(amounts.to_vec()).unwrap().prove_period(99);
    assert_eq!(game(&[1]), game(&[1, 3]));
    assert_ne!(game(&[1]), game(&[1, 2]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn winning_moves_agree_with_the_general_solver(
        code in prop::sample::select(&["0.77", "0.137", "0.07", "4.3", "0.3033", "0.51", "0.15"][..]),
        heaps in prop::collection::vec(0..130usize, 0..4),
    ) {
        let rule = octal(code);
        let mut game = Game::new(|&heap: &usize, moves| {
            octal_moves(rule.digits(), heap).into_iter().for_each(|leaves| moves.split(leaves));
        });
        let expected = game.winning_moves(&heaps).unwrap();
        let wide: Vec<u64> = heaps.iter().map(|&heap| heap as u64).collect();
        let periodic = match code {
            "0.3033" => Subtraction::new([1, 3, 4]).unwrap().prove_period(1000).unwrap(),
            _ => rule.prove_period(1000).unwrap(),
        };
        prop_assert_eq!(Ok(periodic.sum_of(&wide)), game.sum_of(&heaps));
        prop_assert_eq!(spelled_out(&wide, periodic.winning_moves(&wide)), expected);
    }

    #[test]
    fn subtraction_proofs_hold(amounts in prop::collection::vec(1..16usize, 1..5)) {
        let rule = Subtraction::new(amounts).unwrap();
        check(&rule.prove_period(1000).unwrap(), &numbers(&table(rule, 3000)));
    }

    #[test]
    fn histograms_count_each_heap_once(from in 0..300u64, to in 0..300u64) {
        use std::ops::Bound::{Excluded, Included};
        let kayles = octal("0.77").prove_period(1000).unwrap();
        let count = |value| (from + 1..to + 1).filter(|&heap| kayles.value(heap).0 == value).count();
        let expected: Vec<u128> = (0..=8).map(|value| count(value) as u128).collect();
        prop_assert_eq!(&kayles.histogram(from + 1..to + 1), &expected);
        prop_assert_eq!(&kayles.histogram((Excluded(from), Included(to))), &expected);
    }
}
