//! Solvers that use the standard streams beside `Io`.

use super::{compiled, Crates};

/// A solver with `first` on line 3 and `second` on line 4.
fn solver(first: &str, second: &str) -> Crates {
    Crates::of_sg_core(format!(
        "#![allow(warnings)] use sg_core::prelude::*; use std::io::Write; use std::process::*;
        fn solve(io: &mut Io) -> io::Result<()> {{
            {first}
            {second}
            Ok(())
        }}
        fn main() {{ io::run(solve) }}"
    ))
}

#[test]
fn a_stream_that_is_used_in_both_ways_is_refused_at_the_line_with_the_remedy() {
    let (print, leave, read) = ("`writeln!(io, ...)`", "`return Ok(())`", "`io.next()?`");
    for (through_io, through_std, name, remedy) in [
        ("io.println(1);", "println!();", "println!", print),
        ("let out = io; writeln!(out);", "std::print!(\"a\");", "print!", print),
        ("io::Print::print_to(1, io);", "std::io::stdout().flush()?;", "stdout()", print),
        ("io.answer(true, \"a\", \"b\");", "use std::io::stdout as out;", "stdout()", print),
        ("io.print(1);", "std::process::exit(0);", "process::exit", leave),
        ("io.println_all([1]);", "exit(0);", "process::exit", leave),
        ("io.print(1);", "let quit = std::process::exit;", "process::exit", leave),
        ("let n: u8 = io.next()?;", "std::io::stdin().lines();", "stdin()", read),
        ("Io::has_more(io)?;", "std::fs::read(\"/dev/stdin\")?;", "\"/dev/stdin\"", read),
    ] {
        let error = solver(through_io, through_std).error();
        assert!(error.contains(&format!("main.rs:4: `{name}` could")), "{error}");
        assert!(error.contains(remedy) && error.ends_with("main.rs:3"), "{error}");
    }
}

#[test]
fn each_stream_may_be_used_in_either_way() {
    let through_io = "let n: u32 = io.next()?;";
    let through_std = "let n = std::io::stdin().lines().next().unwrap()?;";
    for (reads, prints) in [
        (through_io, "println!(\"{n}\"); exit(0);"),
        (through_io, "let mut out = std::io::stdout(); writeln!(out, \"{n}\")?;"),
        (through_io, "io.println(n); #[cfg(not(sg_bundle))] println!();"),
        (through_io, "use std::io::{stdin, stdout}; fn exit() {} io.println(n); exit();"),
        (through_io, "let exit = |n: u32| n; io.println(exit(n));"),
        (through_std, "io.println(n.trim());"),
    ] {
        let source = solver(reads, prints).bundle();
        assert_eq!(compiled(&source, "2021").run("7\n").stdout, "7\n", "{prints}");
    }
}
