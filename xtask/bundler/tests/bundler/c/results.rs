//! A C bundle prints what a native build of the same program prints.
//!
//! Each program takes its numbers from its input, so that rustc cannot work them out in advance.

use super::{assert_portable, example, native, translations};
use crate::support::{Program, C_COMPILERS};

fn assert_same_as_native(name: &str, input: &str) -> Vec<String> {
    let (native, sources) = (native(&example(name)).run(input), translations(&example(name)));
    assert!(native.status == Some(0) && !native.stdout.is_empty(), "{native:?}");
    for source in &sources {
        assert_portable(source);
        for compiler in C_COMPILERS {
            let run = Program::c(source, compiler).run(input);
            assert_eq!((&*run.stderr, run.status), ("", Some(0)), "{compiler}");
            let mut pairs = run.stdout.lines().zip(native.stdout.lines());
            assert_eq!(pairs.find(|(c, rust)| c != rust), None, "{compiler}");
            assert_eq!(run.stdout.len(), native.stdout.len(), "{compiler}");
        }
    }
    sources
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn integers() {
    let edges = [0, 1, 2, 7, 31, 32, 33, 63, 64, 127, 128, 255, 32768, 65535, 0x1234_5678_9ABC];
    let around = |bit: u32| [(1u64 << bit) - 1, 1 << bit, (1 << bit) + 1];
    let values = edges.into_iter().chain([31, 32, 63].into_iter().flat_map(around));
    let input: String = values.map(|value| format!("{value} {} ", value.wrapping_neg())).collect();
    assert_same_as_native("integers", &input);
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn usize_has_64_bits() {
    let input =
        "3 4  1000000 1000000  4294967296 4294967297  1000000000000000000 999999999999999989";
    assert_same_as_native("wide_usize", input);
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn floats() {
    let powers = [24, 31, 32, 52, 53, 63, 64].map(|exponent| 2f64.powi(exponent));
    let beside = powers.into_iter().flat_map(|power| [power.next_down(), power, power.next_up()]);
    let plain = [0.0, 0.25, 0.5, 1.0, 1.5, 2.5, 0.1, 3.0, 1e-40, 1e100, f64::INFINITY, f64::NAN];
    // Adding 2^52 rounds these wrongly on the x87 unit.
    let near_ties = [0.5f64.next_up(), 0.5f64.next_down(), 1.5f64.next_down(), 2.5f64.next_up()];
    // The x87 unit rounds twice, which spoils 1 plus the first, and the root of the second.
    let rounded_twice = [2f64.powi(-53).next_up(), 1f64.next_down()];
    let values = plain.into_iter().chain(rounded_twice).chain(near_ties).chain(beside);
    let values = values.flat_map(|value| [value, -value]);
    let input: String = values.map(|value| format!("{} ", value.to_bits())).collect();
    assert_same_as_native("floats", &input);
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn jump_tables_indirect_calls_and_recursion() {
    assert_same_as_native("control", "0 1 2 3 4 5 6 7 8 9 10 11 12 200 4294967295");
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn loads_stores_bulk_memory_and_the_allocator() {
    for source in assert_same_as_native("memory", "88172645463325252") {
        // Its filled statics have 210,000 bytes.
        assert!(source.len() < 40_000, "{}", source.len());
    }
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn maps_wide_integers_and_float_formatting() {
    assert_same_as_native("collections", "300 2463534242");
}

#[test]
#[ignore = "needs rust-src, gcc and g++ for 32 bits, tcc and MinGW"]
fn the_engine() {
    assert_same_as_native("engine", "0.156 20000 0.161 20000");
}

#[test]
#[ignore = "needs rust-src, gcc and MinGW"]
fn mathematical_functions_are_those_of_the_c_library() {
    let input =
        "9 3  1000 10  8 2  243 3  0.1 -0.7  1e-12 5  -27 2.5  536870912 2  0 1  1e308 2  1.25 1e300";
    let expected = native(&example("math")).run(input).stdout;
    for source in translations(&example("math")) {
        assert_portable(&source);
        let run = Program::c(&source, C_COMPILERS[0]).run(input);
        assert_eq!((&run.stdout, run.status), (&expected, Some(0)));

        // The stand-ins for what VC++ 2008 lacks are close, and exact where the result is whole.
        let printed = Program::c(&source, "gcc -D_MSC_VER=1500 -D_hypot=hypot").run(input).stdout;
        assert_eq!(printed.lines().count(), expected.lines().count());
        for (c, rust) in printed.lines().zip(expected.lines()).filter(|(c, rust)| c != rust) {
            let [c, rust] = [c, rust].map(|it| it.parse::<f64>().unwrap());
            let is_whole = rust.fract() == 0.0 && rust.abs() < 1e6;
            assert!((c / rust - 1.0).abs() < 2e-7 && !is_whole, "{c} for {rust}");
        }
    }
}

#[test]
#[ignore = "needs rust-src"]
fn the_text_is_the_same_on_every_run() {
    assert_eq!(translations(&example("control")), translations(&example("control")));
}
