//! What a C bundle cannot do is refused, at its line where it has one.

use super::example;
use crate::support::{solver, wasm_compilers};
use sg_bundle::{c_bundle, Solver};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

fn error(solver: &Solver, rustc: Option<&Path>) -> String {
    format!("{:#}", c_bundle(solver, rustc).unwrap_err())
}

/// A solver that has `statement` on line 3 of its module file `part.rs`.
fn solver_with(statement: &str, folder: &TempDir) -> Solver {
    let main = "mod part;\nfn main() { part::f(7); }";
    std::fs::write(folder.path().join("main.rs"), main).unwrap();
    let part = format!("#![allow(warnings)]\npub fn f(n: usize) -> usize {{\n{statement}\nn }}");
    std::fs::write(folder.path().join("part.rs"), part).unwrap();
    Solver { libraries: Vec::new(), ..solver("example", folder.path().join("main.rs")) }
}

#[test]
fn what_webassembly_lacks_is_refused_before_any_compiler_runs() {
    let folder = TempDir::new().unwrap();
    let no_threads = "a C bundle has no threads; for a large stack, call `io::run_with_stack`";
    for (statement, cause) in [
        ("std::thread::Builder::new().stack_size(n).spawn(|| ());", no_threads),
        ("use std::thread; thread::spawn(|| ());", no_threads),
        ("use std::thread::{self, scope};", no_threads),
        ("std::thread::sleep(Default::default());", "a C bundle has no clock"),
        ("std::time::Instant::now();", "a C bundle has no clock"),
        ("std::fs::File::open(\"input.txt\");", "a C bundle has no files"),
        ("println!();", "`println!` does not work in a C bundle; print with `writeln!(io"),
        ("std::io::stdin();", "`stdin()`"),
        ("use std::io::stdout as out;", "`stdout()`"),
        ("use std::process::{exit, id}; exit(0);", "`process::exit`"),
        ("std::process::exit(0);", "`process::exit`"),
    ] {
        let error = error(&solver_with(statement, &folder), Some(Path::new("no-such-rustc")));
        assert!(error.contains(&format!("part.rs:3: {cause}")), "{statement}: {error}");
    }
    let harmless = solver_with("let thread = std::thread::panicking();", &folder);
    assert_eq!(
        error(&harmless, Some(Path::new("no-such-rustc"))).split(':').next(),
        Some("cannot run no-such-rustc")
    );
}

#[test]
#[ignore = "needs rust-src"]
fn what_does_not_compile_for_webassembly_is_refused_at_its_line() {
    let folder = TempDir::new().unwrap();
    for rustc in wasm_compilers() {
        let error = error(&solver_with("use std::os::unix;", &folder), rustc.as_deref());
        assert!(error.contains("part.rs:3: unresolved import"), "{error}");
    }
}

#[test]
#[cfg(unix)]
fn a_toolchain_that_cannot_make_c_is_named_with_the_remedy() {
    let folder = TempDir::new().unwrap();
    let solver = solver_with("", &folder);
    for (version, remedy) in
        [("1.999.0", "run `rustup component add rust-src`"), ("1.63.0", "rustc 1.89 or later")]
    {
        let rustc = folder.path().join(version);
        // Another process writes it, since a file that this one has had open may be busy.
        let write = format!("printf '#!/bin/sh\necho rustc {version}' > \"$0\"; chmod +x \"$0\"");
        crate::support::succeed(Command::new("sh").args(["-c", &write]).arg(&rustc));
        let error = error(&solver, Some(&rustc));
        assert!(error.contains(version) && error.contains(remedy), "{error}");
    }
}

#[test]
#[ignore = "needs rust-src"]
fn what_c_cannot_express_is_an_error() {
    for rustc in wasm_compilers() {
        let vectors = error(&example("vectors"), rustc.as_deref());
        assert!(vectors.contains("cannot translate add_lanes"), "{vectors}");
        let foreign = error(&example("foreign"), rustc.as_deref());
        assert!(foreign.contains("the foreign symbol `getpid`"), "{foreign}");
    }
}

#[test]
#[ignore = "needs rust-src"]
fn the_excess_over_a_limit_is_exact_and_its_cause_is_named() {
    let Solver { main, libraries, .. } = example("math");
    let run = |limit: usize| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sg-bundle"));
        command.args(["--lang", "c", "--name", "math", "--limit", &limit.to_string()]);
        command
            .arg("--main")
            .arg(&main)
            .arg(format!("--library=sg_core={}", libraries[0].root.display()));
        command.args(wasm_compilers().remove(0).map(|it| format!("--rustc={}", it.display())));
        command.output().unwrap()
    };
    let over = run(1000);
    let size = String::from_utf8(over.stdout).unwrap().replace('\n', "\r\n").len();
    let error = String::from_utf8(over.stderr).unwrap();
    let start = format!("error: the bundle has {size} bytes with CRLF line ends, {}", size - 1000);
    assert!(error.starts_with(&start), "{error}");
    assert!(error.contains("static data") && error.contains("core::num::"), "{error}");
    let statuses = [over.status, run(size - 1).status, run(size).status].map(|it| it.code());
    assert_eq!(statuses, [Some(1), Some(1), Some(0)]);
}
