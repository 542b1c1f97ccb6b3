//! The engine against a naive twin, on every kernel and with its thresholds lowered.

mod economy;
mod parts;

use super::{Crew, Engine, EngineError, Kernel, Stop, Tuning, Value};
use crate::heap::Octal;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use std::ops::ControlFlow;

/// The same cases on every run.
pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x5EED);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn usual() -> Tuning {
    Tuning::suited_to(Kernel::best())
}

/// Guesses wherever that is possible.
fn eager() -> Tuning {
    Tuning { rare_gap: 0, guess_mean: 1 << Value::BITS, ..usual() }
}

/// An octal game, or Grundy's game if there is no code.
#[derive(Clone, Debug)]
struct Rules(Option<Octal>);

impl Rules {
    fn named(name: &str) -> Rules {
        Rules((name != "grundy").then(|| Octal::parse(name).unwrap()))
    }

    /// Calls `reach` with the value of each move from the heap that follows `values`.
    fn each_option(&self, values: &[Value], mut reach: impl FnMut(Value)) {
        let digits = self.0.as_ref().map_or(&[4][..], Octal::digits);
        for (&digit, rest) in digits.iter().zip((0..=values.len()).rev()) {
            if digit & 1 != 0 && rest == 0 {
                reach(0);
            }
            if digit & 2 != 0 && rest > 0 {
                reach(values[rest]);
            }
            if digit & 4 != 0 {
                let unequal = usize::from(self.0.is_none());
                for part in 1..rest.saturating_sub(unequal) / 2 + 1 {
                    reach(values[part] ^ values[rest - part]);
                }
            }
        }
    }

    /// Extends `values` to `len` heaps by the definition.
    fn naive(&self, mut values: Vec<Value>, len: usize) -> Vec<Value> {
        let mut reached_from = vec![usize::MAX; 1 << Value::BITS];
        for heap in values.len()..len {
            self.each_option(&values, |value| reached_from[usize::from(value)] = heap);
            values.push(reached_from.iter().position(|&from| from != heap).unwrap() as Value);
        }
        values
    }

    /// An engine that goes on from `start`, whatever that holds, and stops at no period.
    fn engine(&self, kernel: Kernel, tuning: Tuning, threads: usize, start: &[Value]) -> Engine {
        let mut engine = self.0.as_ref().map_or_else(Engine::grundys_game, Engine::octal);
        (engine.setup.kernel, engine.setup.tuning) = (kernel, tuning);
        engine.crew = Crew::new(threads);
        (engine.values, engine.watch) = (start.to_vec(), None);
        engine
    }
}

fn assert_same(engine: &Engine, expected: &[Value], rules: &Rules) {
    let wrong = engine.values.iter().zip(expected).position(|(found, right)| found != right);
    let setup = (engine.setup.kernel, engine.setup.tuning);
    assert_eq!((wrong, engine.values.len()), (None, expected.len()), "{:?} {:?}", rules, setup);
}

fn any_rules() -> impl Strategy<Value = Rules> {
    // Between them: masks with and without parity, one to three splitting digits, late rare heaps.
    const SPARSE: [&str; 12] = [
        "grundy", "0.104", "0.106", "0.324", "0.054", "0.167", "0.354", "0.454", "0.376", "0.127",
        "0.56", "0.644",
    ];
    let name = prop_oneof![
        4 => select(&SPARSE[..]).prop_map(String::from),
        4 => "[04]\\.[0-7]{1,5}",
        1 => "[04]\\.([0-7]0{0,30}){1,5}",
        1 => "0\\.[0-3]{0,200}[0-7]",
    ];
    name.prop_map(|name| Rules::named(&name))
}

