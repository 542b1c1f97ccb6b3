//! Problems with more than one right output.

use crate::scratch::{expect, repository, snapshot, xtask, Scratch};

/// Accepts any number that has the parity of the answer.
const TESTLIB_CHECKER: &str = r#"#include <cstdio>
int main(int, char** files) {
    int printed, known;
    if (std::fscanf(std::fopen(files[3], "r"), "%d", &known) != 1) return std::fputs("bad answer file", stderr), 3;
    if (std::fscanf(std::fopen(files[2], "r"), "%d", &printed) != 1) return std::fputs("no number", stderr), 2;
    return (printed - known) % 2 ? std::fputs("wrong parity", stderr), 1 : 0;
}"#;

const KATTIS_VALIDATOR: &str = "import sys
if (int(input()) - int(open(sys.argv[2]).read())) % 2:
    open(sys.argv[3] + 'judgemessage.txt', 'w').write('wrong parity')
    sys.exit(43)
sys.exit(42)";

#[test]
fn case_and_error_are_allowed_only_by_the_metadata() {
    let files =
        [("a.in", "FIRST"), ("a.out", "First"), ("b.in", "1.414213562"), ("b.out", "1.4142135624")];
    let scratch = Scratch::with_cases(&files);
    scratch.write("testdata/echo-1/c.in", "SECOND\n");
    scratch.write("testdata/echo-1/c.snap", snapshot("Second\\n"));
    let verdicts = |status, more| {
        expect(status, &mut scratch.xtask(&format!("verify echo-1 --format json {more}")))
            .verdicts()
    };
    assert_eq!(verdicts(1, ""), ["a WA", "b WA", "c WA"]);
    scratch.set("ignore_case = true");
    expect(1, &mut scratch.xtask("verify")).shows("did you mean `ignore-case`?");
    scratch.set("ignore-case = true");
    assert_eq!(verdicts(1, ""), ["a AC", "b WA", "c WA"]);
    scratch.set("tolerance = 1e-6");
    assert_eq!(verdicts(1, ""), ["a AC", "b AC", "c WA"]);
    assert_eq!(verdicts(0, "--program cat"), ["a AC", "b AC", "c AC"]);
}

#[test]
fn an_absurd_tolerance_is_refused() {
    for tolerance in ["1e6", "1", "-1e-6"] {
        let scratch = Scratch::with_cases(&[("a.in", "99999"), ("a.out", "0.5")]);
        scratch.set(&format!("tolerance = {tolerance}"));
        expect(2, &mut scratch.xtask("verify echo-1 --program cat"))
            .shows("tolerance must be from 0 to 0.1, such as 1e-6");
    }
}

#[test]
fn a_partial_score_is_shown_and_is_never_accepted() {
    let scratch = Scratch::with_cases(&[("a.in", "1"), ("a.out", "1")]);
    for (option, script, verdict, shown) in [
        ("checker", "echo 'partially correct (0) low' >&2; exit 0", "WA", "correct (0) low"),
        ("checker", "echo 'partially correct (2) low' >&2; exit 2", "WA", "correct (2) low"),
        ("checker", "echo 'partially correct (50) half' >&2; exit 50", "WA", "correct (50) half"),
        ("checker", "printf 'debug\\npartially correct (0)' >&2", "WA", "correct (0)"),
        ("checker", "echo 'points 1.0 some' >&2; exit 7", "WA", "points 1.0 some"),
        ("checker", "echo 'points are in order' >&2; exit 0", "AC", ""),
        ("validator", "echo 30 > \"$3score.txt\"; exit 42", "WA", "score.txt: 30"),
        ("validator", "echo 0.5 > \"$3score_multiplier.txt\"; exit 42", "WA", "txt: 0.5"),
        ("validator", "echo 1 > \"$3score_multiplier.txt\"; exit 42", "AC", ""),
    ] {
        scratch.script("check", script);
        let arguments = format!("verify echo-1 --program cat --format json --{option} check");
        let printed = expect((verdict != "AC").into(), &mut scratch.xtask(&arguments));
        assert_eq!(printed.shows(shown).verdicts(), [format!("a {verdict}")], "{script}");
    }
}

