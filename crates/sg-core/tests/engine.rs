//! The engine as its callers see it: proofs, steps, threads, interruption and known results.

use sg_core::engine::{Engine, Stop};
use sg_core::heap::{GrundysGame, Octal, Table};
use sg_core::Nimber;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

fn engine(code: &str) -> Engine {
    Engine::octal(&Octal::parse(code).unwrap())
}

fn period(engine: &Engine) -> Option<(usize, usize)> {
    engine.period().map(|period| (period.preperiod(), period.length()))
}

/// Fletcher's checksum of heaps `0..=last` with 16-bit sums, which is what `ogsolve` prints.
fn checksum(engine: &Engine, last: usize) -> u32 {
    let (low, high) = (0..=last as u64).fold((0u16, 0u16), |(low, high), heap| {
        let low = low.wrapping_add(engine.value(heap).unwrap().0 as u16);
        (low, high.wrapping_add(low))
    });
    (u32::from(high) << 16) | u32::from(low)
}

fn assert_checksum(code: &str, last: usize, expected: u32) {
    let mut engine = engine(code);
    engine.extend(last).unwrap();
    assert_eq!(checksum(&engine, last), expected, "{} to {}", code, last);
}

#[test]
fn a_new_engine_knows_nothing() {
    let engine = engine("0.77");
    assert!(engine.values().is_empty());
    assert_eq!((engine.value(0), engine.period(), engine.periodic()), (None, None, None));
    assert_eq!(format!("{:?}", engine), "Engine { heaps: 0, period: None, .. }");
}

#[test]
fn a_proof_answers_for_every_heap() {
    let mut kayles = engine("0.77");
    assert_eq!(kayles.extend(usize::MAX), Ok(Stop::Proved));
    assert_eq!(kayles.extend(0), Ok(Stop::Proved));
    let expected = Octal::parse("0.77").unwrap().prove_period(1000).unwrap();
    for heap in [0, 70, 71, 10u64.pow(18), u64::MAX] {
        assert_eq!(kayles.value(heap), Some(expected.value(heap)));
    }
    assert_eq!(kayles.periodic(), Some(expected));
}

#[test]
fn every_short_code_is_proved_exactly_when_the_theorem_applies() {
    const LAST: usize = 500;
    for code in (0..0o1000).flat_map(|n| [format!("0.{:03o}", n), format!("4.{:03o}", n)]) {
        let octal = Octal::parse(&code).unwrap();
        let expected = octal.prove_period(LAST).ok();
        let mut at_once = Engine::octal(&octal);
        let stop = at_once.extend(LAST).unwrap();
        assert_eq!((stop == Stop::Proved, at_once.periodic()), (expected.is_some(), expected));

        if let Some((preperiod, length)) = period(&at_once) {
            let needed = 2 * (preperiod.max(1) + length) + octal.digits().len() - 1;
            let mut in_steps = Engine::octal(&octal);
            assert_eq!(in_steps.extend(needed - 2), Ok(Stop::Reached), "{}", code);
            assert_eq!(in_steps.extend(needed - 1), Ok(Stop::Proved), "{}", code);
        }
    }
}

#[test]
fn it_stops_at_the_heap_that_completes_a_long_proof() {
    for (code, preperiod, length, heaps) in [
        ("0.165", 5181, 1550, 13_465),
        ("0.127", 46_578, 4, 93_167),
        ("0.16", 105_351, 149_459, 509_622),
    ] {
        let mut engine = engine(code);
        assert_eq!(engine.extend(usize::MAX), Ok(Stop::Proved));
        assert_eq!((period(&engine), engine.values().len()), (Some((preperiod, length)), heaps));
    }
}

#[test]
fn a_long_move_is_not_mistaken_for_a_period() {
    // Take 1, 2 or 300: this looks like n mod 3 for 300 heaps.
    let mut engine = engine(&format!("0.33{}3", "0".repeat(297)));
    assert_eq!(engine.extend(299), Ok(Stop::Reached));
    assert_eq!(engine.extend(usize::MAX), Ok(Stop::Proved));
    assert_eq!(engine.period().unwrap().length(), 301);
}

