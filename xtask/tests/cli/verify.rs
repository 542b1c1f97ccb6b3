use crate::scratch::{expect, repository, xtask, Printed, Scratch};

fn snapshot(body: &str) -> String {
    format!("---\nsource: anywhere\n---\n{body}\n")
}

fn verdicts(printed: &Printed) -> Vec<String> {
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let line = |case: &serde_json::Value| text(&case["case"]) + " " + &text(&case["verdict"]);
    printed.json()["cases"].as_array().unwrap().iter().map(line).collect()
}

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
    files.extend([("refuse.in", "refuse"), ("invalid-panic.in", "panic"), ("sleep.in", "sleep")]);
    files.extend([
        ("right.in", "a\n"),
        ("right.snap", &a),
        ("wrong.in", "b\n"),
        ("wrong.snap", &a),
    ]);
    let scratch = Scratch::with_cases(&files);
    let printed = expect(1, &mut scratch.xtask("verify --format json"));
    let expected = [
        "flood OLE",
        "invalid-panic RE",
        "new NEW",
        "panic RE",
        "refuse RE",
        "right AC",
        "sleep TLE",
        "wrong WA",
    ];
    assert_eq!(verdicts(&printed), expected);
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
fn the_memory_limit_binds_only_within_the_statement() {
    let files = [("a.in", "hog"), ("a.out", "hog"), ("extra-a.in", "hog"), ("extra-a.out", "hog")];
    let printed = expect(1, &mut Scratch::with_cases(&files).xtask("verify --format json"));
    assert_eq!(verdicts(&printed), ["a MLE", "extra-a AC"]);
}

#[test]
fn the_callers_rust_settings_do_not_reach_the_program() {
    let scratch = Scratch::with_cases(&[("a.in", "settings"), ("a.out", "settings")]);
    let settings =
        [("RUST_BACKTRACE", "1"), ("RUST_LIB_BACKTRACE", "1"), ("RUST_MIN_STACK", "99000000")];
    expect(0, scratch.xtask("verify").envs(settings)).shows("1 passed, 0 failed");
}

#[test]
fn snapshots_see_every_byte_and_judges_forgive_what_trails() {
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
    assert_eq!(verdicts(&printed), ["0 AC", "1 AC", "2 AC", "3 AC", "4 PE", "5 PE"]);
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
    expect(1, scratch.xtask("verify").envs(hostile)).shows("cargo insta review");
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
    scratch.write("crates/echo-1/src/main.rs", "fn main() {}");
    expect(1, &mut scratch.xtask("verify")).shows("WA echo-1/a");
    scratch.write("crates/echo-1/src/main.rs", "fn main() {");
    expect(2, &mut scratch.xtask("verify")).shows("the build failed");
}

#[test]
fn a_bundle_is_emitted_only_if_it_passes() {
    let scratch = Scratch::with_cases(&[("a.in", "a\n"), ("a.out", "b\n")]);
    scratch.write("crates/sg-core/Cargo.toml", "[package]\nname = 'sg-core'\nedition = '2021'\n");
    scratch.write("crates/sg-core/src/lib.rs", "");
    scratch.write("kept.rs", "old");
    assert_eq!(expect(1, &mut scratch.xtask("bundle echo-1")).shows("WA echo-1/a").stdout, "");
    expect(1, &mut scratch.xtask("bundle echo-1 -o kept.rs"));
    assert_eq!(scratch.read("kept.rs"), "old");
    scratch.write("testdata/echo-1/a.out", "a\n");
    let printed = expect(0, &mut scratch.xtask("bundle echo-1"));
    printed.shows("fn main()").shows(&format!("{} bytes of Rust", printed.stdout.len()));
    assert_eq!(expect(0, &mut scratch.xtask("bundle echo-1 -o kept.rs")).stdout, "");
    assert_eq!(scratch.read("kept.rs"), printed.stdout);
}
