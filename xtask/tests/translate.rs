//! The translation to C, against native runs of the same small Rust programs.
//!
//! Each program takes its numbers from its input, so that rustc cannot work them out in advance.

mod bundle_support;

use bundle_support::{assert_portable, fixture, solver, wasm_compilers, Program, Run, C_COMPILERS};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use xtask::bundle::{Bundler, Language};

/// The C bundle of a fixture from each rustc, or its error.
fn translations(name: &str) -> Vec<anyhow::Result<String>> {
    let solver = solver(name, fixture(&format!("translate/{name}.rs")));
    let bundlers = wasm_compilers().into_iter().map(|it| Bundler::new(Language::C, it.as_deref()));
    bundlers.map(|bundler| bundler.unwrap().source(&solver)).collect()
}

fn assert_same_as_native(name: &str, input: &str) {
    let solver = solver(name, fixture(&format!("translate/{name}.rs")));
    let rust = Bundler::new(Language::Rust, None).unwrap().source(&solver).unwrap();
    let native = Program::rust(&rust, Path::new("rustc"), &["-O", "--edition", "2021"]).run(input);
    assert!(native.status == Some(0) && !native.stdout.is_empty(), "{native:?}");
    for source in translations(name) {
        let source = source.unwrap();
        assert_portable(&source);
        for compiler in C_COMPILERS {
            let run = Program::c(&source, compiler).run(input);
            assert_eq!((&*run.stderr, run.status), ("", Some(0)), "{compiler}");
            let mut pairs = run.stdout.lines().zip(native.stdout.lines());
            assert_eq!(pairs.find(|(c, rust)| c != rust), None, "{compiler}");
            assert_eq!(run.stdout.len(), native.stdout.len(), "{compiler}");
        }
    }
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn integers() {
    let edges = [0, 1, 2, 7, 31, 32, 33, 63, 64, 127, 128, 255, 32768, 65535, 0x1234_5678_9ABC];
    let around = |bit: u32| [(1u64 << bit) - 1, 1 << bit, (1 << bit) + 1];
    let values = edges.into_iter().chain([31, 32, 63].into_iter().flat_map(around));
    let input: String = values.map(|value| format!("{value} {} ", value.wrapping_neg())).collect();
    assert_same_as_native("integers", &input);
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn floats() {
    let powers = [24, 31, 32, 52, 53, 63, 64].map(|exponent| 2f64.powi(exponent));
    let beside = powers.into_iter().flat_map(|power| [power.next_down(), power, power.next_up()]);
    let plain = [0.0, 0.25, 0.5, 1.0, 1.5, 2.5, 0.1, 3.0, 1e-40, 1e100, f64::INFINITY, f64::NAN];
    let values = plain.into_iter().chain(beside).flat_map(|value| [value, -value]);
    let input: String = values.map(|value| format!("{} ", value.to_bits())).collect();
    assert_same_as_native("floats", &input);
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn jump_tables_indirect_calls_and_recursion() {
    assert_same_as_native("control", "0 1 2 3 4 5 6 7 8 9 10 11 12 200 4294967295");
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn loads_stores_bulk_memory_and_the_allocator() {
    assert_same_as_native("memory", "88172645463325252");
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn maps_wide_integers_and_float_formatting() {
    assert_same_as_native("collections", "300 2463534242");
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target, gcc and g++ for 32 bits, tcc and MinGW"]
fn the_engine() {
    assert_same_as_native("engine", "0.156 20000 0.161 20000");
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target and gcc"]
fn every_way_to_fail_has_a_status_and_a_line() {
    for source in translations("failures") {
        let source = source.unwrap();
        assert!(!source.contains("the message of a panic"));
        let program = Program::c(&source, C_COMPILERS[0]);
        let failure = |why: &str, status| Run {
            stdout: String::new(),
            stderr: format!("error: {why}\n"),
            status: Some(status),
        };
        for way in ["1", "2", "3", "4"] {
            assert_eq!(program.run(way), failure("the program panicked or ran out of memory", 101));
        }
        assert_eq!(program.run("5"), failure("stack overflow", 101));
        assert_eq!(program.run("x"), failure("line 1: expected a way in 0..=6, found \"x\"", 2));
        if cfg!(target_os = "linux") {
            assert_broken_streams_are_handled(&program);
        }
    }
}

fn assert_broken_streams_are_handled(program: &Program) {
    let input = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&input, "6").unwrap();
    let run = |stdin: &Path, stdout: Stdio| {
        let mut command = Command::new(program.path());
        command.stdin(File::open(stdin).unwrap()).stdout(stdout).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(run(input.path(), Stdio::piped()), (0, String::new()));
    let full = File::create("/dev/full").unwrap();
    assert_eq!(run(input.path(), full.into()), (2, "error: cannot write the output\n".into()));
    let unreadable = run(Path::new("/"), Stdio::null());
    assert_eq!(unreadable, (2, "error: line 1: cannot read the input\n".into()));
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target and a C compiler"]
fn what_c_cannot_express_is_an_error() {
    let errors = |name| translations(name).into_iter().map(|it| format!("{:#}", it.unwrap_err()));
    for error in errors("vectors") {
        assert!(error.contains("cannot translate") && error.contains("add_lanes"), "{error}");
    }
    for error in errors("foreign") {
        assert!(error.contains("the foreign symbol `getpid`"), "{error}");
    }
    for error in errors("printing") {
        assert!(error.contains("printing.rs:4: `println!` prints nothing"), "{error}");
    }
}

#[test]
#[ignore = "needs rustc's wasm32-unknown-unknown target and a C compiler"]
fn the_text_is_the_same_on_every_run() {
    let texts = || translations("control").into_iter().map(Result::unwrap).collect::<Vec<_>>();
    assert_eq!(texts(), texts());
}
