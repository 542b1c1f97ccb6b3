//! The user's own programs: `--program`, `--brute` and `--generator`.

use crate::scratch::{expect, repository, snapshot, xtask, Scratch, ECHO_MANIFEST};
use sg_common::testing::{eventually, send_signal};
use std::process::{Command, Stdio};

#[test]
fn it_answers_only_the_statement_and_records_nothing() {
    let files = [("a.in", "a"), ("a.out", "A"), ("extra-b.in", ""), ("invalid-c.in", "")];
    let scratch = Scratch::with_cases(&files);
    scratch.script("mine", "tr a A");
    expect(0, &mut scratch.xtask("verify echo-1 --program mine"))
        .shows("2 skipped, outside the statement: extra-b, invalid-c")
        .shows("1 passed, 0 failed");
    scratch.write("testdata/echo-1/d.in", "");
    let before = scratch.tree("testdata");
    expect(1, &mut scratch.xtask("verify echo-1 --program mine")).shows("NEW echo-1/d");
    assert_eq!(scratch.tree("testdata"), before);
    expect(2, &mut scratch.xtask("verify echo-1 --program yours"))
        .shows("--program yours: No such file");
    expect(2, &mut xtask(repository(), "verify --program README.md")).shows("exactly one problem");
}

#[test]
fn it_is_compared_with_snapshots_as_judges_compare() {
    let scratch = Scratch::with_cases(&[("a.in", ""), ("a.snap", &snapshot("a\\n\nb\\n"))]);
    for (output, status) in
        [("a\\r\\nb\\r\\n", 0), ("a\\nb", 0), ("a\\n\\nb\\n", 1), ("a\\nc\\n", 1)]
    {
        scratch.script("mine", &format!("printf '{output}'"));
        expect(status, &mut scratch.xtask("verify echo-1 --program mine"));
    }
}

#[test]
fn it_may_be_a_command_line_or_a_source_file() {
    let scratch = Scratch::with_cases(&[("a.in", "20\n"), ("a.out", "40\n")]);
    scratch.edit(ECHO_MANIFEST, "= 10000", "= 65536");
    let verify = |status, program: &str| {
        expect(status, scratch.xtask("verify echo-1 --program").arg(program))
    };
    scratch.write("my sol.py", "import sys\r\nprint(int(input()) * int((sys.argv + [2])[1]))\r\n");
    scratch.write("sol.rs", "fn main() { println!(\"40\") }");
    scratch.write("sol.c", "#include <stdio.h>\nint main() { puts(\"40\"); }");
    scratch.write("factor.h", "#define FACTOR 2");
    scratch.write("sol.cpp", "#include <cstdio>\n#include \"factor.h\"\nint main() { std::printf(\"%d\", 20 * FACTOR); }");
    for program in
        ["my sol.py", "python3 'my sol.py'", "'my sol.py' 2", "sol.rs", "sol.c", "sol.cpp"]
    {
        verify(0, program);
    }
    let compiled = || {
        scratch
            .tree("built here/xtask")
            .into_keys()
            .map(|it| it.metadata().unwrap().modified().unwrap())
            .max()
    };
    let before = compiled();
    verify(0, "sol.cpp");
    assert_eq!(compiled(), before);
    scratch.write("factor.h", "#define FACTOR 3");
    verify(1, "sol.cpp").shows("+60");
    scratch
        .script("edits", "g++ \"$@\" && echo '#define FACTOR 4' > \"$(dirname \"$0\")/factor.h\"");
    for printed in ["+60", "+80"] {
        let mut verify = scratch.xtask("verify echo-1 --program sol.cpp");
        expect(1, verify.env("CXX", "./edits")).shows(printed);
    }
    scratch.write("factor.h", "");
    verify(2, "sol.cpp").shows("FACTOR");
    verify(1, "echo $((20 * 2))").shows("+$((20");
    verify(2, "factor.h").shows("not executable");
}

#[test]
fn time_is_cpu_time_with_the_wall_clock_behind_it() {
    let scratch = Scratch::with_cases(&[("a.in", ""), ("a.out", "")]);
    scratch.edit(ECHO_MANIFEST, "= 2000", "= 300");
    expect(0, scratch.xtask("verify echo-1 --program").arg("sleep 0.4"));
    expect(1, scratch.xtask("verify echo-1 --program").arg("sleep 600"))
        .shows("TLE")
        .shows("wall clock");
}