#[test]
fn a_validator_that_asks_for_another_pass_gives_no_verdict() {
    let scratch = Scratch::with_cases(&[("a.in", "1"), ("a.out", "1")]);
    scratch.script("validate", "echo 2 > \"$3nextpass.in\"; exit 42");
    expect(2, &mut scratch.xtask("verify echo-1 --program cat --validator validate"))
        .shows("several passes are not supported")
        .shows("0 passed");
}

#[test]
fn a_pasted_space_in_an_answer_is_a_space() {
    let files = [("a.in", "1 2"), ("a.out", "1\u{a0}2"), ("b.in", "1\u{a0}2"), ("b.out", "1 2")];
    let printed = expect(
        1,
        &mut Scratch::with_cases(&files).xtask("verify echo-1 --program cat --format json"),
    );
    assert_eq!(printed.verdicts(), ["a AC", "b WA"]);
}

#[test]
fn outside_checkers_give_their_verdicts_and_messages() {
    let scratch = Scratch::with_cases(&[
        ("right.in", "3"),
        ("right.out", "1"),
        ("wrong.in", "2"),
        ("wrong.out", "1"),
    ]);
    scratch.write("check.cpp", TESTLIB_CHECKER);
    scratch.write("validate.py", KATTIS_VALIDATOR);
    let verify =
        |option| scratch.xtask(&format!("verify echo-1 --program cat --format json {option}"));
    for option in ["--checker check.cpp", "--validator validate.py"] {
        let printed = expect(1, &mut verify(option));
        assert_eq!(printed.shows("checker: wrong parity").verdicts(), ["right AC", "wrong WA"]);
    }
    scratch.write("testdata/echo-1/wrong.in", "x");
    assert_eq!(expect(1, &mut verify("--checker check.cpp")).verdicts(), ["right AC", "wrong PE"]);
}

#[test]
fn a_checker_that_fails_gives_no_verdict() {
    let scratch = Scratch::with_cases(&[("a.in", "1"), ("a.out", "1")]);
    scratch.script("fails", "echo bad answer file >&2; exit 3");
    scratch.script("dies", "kill -9 $$");
    scratch.script("missing", "python3 no-such-checker.py");
    scratch.write("raises.py", "1 / 0");
    for (option, cause) in [
        ("--checker fails", "bad answer file"),
        ("--checker dies", "killed by signal 9"),
        ("--checker raises.py", "ZeroDivisionError"),
        ("--checker missing", "can't open file"),
        ("--validator true", "exits with 42 or 43"),
    ] {
        let printed = expect(
            2,
            &mut scratch.xtask(&format!("verify echo-1 --program cat --format json {option}")),
        );
        assert!(printed.shows("case a: the checker failed").shows(cause).verdicts().is_empty());
    }
}

#[test]
fn output_that_the_checker_rejects_is_never_stored() {
    let scratch = Scratch::with_cases(&[("good.in", "good"), ("bad.in", "bad")]);
    scratch.script("check", "grep -q good \"$2\"");
    let printed =
        expect(1, &mut scratch.xtask("verify echo-1 --accept --checker check --format json"));
    assert_eq!(printed.verdicts(), ["bad WA", "good AC"]);
    assert!(!scratch.path("testdata/echo-1/bad.snap").exists());
}

#[test]
fn a_crates_checker_takes_any_winning_move_and_no_other() {
    let scratch = Scratch::empty();
    scratch.write("a.in", "3 0\n5 6 7\n");
    scratch.write("a.out", "WIN\n1 6 7\n");
    for (output, status, message) in [
        ("WIN 5 6 3", 0, "1 passed"),
        ("WIN 5 6 2", 1, "checker: the move loses"),
        ("WIN 0 0 0", 1, "checker: illegal move"),
        ("WIN 5 6", 1, "line 1 of the output: expected u64, found the end"),
        ("WIN 5 6 3 0", 1, "expected the end, found \"0\""),
        ("LOSE", 1, "expected WIN, found LOSE"),
    ] {
        let mut verify = xtask(repository(), "verify cf-1149e --data");
        verify.arg(scratch.path("")).args(["--program", &format!("echo {output}")]);
        expect(status, &mut verify).shows(message);
    }
}
