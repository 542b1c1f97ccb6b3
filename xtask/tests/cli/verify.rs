use crate::scratch::{expect, repository, snapshot, xtask, Scratch, ECHO_MAIN, ECHO_MANIFEST};

#[test]
fn every_solver_passes_its_cases() {
    let printed = expect(0, xtask(&repository().join("crates"), "verify").env("CI", "true"));
    assert!(printed.stdout.ends_with(" passed, 0 failed\n"));
    assert!(!printed.stdout.contains('\x1b'));
}

#[test]
fn each_verdict_is_given_and_only_clean_runs_are_recorded() {
    let a = snapshot("a\\n");
    let mut files = vec![("new.in", "a\n"), ("flood.in", "flood"), ("panic.in", "panic")];
    files.extend([("refuse.in", "refuse"), ("invalid-panic.in", "panic"), ("spin.in", "spin")]);
    files.extend([
        ("right.in", "a\n"),
        ("right.snap", &a),
        ("wrong.in", "b\n"),
        ("wrong.snap", &a),
    ]);
    let scratch = Scratch::with_cases(&files);
    scratch.edit(ECHO_MANIFEST, "= 2000", "= 700");
    let printed = expect(1, &mut scratch.xtask("verify --format json"));
    let expected = [
        "flood OLE",
        "invalid-panic RE",
        "new NEW",
        "panic RE",
        "refuse RE",
        "right AC",
        "spin TLE",
        "wrong WA",
    ];
    assert_eq!(printed.verdicts(), expected);
    assert_eq!([&printed.json()["passed"], &printed.json()["failed"]], [1, 7]);
    let ending_in = |suffix| {
        let paths = scratch.tree("testdata").into_keys();
        let names = paths.map(|path| path.file_name().unwrap().to_str().unwrap().to_owned());
        names.filter(|name| name.ends_with(suffix)).collect::<Vec<_>>()
    };
    assert_eq!(ending_in(".new"), ["new.snap.new", "wrong.snap.new"]);
    expect(1, &mut scratch.xtask("verify --accept"))
        .shows("on purpose")
        .shows("3 passed, 5 failed");
    assert_eq!(ending_in(".snap"), ["new.snap", "right.snap", "wrong.snap"]);
    assert!(ending_in(".new").is_empty());
    assert!(scratch.read("testdata/echo-1/wrong.snap").ends_with("\n---\nb\\n\n"));
}

#[test]
#[cfg(unix)]
fn the_memory_limit_applies_only_within_the_statement() {
    let files = [("a.in", "hog"), ("a.out", "hog"), ("extra-a.in", "hog"), ("extra-a.out", "hog")];
    let printed = expect(1, &mut Scratch::with_cases(&files).xtask("verify --format json"));
    assert_eq!(printed.verdicts(), ["a MLE", "extra-a AC"]);
}

#[test]
fn the_callers_rust_settings_do_not_reach_the_program() {
    let scratch = Scratch::with_cases(&[("a.in", "settings"), ("a.out", "settings")]);
    let settings =
        [("RUST_BACKTRACE", "1"), ("RUST_LIB_BACKTRACE", "1"), ("RUST_MIN_STACK", "99000000")];
    expect(0, scratch.xtask("verify").envs(settings)).shows("1 passed, 0 failed");
}

#[test]
fn snapshots_see_every_byte_and_judges_ignore_trailing_white_space() {
    let outputs = ["a", "a \n", "a\r\n", "a\n\n", "\na\n", " a\n"];
    let scratch = Scratch::with_cases(&[]);
    for (index, output) in outputs.iter().enumerate() {
        scratch.write(&format!("testdata/echo-1/{index}.in"), output);
        scratch.write(&format!("testdata/echo-1/{index}.snap"), snapshot("a\\n"));
        scratch.write(&format!("judge data/{index}.IN"), output);
        scratch.write(
            &format!("judge data/{index}.{}", ["out", "ans"][index % 2]),
            "\u{feff}a\r\n\r\n",
        );
    }
    expect(1, &mut scratch.xtask("verify"))
        .shows("PE echo-1/1\n")
        .shows("+a·\\n")
        .shows("0 passed, 6 failed");
    let before = scratch.tree("judge data");
    let printed = expect(1, scratch.xtask("verify echo-1 --format json --data").arg("judge data"));
    assert_eq!(printed.verdicts(), ["0 AC", "1 AC", "2 AC", "3 AC", "4 PE", "5 PE"]);
    assert_eq!(scratch.tree("judge data"), before);
}

#[test]
fn any_output_can_be_stored_and_matched() {
    let scratch = Scratch::with_cases(&[
        ("empty.in", ""),
        ("v1.2.in", "\n\n---\n"),
        ("invalid-a.in", "refuse"),
    ]);
    scratch.write("testdata/echo-1/binary.in", b"\xff\0\r \n ");
    expect(0, &mut scratch.xtask("verify --accept"));
    expect(0, &mut scratch.xtask("verify")).shows("4 passed, 0 failed");
    let stored = scratch.read("testdata/echo-1/invalid-a.snap");
    assert!(stored.ends_with("[stderr]\nerror: refused\\n\n[exit status 2]\n"), "{stored}");
    for changed in [stored.replace("status 2", "status 0"), stored.replace("refused", "other")] {
        scratch.write("testdata/echo-1/invalid-a.snap", changed);
        expect(1, &mut scratch.xtask("verify")).shows("WA echo-1/invalid-a");
    }
}

