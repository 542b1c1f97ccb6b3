//! `--program`, with shell scripts as the user's programs.

use crate::scratch::{eventually, expect, press_ctrl_c, repository, xtask, Scratch};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

fn add_program(scratch: &Scratch, script: &str) {
    scratch.write("mine", format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(scratch.path("mine"), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn it_answers_only_the_statement_and_records_nothing() {
    let files = [("a.in", "a"), ("a.out", "A"), ("extra-b.in", ""), ("invalid-c.in", "")];
    let scratch = Scratch::with_cases(&files);
    add_program(&scratch, "tr a A");
    expect(0, &mut scratch.xtask("verify echo-1 --program mine")).shows("1 passed, 0 failed");
    scratch.write("testdata/echo-1/d.in", "");
    let before = scratch.tree("testdata");
    expect(1, &mut scratch.xtask("verify echo-1 --program mine")).shows("NEW echo-1/d");
    assert_eq!(scratch.tree("testdata"), before);
    expect(2, &mut scratch.xtask("verify echo-1 --program yours"))
        .shows("--program yours: No such file");
    expect(2, &mut xtask(repository(), "verify --program README.md")).shows("exactly one problem");
}

#[test]
fn ctrl_c_leaves_no_process_behind() {
    let scratch = Scratch::with_cases(&[("a.in", "")]);
    let manifest = scratch.read("crates/echo-1/Cargo.toml").replace("= 2000", "= 600000");
    scratch.write("crates/echo-1/Cargo.toml", manifest);
    add_program(&scratch, "sleep 600 & echo $! > new; mv new grandchild; wait");
    let mut run =
        scratch.xtask("verify echo-1 --program mine").stderr(Stdio::null()).spawn().unwrap();
    eventually(|| scratch.path("grandchild").exists());
    press_ctrl_c(&run);
    assert_eq!(run.wait().unwrap().code(), Some(130));
    let stat = format!("/proc/{}/stat", scratch.read("grandchild").trim());
    eventually(|| std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z ")));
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
    add_program(&scratch, FORGETS_TO_SORT);
    let printed = expect(1, &mut on_poj_1704(&scratch, "stress --seed 1"));
    printed
        .shows("WA poj-1704")
        .shows("seed 1\n  input:\n    1\n    2\n    2 1\n  brute force:\n    Bob will win\n");
    assert!(!printed.stdout.contains("saved"));
    add_program(&scratch, "exit 7");
    expect(1, &mut on_poj_1704(&scratch, "stress"))
        .shows("    1\n    1\n    1\n")
        .shows("(exit status 7)");
    add_program(&scratch, "echo nobody");
    expect(1, &mut on_poj_1704(&scratch, "bench")).shows("+nobody").shows("1 passed, 1 failed");
    add_program(&scratch, "sleep 600");
    expect(1, &mut on_poj_1704(&scratch, "bench")).shows("over the time limit");
}
