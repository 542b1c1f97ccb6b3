//! The bodies of the tests that `stress_tests!` defines. Each panics to fail.

use super::request::{Job, Request};
use super::{damaged, input_of, seeded_rng, seeded_runner, small_files, Answer, Case, Plan};
use crate::{Ending, Limits, Program, Run};
use anyhow::Result;
use proptest::prelude::*;

const SEED: u64 = 1;
const RUNS: u32 = 200;

pub fn random_inputs<C: Case>(solver: &str) {
    if let Some(request) = Request::received().unwrap() {
        if let Err(error) = serve::<C>(request) {
            eprintln!("error: {error:#}");
            std::process::exit(1);
        }
        return;
    }
    let program = Program::new(solver);
    let plan = Plan { program, limits: Limits::GENEROUS, runs: RUNS, seed: SEED };
    let findings = plan.search::<C>(false).unwrap();
    if let Some(failure) = findings.failure {
        let (printed, complaint) = (text(&failure.run.stdout), text(&failure.run.stderr));
        panic!(
            "{} ({})\ninput:\n{}brute force:\n{}solver:\n{printed}{complaint}",
            failure.verdict, failure.run.ending, failure.input, failure.expected,
        );
    }
    assert!(findings.outcomes.len() > 1, "the generator is one-sided: {:?}", findings.outcomes);
}

fn serve<C: Case>(request: Request) -> Result<()> {
    let reply = match request.job {
        Job::Search(plan) => serde_json::to_string(&plan.search::<C>(true)?)?,
        Job::LargestInput { seed } => input_of(&C::largest(&mut seeded_rng(seed))),
    };
    Ok(std::fs::write(request.reply, reply)?)
}

pub fn largest_input<C: Case>(solver: &str) {
    let run = run_cleanly(solver, &input_of(&C::largest(&mut seeded_rng(SEED))));
    assert!(!run.stdout.is_empty(), "the solver printed nothing");
}

pub fn damaged_inputs<C: Case>(solver: &str) {
    let valid = small_files::<C>().prop_map(|cases| input_of(&cases).into_bytes());
    let result = seeded_runner(SEED, RUNS).run(&damaged(valid), |input| {
        let run = Program::new(solver).run_bytes(&input, Limits::GENEROUS).unwrap();
        let complaint = text(&run.stderr);
        let says = |start| complaint.starts_with(start) && complaint.lines().count() == 1;
        let orderly = match run.ending {
            Ending::Status(0) => complaint.is_empty() || says("warning: line "),
            Ending::Status(2) => says("error: line "),
            _ => false,
        };
        prop_assert!(orderly, "{} on \"{}\": {complaint}", run.ending, input.escape_ascii());
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn check_all<C: Case>(solver: &str, pairs: impl IntoIterator<Item = (C, Answer)>) {
    let (cases, answers): (Vec<C>, Vec<Answer>) = pairs.into_iter().unzip();
    assert!(!cases.is_empty(), "there is nothing to check");
    let printed = text(&run_cleanly(solver, &input_of(&cases)).stdout);
    let mut rest = printed.as_str();
    for (case, Answer { text: expected, .. }) in cases.iter().zip(answers) {
        rest = rest.strip_prefix(&expected).unwrap_or_else(|| {
            panic!("{case:?}: expected {expected:?}, found {:?}", rest.lines().next())
        });
    }
    assert_eq!(rest, "", "output after the last answer");
}

fn run_cleanly(solver: &str, input: &str) -> Run {
    let run = Program::new(solver).run_bytes(input.as_bytes(), Limits::GENEROUS).unwrap();
    assert_eq!((run.ending, text(&run.stderr).as_str()), (Ending::Status(0), ""));
    run
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
