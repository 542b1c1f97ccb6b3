//! Kattis packages: the flags of a validator, and `problem.yaml`.

use crate::scratch::{expect, Printed, Scratch, ECHO_MANIFEST};

/// Accepts if its flags are the words of the answer.
const VALIDATOR: &str = "import sys
sys.exit(42 if sys.argv[3].endswith('/') and sys.argv[4:] == open(sys.argv[2]).read().split() else 43)";

fn package(settings: &str, answer: &str) -> Scratch {
    let scratch = Scratch::with_cases(&[]);
    scratch.edit(ECHO_MANIFEST, "= 10000", "= 65536");
    scratch.write("nim/problem.yaml", settings);
    scratch.write("nim/data/secret/g/1.in", "0.5000001");
    scratch.write("nim/data/secret/g/1.ans", answer);
    scratch.write("check.py", VALIDATOR);
    scratch
}

fn verify(scratch: &Scratch, status: i32, options: &str) -> Printed {
    expect(status, &mut scratch.xtask(&format!("verify echo-1 --program cat --data {options}")))
}

#[test]
fn the_flags_of_a_validator_follow_the_feedback_folder() {
    let scratch = package("validator_flags: unused", "");
    scratch.script("check", "exec python3 check.py \"$@\"");
    scratch.script("bin/on-path", "exec python3 check.py \"$@\"");
    let path = format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap());
    for (program, flags) in [
        ("check", "float_tolerance 1e-6"),
        ("check", "--mode strict"),
        ("check.py", "table Cargo.toml"),
        ("python3 -B check.py", "mode strict"),
        ("on-path", "case_sensitive float_tolerance 1e-6"),
    ] {
        scratch.write("nim/data/secret/g/1.ans", flags);
        let mut verify = scratch.xtask("verify echo-1 --program cat --data nim --validator");
        expect(0, verify.arg(format!("{program} {flags}")).env("PATH", &path));
    }
}

#[test]
fn a_validator_without_flags_gets_those_of_the_package() {
    let scratch = package("validation: custom\nvalidator_flags: depth 2", "depth 2");
    verify(&scratch, 0, "nim --validator check.py");
    scratch.write("nim/data/testdata.yaml", "output_validator_flags: far");
    scratch.write("nim/data/secret/test_group.yaml", "output_validator_args: [near, 1e-6, 3]");
    scratch.write("nim/data/secret/g/testdata.yaml", "on_reject: continue");
    verify(&scratch, 1, "nim --validator check.py");
    scratch.write("nim/data/secret/g/1.ans", "depth 2 near 1e-6 3");
    verify(&scratch, 0, "nim/data/secret/g --validator check.py");
}

#[test]
fn what_the_package_sets_and_the_crate_lacks_is_named_before_any_case_runs() {
    for (settings, own, cause) in [
        (
            "validator_flags: float_tolerance 1e-6",
            "",
            "1e-6, and the crate has none; set `tolerance = 1e-6`",
        ),
        (
            "\u{feff}validator_flags: 'float_absolute_tolerance 0.001'\r\n",
            "tolerance = 1e-2",
            "1e-3, and the crate has 1e-2",
        ),
        ("validator_flags: case_sensitive", "ignore-case = true", "remove `ignore-case`"),
        ("validation:\u{a0}custom", "", "pass that validator as --validator"),
        ("validation: custom interactive", "", "set `interactive = true`"),
        ("type: [pass-fail, interactive]", "", "set `interactive = true`"),
        ("validation:\n  interactive: true", "", "set `interactive = true`"),
        ("validator_flags: float_tolerance tiny", "", "float_tolerance needs a number"),
        ("name: Nim\nlimits: [1", "", "line 3"),
    ] {
        let scratch = package(settings, "0.5");
        scratch.set(own);
        for folder in ["nim", "nim/data/secret", "."] {
            assert_eq!(
                verify(&scratch, 2, folder).shows("nim/problem.yaml").shows(cause).stdout,
                ""
            );
        }
    }
}

#[test]
fn a_package_that_agrees_runs_and_lesser_differences_are_warnings() {
    let scratch = package("validator_flags: float_tolerance 1e-6\nlimits: {memory: 64}", "0.5");
    scratch.set("tolerance = 1e-6");
    assert_eq!(verify(&scratch, 0, "nim").stderr, "");
    for (settings, warning) in [
        ("", "sets no tolerance, and the crate has 1e-6"),
        ("validator_flags: float_relative_tolerance 1e-6", "allows 1e-6 of either"),
        ("limits:\n  time_limit: 1.5", "sets time_limit to 1.5 s, but the crate's 2 s applies"),
    ] {
        scratch.write("nim/problem.yaml", settings);
        verify(&scratch, 0, "nim").shows(warning);
    }
}
