//! `cargo xtask bundle`.

use super::options::{Commands, JuryOptions};
use crate::bundle::{advice, Bundler, Language};
use crate::candidates::Candidate;
use crate::judges::{self, Judge};
use crate::submission::{Check, Outcome};
use crate::verify::Standard;
use crate::workspace::Workspace;
use anyhow::{bail, Context, Result};
use sg_common::output;
use std::path::PathBuf;
use std::process::ExitCode;

/// Make one file to submit, after compiling it alone and testing it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem to bundle [default: the one in whose folder you are]
    problem: Option<String>,
    /// The language of the file [default: as -o ends, or else Rust if the judge takes it]
    #[arg(long, value_enum)]
    lang: Option<Language>,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Bundle for this judge, not for the one in the problem's metadata
    #[arg(long, value_name = "NAME", value_parser = known_judge)]
    judge: Option<&'static Judge>,
    /// Emit the file untested, even if the judge cannot take it
    #[arg(long)]
    no_check: bool,
    /// The compiler that checks the Rust, or that makes the C
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    #[command(flatten)]
    jury: JuryOptions,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask bundle abc-209e -o main.rs
  cargo xtask bundle poj-1704 -o main.c
  cargo xtask bundle poj-1704 --judge Luogu -o main.rs";

fn known_judge(name: &str) -> Result<&'static Judge, String> {
    judges::named(name).ok_or_else(|| format!("the judges are {}", judges::names().join(", ")))
}

/// Emits nothing unless the check passes.
pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let id = args.problem.or_else(|| workspace.problem_around(".".as_ref()));
    let id = id.context("name a problem, or go into its folder in crates/")?;
    let mut selection = workspace.select(&[id])?;
    selection.problems[0].judge = args.judge.or(selection.problems[0].judge);
    let problem = &selection.problems[0];
    if let (Some(files), false) = (problem.file_streams(), args.no_check) {
        bail!(
            "cannot bundle {}: {files}\nnote: if the judge takes those too, remove input-file and \
             output-file from Cargo.toml; if the solver opens the files itself, pass --no-check",
            problem.id
        );
    }
    let language = args.lang.unwrap_or(Language::choose(args.output.as_deref(), problem.judge));
    let bundler = Bundler::new(language, args.rustc.as_deref())?;
    let bundle = bundler.bundle(&workspace, problem)?;
    args.output.iter().try_for_each(|path| bundle.check_destination(path))?;
    let outcome = if args.no_check {
        Outcome::Passed("not checked".into())
    } else if let Some(excess) = &bundle.excess {
        let limit = problem.judge.and_then(|judge| judge.source_limit);
        let note = match limit.is_some_and(|limit| limit.is_assumed) {
            true => "note: this limit is assumed; if the judge allows more, pass --no-check\n",
            false => "",
        };
        let report = format!("{}: {excess}\n{note}error: the file is too large", problem.id);
        Outcome::Failed { report, exit_code: ExitCode::FAILURE }
    } else {
        let jury = Commands { workspace: &workspace, selection: &selection }.jury(&args.jury)?;
        let program = bundler.compile(problem, &bundle)?;
        let grading = jury.gradings(&selection.problems)?.remove(0)?;
        let bundle = Candidate { problem, program, grading };
        Check { workspace: &workspace, standard: Standard::of_bundle(language), bundle }.run()?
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
            anstream::eprint!(
                "{}: {checks}; {}",
                problem.id,
                advice::advice(&bundler, &bundle, problem.judge)
            );
            Ok(ExitCode::SUCCESS)
        }
    }
}
