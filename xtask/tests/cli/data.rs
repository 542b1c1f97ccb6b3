//! `--data`, on folders as judges lay them out.

use crate::scratch::{expect, Scratch};

fn with_files(files: &str) -> Scratch {
    let scratch = Scratch::with_cases(&[]);
    files.split_whitespace().for_each(|name| scratch.write(&format!("cases/{name}"), "same\n"));
    scratch
}

#[test]
fn every_layout_is_run_at_any_depth() {
    let scratch = with_files(
        "top.in top.out deep/er/1.in deep/er/1.ans lc/in/a.in lc/out/a.out at/in/b.txt at/out/b.txt \
         yuki/test_in/c yuki/test_out/c tests/01 tests/01.a ts1_input.txt ts1_output.txt",
    );
    scratch.write("cases/deep/er/1.ans", "other\n");
    let printed = expect(1, &mut scratch.xtask("verify echo-1 --data cases --format json"));
    let expected =
        ["at/b AC", "deep/er/1 WA", "lc/a AC", "tests/01 AC", "top AC", "ts1 AC", "yuki/c AC"];
    assert_eq!(printed.verdicts(), expected);
    assert_eq!(printed.json()["failed"], 1);
}

#[test]
fn a_package_runs_its_cases_and_names_what_it_leaves() {
    let scratch = with_files(
        "problem.yaml data/sample/1.in data/sample/1.ans data/secret/g1/1.in data/secret/g1/1.ans \
         data/secret/g2/1.in data/secret/g2/1.ans data/secret/g2/testdata.yaml submissions/a.cpp \
         output_validators/v/tests/1.in output_validators/v/tests/2.out input7.txt more.zip",
    );
    expect(0, &mut scratch.xtask("verify echo-1 --data cases"))
        .shows("1 skipped, not among the package's cases: output_validators/v/tests/1.in")
        .shows("2 skipped, in no known layout: input7.txt, more.zip")
        .shows("3 passed, 0 failed");
}

#[test]
#[cfg(unix)]
fn a_judges_case_may_have_any_name() {
    let scratch = with_files("extra-1.in extra-1.out invalid-1.in invalid-1.out");
    expect(0, &mut scratch.xtask("verify echo-1 --data cases --program cat")).shows("2 passed");
    std::os::unix::fs::symlink("gone", scratch.path("cases/lost.in")).unwrap();
    expect(1, &mut scratch.xtask("verify echo-1 --data cases --program cat")).shows("lost.in");
}

#[test]
fn what_a_package_only_shows_or_generates_from_is_not_run() {
    let scratch = with_files(
        "kattis/1.in kattis/1.ans polygon/tests/01 polygon/tests/01.a polygon/stresses/001 \
         lc/in/example_00.in lc/out/example_00.out lc/gen/example_00.in gen/own.in gen/own.out",
    );
    scratch.write("cases/kattis/1.out", "for the statement\n");
    expect(0, &mut scratch.xtask("verify echo-1 --data cases"))
        .shows(
            "2 skipped, not among the package's cases: lc/gen/example_00.in, polygon/stresses/001",
        )
        .shows("4 passed, 0 failed");
}
