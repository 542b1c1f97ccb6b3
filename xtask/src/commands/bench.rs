//! `cargo xtask bench`.

use crate::bundle::{Bundler, Language};
use crate::measure::{self, Measurement};
use crate::terminal::{self, indented, BAD};
use crate::verify::diff;
use crate::workspace::{Problem, Workspace};
use crate::{cargo, files};
use anyhow::{Context, Result};
use harness::stress::Request;
use harness::{judged_lines, Comparison, Program, Verdict};
use std::path::PathBuf;
use std::process::ExitCode;

/// Measure time and memory on each problem's largest input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problems to measure [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// The seed of the inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Measure this executable beside one problem's solver
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask bench
  cargo xtask bench poj-1704 --program ./a.out";

/// The floor for any solver: a process that starts, reads its input and ends.
const READER: &str = "fn main() {
    let mut buffer = vec![0; 1 << 16];
    while std::io::Read::read(&mut std::io::stdin(), &mut buffer).unwrap() > 0 {}
}";

/// Succeeds if every program stays within its limits and agrees with the solver.
pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let problems = workspace.select(&args.problems)?;
    let own =
        args.program.as_deref().map(|path| super::own_program(path, &problems)).transpose()?;
    let (solvers, tests) = (cargo::solvers(&problems)?, cargo::stress_tests(&problems)?);
    let folder = tempfile::tempdir()?;
    let reader = Program::new(Bundler::new(Language::Rust, None)?.compile(READER, folder.path())?);
    let bar = harness::progress::bar(problems.len() as u64, "problems");
    let (mut rows, mut failures, mut notes) = (Vec::new(), Vec::new(), String::new());
    for ((problem, solver), tests) in bar.wrap_iter(problems.iter().zip(solvers).zip(tests)) {
        let input = folder.path().join(format!("{}.in", problem.id));
        Request::largest_input(&tests, args.seed, &input).with_context(|| problem.id.clone())?;
        let size = input.metadata()?.len();
        let floor = measure::in_turn(&[&reader], &input, harness::Limits::GENEROUS)?.remove(0);
        let programs: Vec<&Program> = [&solver].into_iter().chain(&own).collect();
        let measured = measure::in_turn(&programs, &input, problem.limits)?;
        let names = [Some(problem.id.clone()), args.program.as_deref().map(files::shown)];
        for (name, one) in names.into_iter().flatten().zip(&measured) {
            failures.extend(failure(&name, one, &measured[0]));
            rows.push(row(name, size, problem, one, &floor));
        }
        if let ([solver, own], true) = (&measured[..], failures.is_empty()) {
            let ratio = own.time.div_duration_f64(solver.time);
            notes = format!(
                "The outputs agree. The program takes {ratio:.2} times as long as the solver.\n\n"
            );
        }
    }
    drop(bar);
    let table =
        terminal::table(&["program", "input", "time", "peak memory", "time / reading"], &rows);
    let tally = terminal::tally(rows.len() - failures.len(), failures.len());
    terminal::print(&format!("{}{table}\n{notes}{tally}", failures.concat()))?;
    Ok(super::status(failures.is_empty()))
}

fn row(
    name: String,
    size: u64,
    problem: &Problem,
    one: &Measurement,
    floor: &Measurement,
) -> Vec<String> {
    vec![
        name,
        format!("{} KiB", size.div_ceil(1024)),
        terminal::time_of_limit(one.time, problem.limits.time),
        terminal::memory_of_limit(one.memory, problem.limits.memory),
        format!("{:.1}", one.time.div_duration_f64(floor.time)),
    ]
}

fn failure(name: &str, one: &Measurement, solver: &Measurement) -> Option<String> {
    let (expected, run) = (&solver.last.stdout, &one.last);
    let (verdict, detail) = match run.ending.failure() {
        Some(verdict) => (verdict, format!("{}\n{}", run.ending, diff::excerpt(&run.stderr))),
        None if solver.last.ending.failure().is_some() => return None,
        None => match Comparison::AsJudges.verdict(expected, &run.stdout) {
            Verdict::Ac => return None,
            verdict => {
                (verdict, diff::between(&judged_lines(expected), &judged_lines(&run.stdout)))
            }
        },
    };
    Some(format!("{BAD}{verdict}{BAD:#} {name}\n{}\n", indented(&detail)))
}
