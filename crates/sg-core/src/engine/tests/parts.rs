//! Single parts of the engine against their definitions. The whole can hide a fault in one, since
//! the sieve takes over wherever guessing fails.

use super::{eager, made_up, noise, usual, Rules};
use crate::engine::candidates::Candidates;
use crate::engine::mask::Mask;
use crate::engine::witnesses::Witnesses;
use crate::engine::{Engine, Kernel, Tuning, Value};

/// An engine that holds `values` and has chosen a mask for them.
fn counted(rules: &Rules, kernel: Kernel, tuning: Tuning, values: &[Value]) -> (Engine, Mask) {
    let mut engine = rules.engine(kernel, tuning, 1, values);
    engine.census.update(&engine.setup, values).unwrap();
    let mask = engine.census.mask().unwrap();
    (engine, mask)
}

/// The least value of one class that the heap after `values` cannot reach, or else `width`.
fn least_missing(rules: &Rules, values: &[Value], mask: Mask, common: bool, width: usize) -> usize {
    let mut reached = vec![false; width];
    rules.each_option(values, |value| reached[usize::from(value)] = true);
    let in_class = |value: usize| mask.is_common(values.len(), value as Value) == common;
    (0..width).find(|&value| !reached[value] && in_class(value)).unwrap_or(width)
}

#[test]
fn a_guess_is_the_least_common_value_out_of_reach() {
    const COUNT: usize = 70;
    let far_apart = format!("0.4{}4", "0".repeat(50));
    for (name, splits) in [("grundy", 1), ("4.36", 2), (&far_apart, 2)] {
        let rules = Rules::named(name);
        // So many rare heaps push some guesses to the later tiers and pages, but none past them.
        let sizes = [(64, 48), (256, 360), (1024, 2000)];
        for ((width, rare), kernel) in sizes.into_iter().zip(Kernel::all().into_iter().cycle()) {
            let mut values = made_up(width, rare / splits);
            let (Engine { setup, census, .. }, mask) = counted(&rules, kernel, usual(), &values);
            let mut candidates = Candidates::new(&setup.game, mask, width, &values).unwrap();
            assert_eq!(candidates.catch_up(&setup, &values, census.rare()), Ok(true));
            let mut guesses = Vec::new();
            candidates.guess(&setup, COUNT, &mut guesses).unwrap();
            assert_eq!(guesses.len(), COUNT, "{} at width {}", name, width);
            for guess in guesses {
                let expected = least_missing(&rules, &values, mask, true, width);
                assert_eq!(usize::from(guess), expected, "{} at width {}", name, width);
                values.push(guess);
            }
        }
    }
}

#[test]
fn a_check_stops_at_the_first_heap_that_lacks_a_witness() {
    const WIDTH: usize = 64;
    let tuning = Tuning { learning: 0, ..eager() };
    for name in ["grundy", "0.354", "0.104", "0.106"] {
        let rules = Rules::named(name);
        let real = rules.naive(Vec::new(), 3000);
        let (Engine { setup, .. }, mask) = counted(&rules, Kernel::best(), tuning, &real);
        // A short table lacks many witnesses, and each refutation takes back some learned moves.
        let mut random = noise(WIDTH);
        for _ in 0..3 {
            let mut witnesses = Witnesses::new(&setup, mask, WIDTH).unwrap();
            let mut values: Vec<Value> = random.by_ref().take(40).collect();
            while values.len() < 700 {
                let from = values.len();
                values.extend(random.by_ref().take(40));
                let lacks = |&heap: &usize| {
                    least_missing(&rules, &values[..heap], mask, false, WIDTH) < values[heap].into()
                };
                let wrong = (from..values.len()).find(lacks);
                let verdict = witnesses.check(&setup, &values, from);
                assert_eq!(verdict.refuted.then_some(verdict.sound), wrong, "{}", name);
                values.truncate(verdict.sound);
                values.extend(random.next());
            }
        }
    }
}

#[test]
fn the_rare_heaps_of_a_value_follow_their_parity() {
    let rules = Rules::named("0.106");
    let (_, mask) = counted(&rules, Kernel::best(), usual(), &rules.naive(Vec::new(), 3000));
    assert!(!mask.keeps_class(1));
    for (value, heap) in (0..64).flat_map(|value| (0..64).map(move |heap| (value, heap))) {
        assert_eq!((mask.rare_heaps(value) >> heap) & 1 == 0, mask.is_common(heap, value));
    }
}

#[test]
fn splits_have_a_parity_only_if_all_agree() {
    let cases = [("4.4", None), ("0.04", Some(0)), ("0.404", Some(1)), ("0.044", None)];
    for (name, parity) in cases {
        let engine = Rules::named(name).engine(Kernel::best(), usual(), 1, &[]);
        assert_eq!(engine.setup.game.split_parity(), parity, "{}", name);
    }
}
