//! Single phases of the engine against their definitions. The whole can hide a fault in one, since
//! the sieve takes over wherever guessing fails.

use super::{always_guessing, default_tuning, random_values, random_with_rare, Naive};
use crate::engine::heaps::Heaps;
use crate::engine::mask::Mask;
use crate::engine::speculate::check::Checker;
use crate::engine::speculate::guess::Guesser;
use crate::engine::{Kernel, Tuning, Value};

/// The state of an engine that holds `values`, and the mask that it chooses.
fn with_mask(naive: &Naive, kernel: Kernel, tuning: Tuning, values: &[Value]) -> (Heaps, Mask) {
    let mut engine = naive.engine(kernel, tuning, 1, values);
    engine.heaps.census.update(&engine.heaps.setup, values).unwrap();
    let mask = engine.heaps.census.mask().unwrap();
    (engine.heaps, mask)
}

/// The least value of one class that the heap after `values` cannot reach, or else `width`.
fn least_missing(naive: &Naive, values: &[Value], mask: Mask, common: bool, width: usize) -> usize {
    let mut reached = vec![false; width];
    naive.each_option(values, |value| reached[usize::from(value)] = true);
    let in_class = |value: usize| mask.is_common(values.len(), value as Value) == common;
    (0..width).find(|&value| !reached[value] && in_class(value)).unwrap_or(width)
}

#[test]
fn a_guess_is_the_least_common_value_out_of_reach() {
    const COUNT: usize = 70;
    let far_apart = format!("0.4{}4", "0".repeat(50));
    for (name, splits) in [("grundy", 1), ("4.36", 2), (&far_apart, 2)] {
        let naive = Naive::named(name);
        // So many rare heaps push some guesses to the later tiers and pages, but none past them.
        let sizes = [(64, 48), (256, 360), (1024, 2000)];
        for ((width, rare), kernel) in sizes.into_iter().zip(Kernel::all().into_iter().cycle()) {
            let mut values = random_with_rare(width, rare / splits);
            let (Heaps { setup, census, .. }, mask) =
                with_mask(&naive, kernel, default_tuning(), &values);
            let mut guesser = Guesser::new(&setup.rules, mask, width, &values).unwrap();
            assert_eq!(guesser.catch_up(&setup, &values, census.rare()), Ok(true));
            let mut guesses = Vec::new();
            guesser.guess(&setup, COUNT, &mut guesses).unwrap();
            assert_eq!(guesses.len(), COUNT, "{} at width {}", name, width);
            for guess in guesses {
                let expected = least_missing(&naive, &values, mask, true, width);
                assert_eq!(usize::from(guess), expected, "{} at width {}", name, width);
                values.push(guess);
            }
        }
    }
}

#[test]
fn a_check_stops_at_the_first_heap_that_lacks_a_witness() {
    const WIDTH: usize = 64;
    let tuning = Tuning { work_before_learning: 0, ..always_guessing() };
    for name in ["grundy", "0.354", "0.104", "0.106"] {
        let naive = Naive::named(name);
        let real = naive.extended(Vec::new(), 3000);
        let (Heaps { setup, .. }, mask) = with_mask(&naive, Kernel::best(), tuning, &real);
        // A short table lacks many witnesses, so many checks roll back after learning moves.
        let mut random = random_values(WIDTH);
        for _ in 0..3 {
            let mut checker = Checker::new(&setup, mask, WIDTH).unwrap();
            let mut values: Vec<Value> = random.by_ref().take(40).collect();
            while values.len() < 700 {
                let from = values.len();
                values.extend(random.by_ref().take(40));
                let lacks = |&heap: &usize| {
                    least_missing(&naive, &values[..heap], mask, false, WIDTH) < values[heap].into()
                };
                let wrong = (from..values.len()).find(lacks);
                let verdict = checker.check(&setup, &values, from);
                assert_eq!(verdict.found_wrong.then_some(verdict.correct_below), wrong, "{}", name);
                values.truncate(verdict.correct_below);
                values.extend(random.next());
            }
        }
    }
}

#[test]
fn the_rare_heaps_of_a_value_follow_their_parity() {
    let naive = Naive::named("0.106");
    let (_, mask) =
        with_mask(&naive, Kernel::best(), default_tuning(), &naive.extended(Vec::new(), 3000));
    assert!(!mask.keeps_class(1));
    for (value, heap) in (0..64).flat_map(|value| (0..64).map(move |heap| (value, heap))) {
        assert_eq!((mask.rare_pattern(value) >> heap) & 1 == 0, mask.is_common(heap, value));
    }
}

#[test]
fn splits_have_a_parity_only_if_all_agree() {
    let cases = [("4.4", None), ("0.04", Some(0)), ("0.404", Some(1)), ("0.044", None)];
    for (name, parity) in cases {
        let engine = Naive::named(name).engine(Kernel::best(), default_tuning(), 1, &[]);
        assert_eq!(engine.heaps.setup.rules.split_parity(), parity, "{}", name);
    }
}
