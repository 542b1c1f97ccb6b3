//! `cargo xtask bundle`.

use super::options::{Commands, JudgingOptions};
use crate::bundle::check::{Check, Outcome};
use crate::bundle::{advice, Bundler, Language};
use crate::candidates::Candidate;
use crate::judges::{self, Judge};
use crate::output;
use crate::workspace::Workspace;
use anyhow::Result;
use std::path::PathBuf;
use std::process::ExitCode;

/// Make one file to submit, after compiling it alone and judging it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem to bundle
    problem: String,
    /// The language of the file; C is for judges without Rust
    #[arg(long, value_enum, default_value = "rust")]
    lang: Language,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Bundle for this judge, not for the one in the problem's metadata
    #[arg(long, value_name = "NAME", value_parser = known_judge)]
    judge: Option<&'static Judge>,
    /// Emit the file without compiling or running it
    #[arg(long)]
    no_check: bool,
    /// The compiler that checks the Rust, or that makes the C
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    #[command(flatten)]
    judging: JudgingOptions,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask bundle abc-209e -o main.rs
  cargo xtask bundle poj-1704 --lang c -o main.c
  cargo xtask bundle poj-1704 --judge Luogu -o main.rs";

fn known_judge(name: &str) -> Result<&'static Judge, String> {
    judges::named(name).ok_or_else(|| format!("the judges are {}", judges::names().join(", ")))
}

/// Emits nothing unless the check passes.
pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let selection = workspace.select(std::slice::from_ref(&args.problem))?;
    let problem = &selection.problems[0];
    let bundler = Bundler::new(args.lang, args.rustc.as_deref(), args.judge)?;
    let bundle = bundler.bundle(&workspace, problem)?;
    args.output.iter().try_for_each(|path| bundle.check_destination(path))?;
    let outcome = if args.no_check {
        Outcome::Passed("not checked".into())
    } else {
        let judges =
            Commands { workspace: &workspace, selection: &selection }.judges(&args.judging)?;
        let program = bundler.compile(problem, &bundle)?;
        let judging = judges.judgings(&selection.problems)?.remove(0)?;
        let bundle = Candidate { problem, program, judging };
        Check { workspace: &workspace, language: args.lang, bundle }.run()?
    };
    match outcome {
        Outcome::Failed { report, exit_code } => {
            anstream::eprintln!("{report}; nothing was written");
            Ok(exit_code)
        }
        Outcome::Passed(checks) => {
            match &args.output {
                Some(path) => output::write_atomically(path, bundle.source.as_bytes())?,
                None => output::print_plain(|out| out.write_all(bundle.source.as_bytes()))?,
            }
            anstream::eprint!("{}: {checks}; {}", problem.id, advice::advice(&bundler, &bundle));
            Ok(ExitCode::SUCCESS)
        }
    }
}