#[test]
fn nothing_but_accept_turns_a_failure_green() {
    let scratch = Scratch::with_cases(&[("a.in", "b\n"), ("a.snap", &snapshot("a\\n"))]);
    let before = scratch.tree("testdata");
    expect(1, scratch.xtask("verify").env("CI", "true"));
    expect(2, scratch.xtask("verify --accept").env("CI", "true")).shows("CI is set");
    assert_eq!(scratch.tree("testdata"), before);
    let hostile =
        [("INSTA_UPDATE", "always"), ("INSTA_FORCE_PASS", "1"), ("INSTA_PENDING_DIR", "elsewhere")];
    expect(1, scratch.xtask("verify").envs(hostile)).shows("cargo insta review --workspace");
    assert_eq!(scratch.read("testdata/echo-1/a.snap"), snapshot("a\\n"));
    scratch.write("testdata/echo-1/a.in", "a\n");
    expect(0, &mut scratch.xtask("verify"));
    assert!(!scratch.path("testdata/echo-1/a.snap.new").exists());
}

#[test]
fn a_judges_answer_is_never_replaced() {
    let scratch = Scratch::with_cases(&[("a.in", "b\n"), ("a.out", "a\n")]);
    let before = scratch.tree("testdata");
    expect(1, &mut scratch.xtask("verify --accept")).shows("WA echo-1/a");
    assert_eq!(scratch.tree("testdata"), before);
}

#[test]
fn missing_and_damaged_pieces_fail() {
    let scratch = Scratch::with_cases(&[]);
    expect(1, &mut scratch.xtask("verify")).shows("no cases to run").shows("0 passed, 1 failed");
    expect(2, &mut scratch.xtask("verify ecco1")).shows("did you mean `echo-1`?");
    expect(1, &mut scratch.xtask("verify echo-1 --data nowhere"))
        .shows("no cases to run in nowhere");
    scratch.write("testdata/echo-1/gone.snap", snapshot("a\\n"));
    scratch.write("testdata/echo-1/bare.in", "");
    scratch.write("testdata/echo-1/bare.snap", "no header\n");
    scratch.write("testdata/echo-2/a.in", "");
    let printed = expect(1, &mut scratch.xtask("verify"));
    printed
        .shows("gone.snap has no input")
        .shows("bare.snap: line 1 must be ---")
        .shows("echo-2 has no crate");
}

#[test]
fn the_binary_that_runs_is_the_one_just_built() {
    let scratch = Scratch::with_cases(&[("a.in", "a\n"), ("a.out", "a\n")]);
    expect(0, scratch.xtask("verify").env_remove("CARGO_TARGET_DIR"));
    scratch.write(ECHO_MAIN, "fn main() {}");
    expect(1, &mut scratch.xtask("verify")).shows("WA echo-1/a");
    scratch.write(ECHO_MAIN, "fn main() {");
    expect(2, &mut scratch.xtask("verify")).shows("the build failed");
}

#[test]
#[cfg(unix)]
fn the_stack_is_as_large_as_the_memory_unless_it_is_limited() {
    let scratch = Scratch::with_cases(&[("a.in", "deep"), ("a.out", "deep")]);
    scratch.edit(ECHO_MANIFEST, "= 10000", "= 65536");
    expect(0, &mut scratch.xtask("verify"));
    scratch.set("stack-limit-kib = 8192");
    expect(1, &mut scratch.xtask("verify"))
        .shows("RE echo-1/a")
        .shows("stack overflow (the stack limit is 8192 KiB)");
}

#[test]
fn a_failure_shows_both_ends_of_standard_error() {
    let scratch = Scratch::with_cases(&[("a.in", "chatter"), ("b.in", "note"), ("b.out", "other")]);
    scratch.edit(ECHO_MAIN, "_ => {}", "_ => eprintln!(\"a note\"),");
    let printed = expect(1, &mut scratch.xtask("verify"));
    printed
        .shows("debug 1\n")
        .shows("the cause")
        .shows("+note\\n\n    standard error:\n    a note\n");
}

#[test]
fn a_library_or_a_broken_problem_blocks_no_other() {
    let scratch = Scratch::with_cases(&[("a.in", "a"), ("a.out", "a")]);
    scratch.write("crates/mylib/Cargo.toml", "[package]\nname = 'mylib'\nedition = '2021'\n");
    scratch.write("crates/mylib/src/lib.rs", "");
    expect(0, &mut scratch.xtask("verify")).shows("1 passed, 0 failed");
    for (id, limit, main) in [("a-limit", "1.5", "fn main() {}"), ("a-code", "1000", "fn main() {")]
    {
        let manifest = scratch.read(ECHO_MANIFEST).replace("echo-1", id).replace("2000", limit);
        scratch.write(&format!("crates/{id}/Cargo.toml"), manifest);
        scratch.write(&format!("crates/{id}/src/main.rs"), main);
    }
    expect(0, &mut scratch.xtask("verify echo-1")).shows("1 passed, 0 failed");
    expect(2, &mut scratch.xtask("verify"))
        .shows("time-limit-ms in [package.metadata] must be a positive integer, not 1.5")
        .shows("error a-code: the build failed")
        .shows("1 passed, 2 failed");
}

#[test]
#[ignore = "builds the explorer a second time, optimised"]
fn explore_is_passed_on_with_its_help_and_status() {
    let explore = |arguments| xtask(repository(), &format!("explore {arguments}"));
    expect(0, &mut explore("kayles")).shows("proved period 12 from n = 71");
    expect(0, &mut explore("--help")).shows("Usage: cargo xtask explore");
    expect(2, &mut explore("0.9"));
}
