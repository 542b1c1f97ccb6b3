//! The bodies of the tests that `stress_tests!` defines. Each panics to fail.

use super::inputs::{largest, Cases, Inputs};
use super::search::search;
use super::trial::{SearchResult, Tester};
use super::{damaged, seeded_runner, Answer, Case, Plan};
use crate::cargo::{self, Built};
use crate::excerpt::excerpt;
use crate::judging::{Judged, Judging};
use crate::settings::{Settings, JUDGE_PROGRAMS};
use crate::{Ending, Limits, Program, Run, Verdict};
use anyhow::Result;
use indicatif::ProgressBar;
use proptest::prelude::*;
use proptest::test_runner::TestError;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;

const SEED: u64 = 1;
const RUNS: u32 = 200;

pub fn random_inputs<C: Case>(solver: &str) {
    assert_agrees(solver, &Inputs::of::<C>());
}

fn assert_agrees(solver: &str, inputs: &Inputs) {
    let program = Program::new(solver);
    let plan = Plan { program, limits: Limits::GENEROUS, runs: RUNS, seed: SEED };
    let tester = Tester { judging: judging(solver).clone(), ..Tester::plain(plan) };
    let SearchResult { findings, message } =
        search(inputs, &tester, &ProgressBar::hidden()).unwrap();
    if let Some(failure) = findings.failure {
        let (printed, complaint) = (excerpt(&failure.run.stdout), excerpt(&failure.run.stderr));
        panic!(
            "{}\n{message}input:\n{}brute force:\n{}solver:\n{printed}{complaint}",
            failure.verdict, failure.input, failure.expected,
        );
    }
    assert!(findings.outcomes.len() > 1, "the generator is one-sided: {:?}", findings.outcomes);
}

pub fn largest_input<C: Case>(solver: &str) {
    let run = accepted_run(solver, &largest::<C>(SEED), None);
    assert!(!run.stdout.is_empty(), "the solver printed nothing");
}

pub fn damaged_inputs<C: Case>(solver: &str) {
    assert_locates_errors(solver, &Inputs::of::<C>());
}

fn assert_locates_errors(solver: &str, inputs: &Inputs) {
    let valid = inputs.prop_map(|cases| cases.input().into_bytes());
    let result = seeded_runner(SEED, RUNS).run(&damaged(valid), |input| {
        let run = Program::new(solver).run_bytes(&input, Limits::GENEROUS).unwrap();
        let complaint = String::from_utf8_lossy(&run.stderr);
        let says = |start| complaint.starts_with(start) && complaint.lines().count() == 1;
        let is_located = match run.ending {
            Ending::Status(0) => complaint.is_empty() || says("warning: line "),
            Ending::Status(2) => says("error: line "),
            _ => false,
        };
        prop_assert!(is_located, "{}: {complaint}", run.ending);
        Ok(())
    });
    match result {
        Ok(()) => {}
        Err(TestError::Fail(why, input)) => panic!("on \"{}\": {why}", input.escape_ascii()),
        Err(TestError::Abort(why)) => panic!("{why}"),
    }
}

pub fn check_all<C: Case>(solver: &str, pairs: impl IntoIterator<Item = (C, Answer)>) {
    let (cases, answers): (Vec<C>, Vec<Answer>) = pairs.into_iter().unzip();
    assert!(!cases.is_empty(), "there is nothing to check");
    let (input, judging) = (cases.input(), judging(solver));
    if judging.checker.is_some()
        || judging.is_interactive()
        || judging.matching != Default::default()
    {
        accepted_run(solver, &input, Some(&answers.into_iter().collect::<Answer>().text));
        return;
    }
    // Where only one output is right, the case that differs can be named.
    let run = accepted_run(solver, &input, None);
    let printed = String::from_utf8_lossy(&run.stdout);
    let mut rest = &*printed;
    for (case, Answer { text: expected, .. }) in cases.iter().zip(answers) {
        rest = rest.strip_prefix(&expected).unwrap_or_else(|| {
            panic!("{case:?}: expected {expected:?}, found {:?}", rest.lines().next())
        });
    }
    assert_eq!(rest, "", "output after the last answer");
}

fn accepted_run(solver: &str, input: &str, answer: Option<&str>) -> Run {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let (program, answer) = (Program::new(solver), answer.map(str::as_bytes));
    let Judged { run, ruling } =
        judging(solver).judge(&program, file.path(), answer, Limits::GENEROUS).unwrap();
    let complaint = excerpt(&run.stderr);
    assert!(ruling.verdict == Verdict::Ac, "{}\n{}{complaint}", ruling.verdict, ruling.message);
    assert!(!complaint.contains("warning: line "), "{complaint}");
    run
}

/// How the package of `solver` is judged. Cargo builds its checker or interactor on first use.
fn judging(solver: &str) -> &'static Judging {
    static JUDGING: OnceLock<Judging> = OnceLock::new();
    let load = || -> Result<Judging> {
        let (workspace, name) = (cargo::metadata()?, Path::new(solver).file_stem());
        let package = workspace.packages.iter().find(|it| name == Some(it.name.as_str().as_ref()));
        let Some(package) = package else { return Ok(Judging::default()) };
        Settings::of(package)?.judging(package, &Built::tests(&[package], &JUDGE_PROGRAMS)?)
    };
    JUDGING.get_or_init(|| load().unwrap())
}
