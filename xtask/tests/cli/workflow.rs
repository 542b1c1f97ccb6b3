//! From a new problem to a submission, in a copy of the repository.

use crate::new::statement;
use crate::scratch::{expect, files_under, repository, Scratch};
use std::process::Command;

fn copy_without_problems() -> Scratch {
    let scratch = Scratch::empty();
    for part in "Cargo.toml Cargo.lock .rustfmt.toml crates/sg-core xtask testdata/Cargo.toml testdata/lib.rs".split(' ') {
        for (path, contents) in files_under(&repository().join(part)).iter().filter(|it| it.0.is_file()) {
            scratch.write(path.strip_prefix(repository()).unwrap().to_str().unwrap(), contents);
        }
    }
    scratch
}

#[test]
#[ignore = "builds a second workspace, and needs clippy and rustfmt"]
fn a_new_problem_passes_every_check_until_a_bug_is_planted() {
    let scratch = copy_without_problems();
    scratch.write("it.json", statement().to_string());
    expect(0, &mut scratch.xtask("new plain-1"));
    expect(0, &mut scratch.xtask("new odd-2 --from it.json"));
    for check in ["fmt --check", "clippy --all-targets -- -D warnings", "doc --no-deps"] {
        let (verb, flags) = check.split_once(' ').unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([verb, "-p", "plain-1", "-p", "odd-2"]).args(flags.split(' '));
        cargo.env("CARGO_TARGET_DIR", scratch.path("built here")).env("RUSTDOCFLAGS", "-Dwarnings");
        expect(0, cargo.current_dir(scratch.path("")));
    }
    expect(0, &mut scratch.xtask("verify")).shows("3 passed, 0 failed");
    expect(0, &mut scratch.xtask("stress plain-1 --runs 50")).shows("second player wins");
    expect(0, &mut scratch.xtask("bench plain-1")).shows("1 passed, 0 failed");
    expect(0, &mut scratch.xtask("bundle plain-1")).shows("mod sg_core");

    let main = "crates/plain-1/src/main.rs";
    scratch.write(main, scratch.read(main).replace("(&heaps).is_win()", "(&heaps).0 > 1"));
    expect(0, &mut scratch.xtask("verify plain-1"));
    for _ in 0..2 {
        expect(1, &mut scratch.xtask("stress plain-1 --seed 5")).shows("stress-5.in");
    }
    assert_eq!(scratch.read("testdata/plain-1/stress-5.out"), "First\n");
    assert!(scratch.read("testdata/plain-1/stress-5.in").len() <= 8);
    expect(1, &mut scratch.xtask("verify plain-1")).shows("1 passed, 1 failed");
}