#[test]
fn a_game_without_moves_is_all_zeros() {
    let mut engine = engine("0.0");
    assert_eq!(engine.extend(usize::MAX), Ok(Stop::Proved));
    assert_eq!((period(&engine), engine.value(u64::MAX)), (Some((0, 1)), Some(Nimber::ZERO)));
}

#[test]
fn codes_of_hundreds_of_digits_equal_the_table() {
    for code in [format!("0.{}", "7".repeat(300)), format!("4.{}", "0123456".repeat(40))] {
        let mut engine = engine(&code);
        engine.extend(700).unwrap();
        let mut table = Table::of(Octal::parse(&code).unwrap());
        assert!((0..=700).all(|heap| engine.value(heap as u64) == Some(table.value(heap))));
    }
}

#[test]
fn grundys_game_equals_the_table_and_is_never_proved() {
    let mut engine = Engine::grundys_game();
    let mut table = Table::of(GrundysGame);
    table.value(6000);
    assert_eq!(engine.extend(6000), Ok(Stop::Reached));
    assert!(engine.values().iter().eq(table.values().iter()));
    assert_eq!((engine.period(), engine.value(6001), engine.value(u64::MAX)), (None, None, None));
}

#[test]
fn threads_do_not_change_the_values() {
    for (code, last) in [("0.161", 40_000), ("0.007", 9000)] {
        let checksums = [1, 2, 1000].map(|threads| {
            let mut engine = engine(code);
            engine.set_threads(NonZeroUsize::new(threads).unwrap());
            engine.extend(last).unwrap();
            checksum(&engine, last)
        });
        assert_eq!(checksums, [checksums[0]; 3], "{}", code);
    }
}

#[test]
fn an_engine_that_is_interrupted_at_every_chance_still_arrives() {
    let mut engine = engine("0.127");
    let mut reports = Vec::new();
    loop {
        let stop = engine.extend_with(usize::MAX, &mut |known| {
            reports.push(known);
            ControlFlow::Break(())
        });
        assert_eq!(reports.last(), Some(&engine.values().len()));
        if stop != Ok(Stop::Interrupted) {
            break;
        }
    }
    assert!(reports.len() > 20 && reports.windows(2).all(|pair| pair[0] <= pair[1]));
    assert_eq!((period(&engine), checksum(&engine, 93_167)), (Some((46_578, 4)), 0x95B3_673D));
}

#[test]
fn a_game_that_needs_the_parity_of_the_heap_has_its_known_checksum() {
    assert_checksum("0.106", 1 << 20, 0xF3C6_0924);
}

#[test]
#[ignore = "takes several seconds in release"]
fn exhaustive_checksums() {
    assert_checksum("0.56", 653_569, 0x9731_9042);
    assert_checksum("0.161", 1 << 20, 0xE220_A7DE);
    assert_checksum("0.6", 1 << 20, 0x1369_632A);
    assert_checksum("0.007", 1 << 18, 0x8929_B47C);
    assert_checksum("0.164", 1 << 17, 0x779E_EAFB);
    assert_checksum("0.376", 4_536_507, 0xE920_E20B);
    assert_checksum("0.354", 20_126_200, 0x8326_F20C);
}

#[test]
#[ignore = "takes several seconds in release, and a gigabyte"]
fn exhaustive_periods() {
    for (code, last, preperiod, length) in [
        ("0.376", 4_536_507, 2_268_248, 4),
        ("0.354", usize::MAX, 10_061_916, 1180),
        ("0.454", 500_000_000, 160_949_019, 60_620_715),
    ] {
        let mut engine = engine(code);
        assert_eq!(engine.extend(last), Ok(Stop::Proved));
        assert_eq!(period(&engine), Some((preperiod, length)));
    }
}

#[test]
#[ignore = "takes several seconds in release"]
fn exhaustive_nim_runs_out_of_bits() {
    // Taking up to 65,536 is Nim for as far as the engine can go.
    let mut engine = engine(&format!("0.{}", "3".repeat(1 << 16)));
    let error = engine.extend(usize::MAX).unwrap_err();
    assert_eq!(error.to_string(), "the value of heap 65536 does not fit in 16 bits");
    assert!(engine.values().iter().eq((0..1 << 16).map(Nimber)));
}