#[test]
fn no_signal_leaves_a_process_behind() {
    let scratch = Scratch::with_cases(&[("a.in", "")]);
    scratch.edit(ECHO_MANIFEST, "= 2000", "= 600000");
    for (signal, mut command) in [
        ("INT", scratch.xtask("verify echo-1 --program mine")),
        ("HUP", scratch.xtask("verify echo-1 --program mine")),
        ("TERM", on_poj_1704(&scratch, "stress")),
    ] {
        let file = scratch.path(signal);
        scratch.script(
            "mine",
            &format!("sleep 600 & echo $! > {file:?}.new; mv {file:?}.new {file:?}; wait"),
        );
        let mut run = command.stderr(Stdio::null()).spawn().unwrap();
        eventually(|| file.exists());
        send_signal(signal, &run);
        assert_eq!(run.wait().unwrap().code(), Some(130));
        let stat = format!("/proc/{}/stat", scratch.read(signal).trim());
        eventually(|| std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z ")));
    }
}

#[test]
fn an_outside_generator_keeps_its_shortest_failure() {
    let scratch = Scratch::with_cases(&[]);
    scratch.script("gen", "seq 1 $((9 - $1 % 9))");
    scratch.script("brute", "tr 3 x");
    let stress =
        |brute| scratch.xtask(&format!("stress echo-1 --runs 12 --seed 0 --generator gen {brute}"));
    expect(0, &mut stress("--brute cat")).shows("9 distinct inputs among 12");
    expect(1, &mut stress("--brute brute")).shows("saved as");
    assert_eq!(scratch.read("testdata/echo-1/stress-0.in"), "1\n2\n3\n");
    assert_eq!(scratch.read("testdata/echo-1/stress-0.out"), "1\n2\nx\n");
    expect(2, &mut stress("--brute false")).shows("the brute force failed (exit status 1)");
    expect(2, &mut stress("")).shows("--generator needs --brute");
}

#[test]
fn a_generator_that_ignores_its_seed_is_an_error() {
    let scratch = Scratch::with_cases(&[]);
    let mut stress = scratch.xtask("stress echo-1 --runs 60 --program cat --brute cat --generator");
    expect(2, stress.arg("true")).shows("the same input 60 times").shows("0 passed");
}

#[test]
fn an_outside_brute_force_answers_the_crates_inputs() {
    let scratch = Scratch::empty();
    scratch.script("mine", FORGETS_TO_SORT);
    let mut stress = on_poj_1704(&scratch, "stress --runs 20");
    expect(0, stress.arg("--brute").arg(scratch.path("mine"))).shows("20 inputs, all distinct");
}

/// Staircase Nim on the cells in the order given.
const FORGETS_TO_SORT: &str = r#"read cases
while read pieces && read cells; do
    set -- $cells; sum=0
    [ $((pieces % 2)) = 1 ] && set -- 0 "$@"
    while [ $# -gt 0 ]; do sum=$((sum ^ ($2 - $1 - 1))); shift 2; done
    [ $sum = 0 ] && echo "Bob will win" || echo "Georgia will win"
done"#;

fn on_poj_1704(scratch: &Scratch, arguments: &str) -> Command {
    let mut command = xtask(repository(), arguments);
    command.args(["poj-1704", "--program"]).arg(scratch.path("mine")).env("CI", "true");
    command
}

#[test]
fn stress_shrinks_and_bench_notices_a_wrong_program() {
    let scratch = Scratch::empty();
    scratch.script("mine", FORGETS_TO_SORT);
    let printed = expect(1, &mut on_poj_1704(&scratch, "stress --seed 1"));
    printed
        .shows("WA poj-1704")
        .shows("seed 1\n  input:\n    1\n    2\n    2 1\n  brute force:\n    Bob will win\n");
    assert!(!printed.stdout.contains("saved"));
    scratch.script("mine", "exit 7");
    expect(1, &mut on_poj_1704(&scratch, "stress"))
        .shows("    1\n    1\n    1\n")
        .shows("(exit status 7)");
    scratch.script("mine", "echo nobody");
    expect(1, &mut on_poj_1704(&scratch, "bench")).shows("+nobody").shows("1 passed, 1 failed");
    scratch.script("mine", "exit 7");
    let printed = expect(1, &mut on_poj_1704(&scratch, "bench"));
    let kept =
        printed.stdout.split_once("the input is kept as ").unwrap().1.lines().next().unwrap();
    assert!(std::fs::read_to_string(repository().join(kept)).unwrap().starts_with("20\n1000\n"));
}
