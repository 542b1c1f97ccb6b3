//! Interactive problems.

use crate::scratch::{expect, repository, snapshot, xtask, Scratch, ECHO_MANIFEST};

/// Sends the input's number, wants it doubled, and logs the reply.
const TESTLIB_INTERACTOR: &str = r#"#include <cstdio>
int main(int, char** files) {
    int number, reply;
    if (std::fscanf(std::fopen(files[1], "r"), "%d", &number) != 1) return 3;
    std::printf("%d\n", number), std::fflush(stdout);
    if (std::scanf("%d", &reply) != 1) return std::fputs("no reply", stderr), 2;
    std::fprintf(std::fopen(files[2], "w"), "%d\n", reply);
    return reply == 2 * number ? 0 : (std::fputs("not doubled", stderr), 1);
}"#;

const DOUBLES: &str = "read n; echo $((2 * n))";

fn problem() -> Scratch {
    let scratch = Scratch::with_cases(&[("a.in", "21\n")]);
    scratch.edit(ECHO_MANIFEST, "= 2000", "= 500");
    scratch
}

#[test]
fn each_way_of_ending_gets_its_verdict() {
    let scratch = problem();
    scratch.write("interact.cpp", TESTLIB_INTERACTOR);
    for (program, status, message) in [
        (DOUBLES, 0, "by the interactor alone"),
        ("read n; echo 42; read more; echo late; exit 0", 0, "1 passed"),
        ("read n; echo 5", 1, "WA echo-1/a\n    interactor: not doubled\n    dialogue:\n      interactor: 21\n      program:    5\n"),
        ("read n; echo 5; read more; exit 3", 1, "WA echo-1/a"),
        ("exit 0", 1, "PE echo-1/a\n    interactor: no reply"),
        ("read n; echo why >&2; exit 3", 1, "RE echo-1/a\n    exit status 3"),
        ("read n; echo 42; read more; exit 3", 1, "RE echo-1/a"),
        ("read n; read more", 1, "TLE echo-1/a\n    over the time limit: both sides wait for input; is a flush"),
        ("read n; echo 42; sleep 600", 1, "it did not exit after the interactor had finished"),
        ("while :; do :; done", 1, "TLE echo-1/a"),
    ] {
        scratch.script("mine", program);
        expect(status, &mut scratch.xtask("verify echo-1 --program mine --interactor interact.cpp")).shows(message);
    }
    scratch.script("mine", DOUBLES);
    for (logged, status) in [(42, 0), (43, 1)] {
        scratch.script("check", &format!("grep -q {logged} \"$2\""));
        expect(
            status,
            &mut scratch
                .xtask("verify echo-1 --program mine --interactor interact.cpp --checker check"),
        );
    }
}

#[test]
fn without_a_checker_the_log_is_compared_with_the_answer() {
    let scratch = problem();
    scratch.write("testdata/echo-1/a.out", "42\n");
    scratch.script("logs", "cat \"$1\"; head -n 1 > \"$2\"");
    scratch.script("checks", ": > \"$2\"; cat \"$1\"; read reply; grep -qx $reply \"$3\"");
    for (interactor, program, status, message) in [
        ("logs", DOUBLES, 0, "1 passed"),
        ("logs", "read n; echo 5", 1, "log:    5\n    answer: 42"),
        ("logs", "read n", 1, "the interactor's log differs from the answer"),
        ("checks", DOUBLES, 0, "by the interactor alone: it logged nothing"),
    ] {
        scratch.script("mine", program);
        let arguments = format!("verify echo-1 --program mine --interactor {interactor}");
        expect(status, &mut scratch.xtask(&arguments)).shows(message);
    }
    std::fs::remove_file(scratch.path("testdata/echo-1/a.out")).unwrap();
    scratch.write("testdata/echo-1/a.snap", snapshot("43\\n"));
    expect(1, &mut scratch.xtask("verify echo-1 --program mine --interactor logs"));
}

#[test]
fn an_interactor_that_fails_gives_no_verdict() {
    let scratch = problem();
    scratch.script("mine", "read n || exit 9");
    for (interactor, cause) in
        [("exit 3", "exit status 3"), ("echo 1; sleep 600", "it did not exit")]
    {
        scratch.script("interact", interactor);
        let mut verify = scratch.xtask("verify echo-1 --program mine --interactor interact");
        expect(2, &mut verify).shows("the interactor failed").shows(cause).shows("0 passed");
    }
}

#[test]
fn a_validator_talks_if_the_problem_is_interactive() {
    let scratch = problem();
    scratch.set("interactive = true");
    scratch.script("validate", "cat \"$1\"; read reply; [ $reply = 42 ] && exit 42; exit 43");
    for (program, status) in [(DOUBLES, 0), ("read n; echo 1", 1)] {
        scratch.script("mine", program);
        expect(status, &mut scratch.xtask("verify echo-1 --program mine --validator validate"));
    }
    expect(2, &mut scratch.xtask("verify echo-1 --program mine"))
        .shows("needs tests/interactor.rs");
}

#[test]
fn stress_shrinks_a_lost_game() {
    let scratch = Scratch::empty();
    scratch.script("mine", "read n l r; echo First; echo 1 $l; read reply");
    let mut stress = xtask(repository(), "stress abc-278g --seed 1 --program");
    expect(1, stress.arg(scratch.path("mine")).env("CI", "true"))
        .shows("  input:\n    2 1 1\n")
        .shows("the solver has no move left")
        .shows("program:    1 1\n      interactor: -1 -1\n");
}
