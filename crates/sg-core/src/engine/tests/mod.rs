//! The engine against the definition, on every kernel and with its thresholds lowered.

mod phases;
mod work;

use super::{Engine, EngineError, Kernel, Prover, Stop, Threads, Tuning, Value};
use crate::heap::Octal;
use crate::period::prover::Sequence;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use std::ops::ControlFlow;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x5EED);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn default_tuning() -> Tuning {
    Tuning::suited_to(Kernel::best())
}

/// Guesses wherever that is possible.
fn always_guessing() -> Tuning {
    Tuning { rare_gap: 0, most_mean_to_guess: 1 << Value::BITS, ..default_tuning() }
}

/// An octal game, or Grundy's game if there is no code.
#[derive(Clone, Debug)]
struct Naive(Option<Octal>);

impl Naive {
    fn named(name: &str) -> Naive {
        Naive((name != "grundy").then(|| Octal::parse(name).unwrap()))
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
    fn extended(&self, mut values: Vec<Value>, len: usize) -> Vec<Value> {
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
        (engine.heaps.setup.kernel, engine.heaps.setup.tuning) = (kernel, tuning);
        engine.heaps.threads = Threads::new(threads);
        (engine.heaps.values, engine.prover) = (start.to_vec(), Prover::new(None));
        engine
    }
}

fn assert_same(engine: &Engine, expected: &[Value], naive: &Naive) {
    let wrong = engine.heaps.known().iter().zip(expected).position(|(found, right)| found != right);
    let setup = (engine.heaps.setup.kernel, engine.heaps.setup.tuning);
    assert_eq!(
        (wrong, engine.heaps.known().len()),
        (None, expected.len()),
        "{:?} {:?}",
        naive,
        setup
    );
}

fn any_game() -> impl Strategy<Value = Naive> {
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
    name.prop_map(|name| Naive::named(&name))
}

prop_compose! {
    fn any_tuning()(
        work_per_advance in select(&[1 << 8, 1 << 16, 1 << 24][..]),
        thread_work in select(&[1 << 10, 1 << 18][..]),
        (longest_batch, least_depth, first_scan_len) in (1..600usize, 1..40usize, 1..200usize),
        (rare_gap, least_chunk, work_before_learning) in (0..16usize, 1..1500usize, 0..2000usize),
        (probe_reach, window_slack, most_ahead) in (1..2000usize, 0..600usize, 0..200usize),
    ) -> Tuning {
        let most_mean_to_guess = always_guessing().most_mean_to_guess;
        Tuning {
            work_per_advance, thread_work, longest_batch, least_depth, first_scan_len, rare_gap,
            most_mean_to_guess, least_chunk, probe_reach, window_slack, work_before_learning,
            most_ahead,
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_game_in_any_steps_equals_the_definition(
        naive in any_game(),
        tuning in any_tuning(),
        threads in 1..4usize,
        steps in vec(prop_oneof![0..3usize, 0..1600usize], 1..7),
    ) {
        let expected = naive.extended(Vec::new(), steps.iter().sum::<usize>() + 1);
        for kernel in Kernel::all() {
            let mut engine = naive.engine(kernel, tuning, threads, &[]);
            let mut last = 0;
            for step in &steps {
                last += step;
                prop_assert_eq!(engine.extend(last), Ok(Stop::Reached));
                assert_same(&engine, &expected[..=last], &naive);
            }
        }
    }
}

/// An interruption leaves unchecked guesses, which must not be used once the sieve has run.
#[test]
fn the_method_may_change_at_any_interruption() {
    let naive = Naive::named("0.354");
    let expected = naive.extended(Vec::new(), 6001);
    let mut engine =
        naive.engine(Kernel::best(), Tuning { thread_work: 1, ..always_guessing() }, 2, &[]);
    for turn in 0.. {
        // New threads have lost no time yet, so the second one always guesses ahead.
        engine.heaps.threads = Threads::new(2);
        let tuning = &mut engine.heaps.setup.tuning;
        (tuning.work_per_advance, tuning.least_chunk) = (1 << 14, 100);
        tuning.most_mean_to_guess =
            if turn % 3 == 0 { 0 } else { always_guessing().most_mean_to_guess };
        if engine.extend_with(6000, &mut |_| ControlFlow::Break(())) == Ok(Stop::Reached) {
            break;
        }
        if turn % 5 == 0 && engine.heaps.known().len() < 6000 {
            let next = engine.heaps.known().len();
            assert_eq!(
                (engine.extend(next), engine.heaps.known().len()),
                (Ok(Stop::Reached), next + 1)
            );
        }
    }
    assert_same(&engine, &expected, &naive);
}

/// Values below `width` in no order, as no real game has them so early.
fn random_values(width: usize) -> impl Iterator<Item = Value> {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    std::iter::repeat_with(move || (random.next_u32() as usize % width) as Value)
}

/// With so many heaps of random values below `width`, the splits reach every such value.
fn random_reaching_all(width: usize) -> Vec<Value> {
    random_values(width).take(40 * width).collect()
}

/// The sieve would take many heaps to learn how deep it must mark after [`random_reaching_all`].
fn deep_marking(width: usize) -> Tuning {
    Tuning { least_depth: 7 * width, ..default_tuning() }
}

#[test]
fn values_cross_every_width() {
    let naive = Naive::named("0.6");
    for width in (5..Value::BITS).map(|bits| 1 << bits) {
        let start = random_reaching_all(width);
        let expected = naive.extended(start.clone(), start.len() + 5);
        assert_eq!(usize::from(expected[start.len()]), width);
        for kernel in Kernel::all() {
            let mut engine = naive.engine(kernel, deep_marking(width), 2, &start);
            engine.extend(expected.len() - 1).unwrap();
            assert_same(&engine, &expected, &naive);
        }
    }
}

#[test]
fn a_value_past_sixteen_bits_is_an_error() {
    let start = random_reaching_all(1 << Value::BITS);
    let naive = Naive::named("0.6");
    let mut engine = naive.engine(Kernel::best(), deep_marking(1 << Value::BITS), 1, &start);
    for _ in 0..2 {
        let error = EngineError::ValueTooLarge { heap: start.len() };
        assert_eq!(engine.extend(usize::MAX), Err(error));
        assert_same(&engine, &start, &naive);
    }
}

#[test]
fn the_largest_value_of_sixteen_bits_is_no_error() {
    let nim = Naive::named(&format!("0.{}", "3".repeat(1 << Value::BITS)));
    let start: Vec<Value> = (0..Value::MAX).collect();
    let mut engine = nim.engine(Kernel::best(), default_tuning(), 1, &start);
    assert_eq!(engine.extend(start.len() - 1), Ok(Stop::Reached));
    // This computes ahead as far as the error, which it must not report.
    assert_eq!(engine.extend(Value::MAX.into()), Ok(Stop::Reached));
    let error = engine.extend(usize::MAX).unwrap_err();
    assert_eq!(error.to_string(), "the value of heap 65536 does not fit in 16 bits");
    assert_eq!(engine.heaps.known().last(), Some(&Value::MAX));
}

/// A table of random values below `width`. Half of the first heaps are rare, `rare` in all.
fn random_with_rare(width: usize, rare: usize) -> Vec<Value> {
    let is_rare = |value: Value| (value & 0b11_0110).count_ones() % 2 == 0;
    let mut random_values = random_values(width);
    (0..14 * width)
        .map(|heap| heap < 2 * rare && heap % 4 >= 2)
        .map(|rare| random_values.find(|&value| is_rare(value) == rare).unwrap())
        .collect()
}

/// Enough rare heaps move the candidates through every tier and page, and more past the width.
#[test]
fn guesses_cross_every_width() {
    let tuning =
        Tuning { most_ahead: 0, probe_reach: 3000, window_slack: 100, ..always_guessing() };
    for (name, splits) in [("grundy", 1), ("0.6", 1), ("4.36", 2), ("0.70000000000000000004", 2)] {
        let naive = Naive::named(name);
        for width in [64, 128, 256, 512, 1024] {
            let mut largest = 0;
            for rare in [5 * width / 2 / splits, 4 * width / splits] {
                let start = random_with_rare(width, rare);
                let expected = naive.extended(start.clone(), start.len() + 150);
                largest = expected.iter().fold(largest, |most, &value| most.max(value));
                for kernel in Kernel::all() {
                    let mut engine = naive.engine(kernel, tuning, 1, &start);
                    engine.extend(start.len()).unwrap();
                    assert!(engine.heaps.speculation.is_some(), "{} at width {}", name, width);
                    engine.extend(expected.len() - 1).unwrap();
                    assert_same(&engine, &expected, &naive);
                }
            }
            assert!(usize::from(largest) >= width, "{} at width {}", name, width);
        }
    }
}

#[test]
#[ignore = "takes half a minute in release"]
fn exhaustive_three_digit_codes_equal_the_definition() {
    let low =
        Tuning { probe_reach: 512, window_slack: 0, work_before_learning: 0, ..always_guessing() };
    let check = |first_digit: u8| {
        for digits in 0..0o1000 {
            let naive = Naive::named(&format!("{}.{:03o}", first_digit, digits));
            let expected = naive.extended(Vec::new(), 8001);
            for kernel in Kernel::all() {
                for tuning in [default_tuning(), low] {
                    let mut engine = naive.engine(kernel, tuning, 1, &[]);
                    engine.extend(8000).unwrap();
                    assert_same(&engine, &expected, &naive);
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
    let sieve_only = Tuning { most_mean_to_guess: 0, ..default_tuning() };
    for name in ["grundy", "0.6", "0.142", "0.204", "0.364", "0.744", "0.376", "0.324"] {
        let naive = Naive::named(name);
        let mut sieve = naive.engine(Kernel::best(), sieve_only, 1, &[]);
        sieve.extend(200_000).unwrap();
        for kernel in Kernel::all() {
            let mut engine = naive.engine(kernel, always_guessing(), 2, &[]);
            engine.extend(200_000).unwrap();
            assert_same(&engine, sieve.heaps.known(), &naive);
        }
    }
}
