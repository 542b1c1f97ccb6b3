//! `cargo xtask stress`.

use crate::terminal::{self, indented, BAD, GOOD};
use crate::verify::{self, diff};
use crate::workspace::{Problem, Workspace};
use crate::{cargo, files};
use anyhow::{Context, Result};
use harness::stress::{Failure, Findings, Plan, Request};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;

/// Compare with the brute force on generated inputs, and shrink any input that differs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problems to test [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// How many inputs to try for each problem
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Repeat the inputs of an earlier run [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Test this executable in place of one problem's solver
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask stress
  cargo xtask stress poj-1704 --runs 2000 --seed 7
  cargo xtask stress poj-1704 --program ./a.out";

/// Succeeds if every input of every problem passes.
pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let problems = workspace.select(&args.problems)?;
    let programs = match &args.program {
        Some(path) => vec![super::own_program(path, &problems)?],
        None => cargo::solvers(&problems)?,
    };
    let tests = cargo::stress_tests(&problems)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut failed = 0;
    for ((problem, program), tests) in problems.iter().zip(programs).zip(tests) {
        let plan = Plan { program, limits: problem.limits, runs: args.runs, seed };
        let findings = Request::search(&tests, plan).with_context(|| problem.id.clone())?;
        terminal::print(&describe(&problem.id, seed, &findings))?;
        if let Some(failure) = &findings.failure {
            failed += 1;
            if !files::in_ci() {
                terminal::print(&format!(
                    "  saved as {}\n",
                    files::shown(&save(problem, seed, failure)?)
                ))?;
            }
        }
    }
    terminal::print(&format!("\n{}", terminal::tally(problems.len() - failed, failed)))?;
    Ok(super::status(failed == 0))
}

fn describe(id: &str, seed: u64, findings: &Findings) -> String {
    let Findings { passed, outcomes, failure } = findings;
    let Some(Failure { input, expected, run, verdict }) = failure else {
        let total: u64 = outcomes.values().sum();
        let share = |(outcome, count): (_, &u64)| {
            format!("{count:>9} {:>3}%  {outcome}\n", 100 * count / total)
        };
        let warning =
            if outcomes.len() < 2 { "  warning: the generator is one-sided\n" } else { "" };
        let shares: String = outcomes.iter().map(share).collect();
        return format!("{GOOD}AC{GOOD:#} {id}: {passed} inputs, seed {seed}\n{shares}{warning}");
    };
    let mut text = format!("{BAD}{verdict}{BAD:#} {id}: on input {}, seed {seed}\n", passed + 1);
    text += &format!("  input:\n{}  brute force:\n{}", indented(input), indented(expected));
    text += &format!("  program ({}):\n{}", run.ending, indented(&diff::excerpt(&run.stdout)));
    if !run.stderr.is_empty() {
        text += &format!("  its standard error:\n{}", indented(&diff::excerpt(&run.stderr)));
    }
    text
}

/// Stores the failure as a case with a judge's answer, which `verify --accept` never replaces.
/// Returns the path of its input. An input that is stored already is not stored again.
fn save(problem: &Problem, seed: u64, failure: &Failure) -> Result<PathBuf> {
    let holds =
        |path: &PathBuf, text: &str| std::fs::read(path).is_ok_and(|it| it == text.as_bytes());
    let stored = verify::entries(&problem.testdata)?;
    let same = |path: &&PathBuf| {
        holds(path, &failure.input) && holds(&path.with_extension("out"), &failure.expected)
    };
    if let Some(path) = stored.iter().find(same) {
        return Ok(path.clone());
    }
    let mut name = format!("stress-{seed}");
    for copy in 2.. {
        if stored.iter().all(|path| path.file_stem() != Some(name.as_ref())) {
            break;
        }
        name = format!("stress-{seed}-{copy}");
    }
    let input = problem.testdata.join(name + ".in");
    std::fs::create_dir_all(&problem.testdata)?;
    files::write_atomically(&input.with_extension("out"), failure.expected.as_bytes())?;
    files::write_atomically(&input, failure.input.as_bytes())?;
    Ok(input)
}
