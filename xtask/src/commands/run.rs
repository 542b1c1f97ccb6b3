//! `cargo xtask run`.

use super::options::{Commands, JuryOptions, CMD};
use crate::cases::{self, Origin};
use crate::workspace::{Problem, Selection, Workspace};
use crate::{terminal, verify};
use anyhow::{bail, ensure, Context, Result};
use sg_runner::cargo::Built;
use sg_runner::grading::{Graded, Grading};
use sg_runner::{Ending, Program, Verdict};
use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Run one solver with overflow checks, and show what it prints as it comes
#[derive(clap::Args)]
#[command(after_help = format!("{CMD}\n\n{EXAMPLES}"))]
pub struct Args {
    /// The problem [default: the one in whose folder you are]
    problem: Option<String>,
    /// A case of the problem, or any file [default: standard input]
    #[arg(value_name = "CASE or FILE")]
    input: Option<String>,
    /// Run your own program
    #[arg(long, value_name = "CMD")]
    program: Option<OsString>,
    /// Turn on these Cargo features of the solver
    #[arg(short = 'F', long, value_name = "LIST", conflicts_with = "program")]
    features: Option<String>,
    #[command(flatten)]
    jury: JuryOptions,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask run poj-1704 sample
  cargo xtask run poj-1704 < big.txt
  cargo xtask run sample-1 --features local     # inside crates/ID
  cargo xtask run poj-1704 sample --program sol.cpp";

/// Succeeds if the program exits with status 0. Only an interactor looks at its output.
pub fn run(mut args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let selection = match args.take_problem(&workspace)? {
        Some(id) => workspace.select(&[id])?,
        None => Selection::default(),
    };
    let (problem, commands) =
        (selection.problems.first(), Commands { workspace: &workspace, selection: &selection });
    let input = args.input.filter(|name| name != "-");
    let input = input.map(|name| input_file(&name, problem)).transpose()?;
    let program = match (commands.own_program(&args.program)?, problem) {
        (Some(program), _) => program,
        (None, Some(Problem { package, .. })) => Program::new(
            Built::checked_solvers(&[package], args.features.as_deref())?.binary(package)?,
        ),
        (None, None) => bail!("name a problem, or go into its folder in crates/"),
    };
    let program = program.with_stack(problem.map(|it| it.stack().unwrap_or(it.limits.memory)));
    let is_interactive = |it: &&Problem| it.settings.interactive || args.jury.interactor.is_some();
    if let (Some(problem), Some(input)) = (problem.filter(is_interactive), &input) {
        let grading = commands.jury(&args.jury)?.gradings(&selection.problems)?.remove(0)?;
        return interact(program, problem, &grading, input);
    }
    ensure!(!args.jury.is_given(), "run grades only a dialogue on a case or a file; use verify");
    if input.is_none() && std::io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        anstream::eprintln!("Type the input, and end it with {end}.");
    }
    match program.run_attached(input.as_deref())? {
        Ending::Status(0) => Ok(ExitCode::SUCCESS),
        ending => {
            anstream::eprintln!("error: the program failed ({ending})");
            Ok(ExitCode::FAILURE)
        }
    }
}

impl Args {
    /// The id of the problem, if there is one. A lone argument that names none becomes the input.
    fn take_problem(&mut self, workspace: &Workspace) -> Result<Option<String>> {
        let current = workspace.problem_around(".".as_ref());
        let Some(first) = self.problem.take() else { return Ok(current) };
        let path = Path::new(&first);
        let is_file = first == "-" || path.exists() && !path.is_dir();
        match workspace.package(&first) {
            Ok(package) => Ok(Some(package.name.to_string())),
            Err(error) if self.input.is_some() || current.is_none() && !is_file => Err(error),
            Err(_) => {
                let problem = current.or_else(|| workspace.problem_around(path));
                self.input = Some(first);
                Ok(problem)
            }
        }
    }
}

/// The file `name`, or else the input of the case that `problem` has under that name.
fn input_file(name: &str, problem: Option<&Problem>) -> Result<PathBuf> {
    const NAMED: usize = 8;
    let path = Path::new(name);
    if path.exists() && !path.is_dir() {
        return Ok(path.into());
    }
    let problem = problem.with_context(|| format!("there is no file `{name}`"))?;
    let mut cases = cases::list(&problem.testdata, Origin::Testdata)?.cases;
    let stem = name.strip_suffix(".in").unwrap_or(name);
    cases.sort_by_key(|case| {
        (case.name != stem, !case.name.starts_with(stem), strsim::osa_distance(&case.name, stem))
    });
    let nearest: Vec<&str> = cases.iter().take(NAMED).map(|case| &*case.name).collect();
    let missing = format!("`{name}` is neither a file nor a case of {}", problem.id);
    match cases.first() {
        Some(case) if case.name == stem => Ok(case.input.clone()),
        Some(_) => bail!("{missing}; its nearest cases are {}", nearest.join(", ")),
        None => bail!("{missing}, which has no cases"),
    }
}

/// The input of an interactive problem is its interactor's, so the program talks to that.
fn interact(
    program: Program,
    problem: &Problem,
    grading: &Grading,
    input: &Path,
) -> Result<ExitCode> {
    let cases = cases::list(&problem.testdata, Origin::Testdata)?.cases;
    let case = cases.iter().find(|it| same_file::is_same_file(&it.input, input).unwrap_or(false));
    let answer = case.map(verify::first_answer).transpose()?.flatten();
    let limits = problem.limits.with_overflow_checks();
    let Graded { ruling, .. } =
        grading.grade(&program.shown(), input, answer.as_deref(), limits)?;
    let id = &problem.id;
    if ruling.verdict == Verdict::Ac {
        anstream::eprintln!("{id}: the interactor accepts");
        return Ok(ExitCode::SUCCESS);
    }
    anstream::eprint!("{}", terminal::failure(ruling.verdict, id, &ruling.message));
    Ok(ExitCode::FAILURE)
}
