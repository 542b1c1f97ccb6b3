use crate::{numbers, octal, seeded, table};
use proptest::prelude::*;
use sg_core::heap::{Subtraction, Table};
use sg_core::period::{ObservedPeriod, Periodic};
use sg_core::Nimber;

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

proptest! {
    #![proptest_config(seeded())]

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
