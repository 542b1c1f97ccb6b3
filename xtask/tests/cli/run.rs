//! `run`.

use crate::scratch::{expect, Scratch, ECHO_MAIN};
#[cfg(unix)]
use crate::scratch::{repository, xtask, ECHO_MANIFEST};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn it_takes_a_case_a_file_or_standard_input() {
    let scratch = Scratch::with_cases(&[("a.in", "case\n"), ("a.out", "other\n"), ("g/b.in", "b")]);
    scratch.write("crates/echo-1/src/mine.txt", "file\n");
    scratch.write("typed", "typed\n");
    for (folder, arguments, expected) in [
        ("", "echo-1 a", "case\n"),
        ("", "crates/echo-1/ g/b.in", "b"),
        ("", "echo-1 crates/echo-1/src/mine.txt", "file\n"),
        ("", "testdata/echo-1/a.in", "case\n"),
        ("", "echo-1", "typed\n"),
        ("crates/echo-1", "", "typed\n"),
        ("crates/echo-1", "a", "case\n"),
        ("crates/echo-1/src", "mine.txt", "file\n"),
        ("testdata/echo-1", "-", "typed\n"),
    ] {
        let mut run = scratch.xtask(&format!("run {arguments}"));
        run.current_dir(scratch.path(folder))
            .stdin(std::fs::File::open(scratch.path("typed")).unwrap());
        let printed = expect(0, &mut run);
        assert_eq!([&printed.stdout, &printed.stderr], [expected, ""], "{arguments}");
    }
}

#[test]
fn what_is_missing_is_named() {
    let scratch = Scratch::with_cases(&[("sample-1.in", "")]);
    for (arguments, cause) in [
        ("run", "name a problem"),
        ("bundle", "name a problem"),
        ("run ecco-1", "did you mean `echo-1`?"),
        ("run echo-1 sample", "nor a case of echo-1; its nearest cases are sample-1"),
        ("run echo-1 sample-1 --checker true", "use verify"),
    ] {
        expect(2, &mut scratch.xtask(arguments)).shows(cause);
    }
}

#[test]
fn it_has_overflow_checks_and_the_features_that_are_asked_for() {
    let scratch = Scratch::with_cases(&[("a.in", "")]);
    scratch.set("[features]\nlocal = []");
    scratch.write(
        ECHO_MAIN,
        "fn main() { #[cfg(feature = \"local\")] eprintln!(\"debug\"); \
         print!(\"{}\", std::hint::black_box(255u8) + 1) }",
    );
    let printed = expect(1, &mut scratch.xtask("run echo-1 a"));
    printed.shows("attempt to add with overflow").shows("failed (exit status 101)");
    assert!(!printed.stderr.contains("debug"));
    expect(1, &mut scratch.xtask("run echo-1 a --features local")).shows("debug\n");
}

#[test]
fn both_streams_appear_before_the_input_ends() {
    let scratch = Scratch::with_cases(&[]);
    scratch.write(
        ECHO_MAIN,
        "fn main() { println!(\"out\"); eprintln!(\"err\"); std::io::stdin().lines().next(); }",
    );
    let mut run = scratch.xtask("run echo-1");
    let mut run =
        run.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = String::new();
    BufReader::new(run.stdout.take().unwrap()).read_line(&mut lines).unwrap();
    BufReader::new(run.stderr.take().unwrap()).read_line(&mut lines).unwrap();
    assert_eq!(lines, "out\nerr\n");
    run.stdin.take().unwrap().write_all(b"\n").unwrap();
    assert!(run.wait().unwrap().success());
}

#[test]
#[cfg(unix)]
fn it_has_the_problems_stack() {
    let scratch = Scratch::with_cases(&[("a.in", "deep")]);
    scratch.edit(ECHO_MANIFEST, "= 10000", "= 65536");
    expect(0, &mut scratch.xtask("run echo-1 a"));
    scratch.set("stack-limit-kib = 8192");
    expect(1, &mut scratch.xtask("run echo-1 a")).shows("has overflowed its stack");
}

#[test]
#[cfg(unix)]
fn your_own_program_needs_no_problem_and_ends_with_the_command() {
    let scratch = Scratch::with_cases(&[("a.in", "a")]);
    scratch.script("mine", "tr a A");
    scratch.write("text", "aa");
    assert_eq!(expect(0, &mut scratch.xtask("run echo-1 a --program mine")).stdout, "A");
    assert_eq!(expect(0, &mut scratch.xtask("run text --program mine")).stdout, "AA");
    scratch.script("mine", ": > started; exec sleep 600");
    let mut run = scratch.xtask("run --program mine");
    let run = run.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    sg_common::testing::eventually(|| scratch.path("started").exists());
    sg_common::testing::send_signal("TERM", &run);
    // The output ends only once the program has gone too.
    assert_eq!(run.wait_with_output().unwrap().status.code(), Some(130));
}

#[test]
#[cfg(unix)]
fn a_case_of_an_interactive_problem_goes_to_its_interactor() {
    expect(0, &mut xtask(repository(), "run abc-278g sample"))
        .shows("  interactor: ")
        .shows("accepts");
    let scratch = Scratch::with_cases(&[("a.in", "secret\n"), ("a.out", "question\n")]);
    scratch.script("asks", "cat \"$3\"; read reply; exit 1");
    scratch.script("mine", "read line; echo got $line >&2; echo reply");
    let printed = expect(1, &mut scratch.xtask("run echo-1 a --program mine --interactor asks"));
    assert_eq!(printed.stdout, "  interactor: question\n  program:    reply\n");
    printed.shows("got question\n").shows("WA echo-1");
}

#[test]
fn bundle_takes_the_problem_from_the_folder() {
    let scratch = Scratch::with_cases(&[("a.in", "a"), ("a.out", "a")]);
    expect(0, scratch.xtask("bundle").current_dir(scratch.path("crates/echo-1/src")))
        .shows("echo-1: 1 case passed");
}
