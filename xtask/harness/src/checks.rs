//! The bodies of the tests that `stress_tests!` defines. Each panics to fail.

use crate::inputs::{largest, Cases, Inputs};
use crate::search::search;
use crate::stress::{damaged, seeded_runner};
use crate::{Answer, Case};
use anyhow::Result;
use indicatif::ProgressBar;
use proptest::prelude::*;
use proptest::test_runner::TestError;
use serde_json::json;
use sg_runner::cargo::{self, Built};
use sg_runner::grading::{Graded, Grading};
use sg_runner::settings::{Settings, JURY_PROGRAMS};
use sg_runner::stress::{Failure, Job, Request, Tester};
use sg_runner::{excerpt, progress, temporary, Ending, Limits, Program, Run, Verdict};
use std::path::Path;
use std::sync::OnceLock;

const SEED: u64 = 1;
const RUNS: u32 = 200;

pub fn random_inputs<C: Case>(solver: &str) {
    assert_agrees(solver, &Inputs::of::<C>());
}

fn assert_agrees(solver: &str, inputs: &Inputs) {
    let tester = Tester {
        program: Program::new(solver),
        limits: Limits::GENEROUS,
        runs: RUNS,
        seed: SEED,
        grading: grading(solver).clone(),
        checked: None,
        brute: None,
    };
    let findings = search(inputs, &tester, &ProgressBar::hidden()).unwrap();
    if let Some(Failure { input, expected, graded: Graded { run, ruling } }) = &findings.failure {
        let (printed, complaint) = (excerpt(&run.stdout), excerpt(&run.stderr));
        panic!(
            "{}\n{}input:\n{input}brute force:\n{expected}solver:\n{printed}{complaint}",
            ruling.verdict, ruling.message,
        );
    }
    assert!(!findings.is_one_sided(), "the generator is one-sided: {:?}", findings.outcomes);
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
    let (input, grading) = (cases.input(), grading(solver));
    if grading.checker.is_some()
        || grading.is_interactive()
        || grading.matching != Default::default()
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

/// Does the job that `xtask` has left in the environment, if there is one.
pub fn serve<C: Case>() {
    serve_from(&Inputs::of::<C>());
}

fn serve_from(inputs: &Inputs) {
    Request::serve(|job| {
        Ok(match job {
            Job::Search(tester) => {
                json!(search(inputs, &tester, &progress::bar(tester.runs.into(), "inputs"))?)
            }
            Job::LargestInput { seed, path } => {
                json!(temporary::write(&path, (inputs.largest)(seed))?)
            }
            Job::SmallInputs { seed, count } => json!(inputs.distinct(seed, count)?),
        })
    });
}

fn accepted_run(solver: &str, input: &str, answer: Option<&str>) -> Run {
    let file = temporary::file_with(input.as_bytes()).unwrap();
    let (program, answer) = (Program::new(solver), answer.map(str::as_bytes));
    let Graded { run, ruling } =
        grading(solver).grade(&program, file.path(), answer, Limits::GENEROUS).unwrap();
    let complaint = excerpt(&run.stderr);
    assert!(ruling.verdict == Verdict::Ac, "{}\n{}{complaint}", ruling.verdict, ruling.message);
    assert!(!complaint.contains("warning: line "), "{complaint}");
    run
}

/// How the package of `solver` is graded. Cargo builds its checker or interactor on first use.
fn grading(solver: &str) -> &'static Grading {
    static GRADING: OnceLock<Grading> = OnceLock::new();
    let load = || -> Result<Grading> {
        let (workspace, name) = (cargo::metadata()?, Path::new(solver).file_stem());
        let package = workspace.packages.iter().find(|it| name == Some(it.name.as_str().as_ref()));
        let Some(package) = package else { return Ok(Grading::default()) };
        Settings::of(package)?.grading(package, &Built::tests(&[package], &JURY_PROGRAMS)?)
    };
    GRADING.get_or_init(|| load().unwrap())
}