prop_compose! {
    fn any_tuning()(
        slice in select(&[1 << 8, 1 << 16, 1 << 24][..]),
        thread_work in select(&[1 << 10, 1 << 18][..]),
        (block, least_depth, first_stretch) in (1..600usize, 1..40usize, 1..200usize),
        (rare_gap, least_chunk, learning) in (0..16usize, 1..1500usize, 0..2000usize),
        (reach, slide) in (1..2000usize, 0..600usize),
    ) -> Tuning {
        let guess_mean = eager().guess_mean;
        Tuning {
            slice, thread_work, block, least_depth, first_stretch, rare_gap, guess_mean, least_chunk,
            reach, slide, learning,
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_game_in_any_steps_equals_the_twin(
        rules in any_rules(),
        tuning in any_tuning(),
        threads in 1..4usize,
        steps in vec(prop_oneof![0..3usize, 0..1600usize], 1..7),
    ) {
        let expected = rules.naive(Vec::new(), steps.iter().sum::<usize>() + 1);
        for kernel in Kernel::all() {
            let mut engine = rules.engine(kernel, tuning, threads, &[]);
            let mut last = 0;
            for step in &steps {
                last += step;
                prop_assert_eq!(engine.extend(last), Ok(Stop::Reached));
                assert_same(&engine, &expected[..=last], &rules);
            }
        }
    }
}

/// An interruption leaves guesses waiting, which must not outlive a turn of the sieve.
#[test]
fn the_method_may_change_at_any_interruption() {
    let rules = Rules::named("0.354");
    let expected = rules.naive(Vec::new(), 6001);
    let mut engine = rules.engine(Kernel::best(), Tuning { thread_work: 1, ..eager() }, 2, &[]);
    for turn in 0.. {
        // A fresh crew never rests, so it always guesses ahead.
        engine.crew = Crew::new(2);
        let tuning = &mut engine.setup.tuning;
        (tuning.slice, tuning.least_chunk) = (1 << 14, 100);
        tuning.guess_mean = if turn % 3 == 0 { 0 } else { eager().guess_mean };
        if engine.extend_with(6000, &mut |_| ControlFlow::Break(())) == Ok(Stop::Reached) {
            break;
        }
        if turn % 5 == 0 && engine.values.len() < 6000 {
            let next = engine.values.len();
            assert_eq!((engine.extend(next), engine.values.len()), (Ok(Stop::Reached), next + 1));
        }
    }
    assert_same(&engine, &expected, &rules);
}

/// Values below `width` in no order, as no real game has them so early.
fn noise(width: usize) -> impl Iterator<Item = Value> {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    std::iter::repeat_with(move || (random.next_u32() as usize % width) as Value)
}

/// With so many heaps of random values below `width`, the splits reach every such value.
fn saturated(width: usize) -> Vec<Value> {
    noise(width).take(40 * width).collect()
}

/// The sieve would take many heaps to learn how deep it must mark in a saturated table.
fn deep(width: usize) -> Tuning {
    Tuning { least_depth: 7 * width, ..usual() }
}

#[test]
fn values_cross_every_width() {
    let rules = Rules::named("0.6");
    for width in (5..Value::BITS).map(|bits| 1 << bits) {
        let start = saturated(width);
        let expected = rules.naive(start.clone(), start.len() + 5);
        assert_eq!(usize::from(expected[start.len()]), width);
        for kernel in Kernel::all() {
            let mut engine = rules.engine(kernel, deep(width), 2, &start);
            engine.extend(expected.len() - 1).unwrap();
            assert_same(&engine, &expected, &rules);
        }
    }
}

#[test]
fn a_value_past_sixteen_bits_is_an_error() {
    let start = saturated(1 << Value::BITS);
    let rules = Rules::named("0.6");
    let mut engine = rules.engine(Kernel::best(), deep(1 << Value::BITS), 1, &start);
    for _ in 0..2 {
        let error = EngineError::ValueTooLarge { heap: start.len() };
        assert_eq!(engine.extend(usize::MAX), Err(error));
        assert_same(&engine, &start, &rules);
    }
}

#[test]
fn the_largest_value_of_sixteen_bits_is_no_error() {
    let nim = Rules::named(&format!("0.{}", "3".repeat(1 << Value::BITS)));
    let start: Vec<Value> = (0..Value::MAX).collect();
    let mut engine = nim.engine(Kernel::best(), usual(), 1, &start);
    let error = engine.extend(usize::MAX).unwrap_err();
    assert_eq!(error.to_string(), "the value of heap 65536 does not fit in 16 bits");
    assert_eq!(engine.values.last(), Some(&Value::MAX));
}

/// A table of random values below `width`. Half of the first heaps are rare, `rare` in all.
fn made_up(width: usize, rare: usize) -> Vec<Value> {
    let is_rare = |value: Value| (value & 0b11_0110).count_ones() % 2 == 0;
    let mut noise = noise(width);
    (0..14 * width)
        .map(|heap| heap < 2 * rare && heap % 4 >= 2)
        .map(|rare| noise.find(|&value| is_rare(value) == rare).unwrap())
        .collect()
}

/// Enough rare heaps drive the candidates through every tier and page, and more past the width.
#[test]
fn guesses_cross_every_width() {
    let tuning = Tuning { reach: 3000, slide: 100, ..eager() };
    for (name, splits) in [("grundy", 1), ("0.6", 1), ("4.36", 2), ("0.70000000000000000004", 2)] {
        let rules = Rules::named(name);
        for width in [64, 128, 256, 512, 1024] {
            let mut largest = 0;
            for rare in [5 * width / 2 / splits, 4 * width / splits] {
                let start = made_up(width, rare);
                let expected = rules.naive(start.clone(), start.len() + 150);
                largest = expected.iter().fold(largest, |most, &value| most.max(value));
                for kernel in Kernel::all() {
                    let mut engine = rules.engine(kernel, tuning, 1, &start);
                    engine.extend(start.len()).unwrap();
                    assert!(engine.speculation.is_some(), "{} at width {}", name, width);
                    engine.extend(expected.len() - 1).unwrap();
                    assert_same(&engine, &expected, &rules);
                }
            }
            assert!(usize::from(largest) >= width, "{} at width {}", name, width);
        }
    }
}

#[test]
#[ignore = "takes half a minute in release"]
fn exhaustive_three_digit_codes_equal_the_twin() {
    let low = Tuning { reach: 512, slide: 0, learning: 0, ..eager() };
    let check = |first_digit: u8| {
        for digits in 0..0o1000 {
            let rules = Rules::named(&format!("{}.{:03o}", first_digit, digits));
            let expected = rules.naive(Vec::new(), 8001);
            for kernel in Kernel::all() {
                for tuning in [usual(), low] {
                    let mut engine = rules.engine(kernel, tuning, 1, &[]);
                    engine.extend(8000).unwrap();
                    assert_same(&engine, &expected, &rules);
                }
            }
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| check(0));
        check(4);
    });
}

#[test]
#[ignore = "takes several seconds in release"]
fn exhaustive_kernels_and_methods_agree_on_long_runs() {
    let sieve_only = Tuning { guess_mean: 0, ..usual() };
    for name in ["grundy", "0.6", "0.142", "0.204", "0.364", "0.744", "0.376", "0.324"] {
        let rules = Rules::named(name);
        let mut sieve = rules.engine(Kernel::best(), sieve_only, 1, &[]);
        sieve.extend(200_000).unwrap();
        for kernel in Kernel::all() {
            let mut engine = rules.engine(kernel, eager(), 2, &[]);
            engine.extend(200_000).unwrap();
            assert_same(&engine, &sieve.values, &rules);
        }
    }
}
