//! `cargo xtask verify`.

use super::bundle::Bundle;
use crate::bundle::{Bundler, Language};
use crate::verify::{self, Recording, Subject};
use crate::workspace::{Problem, Workspace};
use crate::{cargo, files, terminal};
use anyhow::{ensure, Result};
use std::path::PathBuf;
use std::process::ExitCode;

/// Run the solvers on their cases and compare with the stored answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Store new and changed answers as snapshots
    #[arg(long, conflicts_with_all = ["data", "program", "bundled"])]
    accept: bool,
    /// Take one problem's cases from this folder
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Judge this executable in place of one problem's solver
    #[arg(long, value_name = "PATH", conflicts_with = "bundled")]
    program: Option<PathBuf>,
    /// Judge each solver's bundle, compiled alone
    #[arg(long, value_name = "LANG")]
    bundled: Option<Language>,
    /// The compiler for --bundled
    #[arg(long, value_name = "PATH", requires = "bundled")]
    rustc: Option<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask verify
  cargo xtask verify poj-1704 --accept
  cargo xtask verify poj-1704 --program ./a.out --data ./cases
  cargo xtask verify --bundled c --format json";

/// Succeeds only if at least one case ran and all are accepted.
pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(!(args.accept && files::in_ci()), "--accept would change testdata/, and CI is set");
    let workspace = Workspace::load()?;
    let problems = workspace.select(&args.problems)?;
    ensure!(args.data.is_none() || problems.len() == 1, "--data needs exactly one problem");
    let foreign = args.data.is_some() || args.program.is_some() || args.bundled.is_some();
    let recording = match args.accept {
        true => Recording::Accept,
        false if foreign || files::in_ci() => Recording::Off,
        false => Recording::Propose,
    };
    if recording != Recording::Off {
        verify::snapshot::prepare_writing();
    }
    let mut bundles = Vec::new();
    let programs = if let Some(path) = &args.program {
        vec![super::own_program(path, &problems)?]
    } else if let Some(language) = args.bundled {
        let bundler = Bundler::new(language, args.rustc.as_deref())?;
        let build = |problem: &&Problem| Bundle::build(&bundler, &workspace, problem);
        bundles.extend(crate::parallel::map(&problems, "bundles", build)?);
        bundles.iter().map(|bundle| bundle.program.clone()).collect()
    } else {
        cargo::solvers(&problems)?
    };
    let subjects = problems.iter().zip(programs).map(|(problem, program)| Subject {
        problem,
        program,
        folder: args.data.as_ref().unwrap_or(&problem.testdata),
        statement_only: args.program.is_some(),
    });
    let mut report = verify::run(&subjects.collect::<Vec<_>>(), recording)?;
    if args.problems.is_empty() && args.data.is_none() {
        report.faults.extend(verify::stray_folders(&workspace)?);
    }
    match args.format {
        Format::Text => terminal::print(&report.text())?,
        Format::Json => terminal::print_json(&report.json())?,
    }
    Ok(super::status(report.failed() == 0))
}
