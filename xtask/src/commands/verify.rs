//! `cargo xtask verify`.

use super::options::{Commands, JuryOptions, SubjectOptions, CMD};
use crate::subject::Subject;
use crate::verify::{self, Recording, Standard, Verification};
use crate::workspace::Workspace;
use crate::{candidates, files};
use anyhow::{ensure, Result};
use sg_common::output;
use std::path::PathBuf;
use std::process::ExitCode;

/// Run the solvers on their cases and compare with the stored answers
#[derive(clap::Args)]
#[command(after_help = format!("{CMD}\n\n{EXAMPLES}"))]
pub struct Args {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Store new and changed answers as snapshots
    #[arg(long, conflicts_with_all = ["data", "program", "bundled"])]
    accept: bool,
    /// Take one problem's cases from this folder and its subfolders
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    jury: JuryOptions,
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
  cargo xtask verify poj-1704 --program sol.cpp --data ./cases
  cargo xtask verify cf-1149e --checker check.cpp
  cargo xtask verify --bundled c --format json";

/// Succeeds only if at least one case ran and all are accepted.
pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(!(args.accept && files::in_ci()), "--accept would change testdata/, and CI is set");
    verify::snapshot::prepare_writing();
    let workspace = Workspace::load()?;
    let selection = workspace.select(&args.problems)?;
    selection.allow("--data", args.data.is_some())?;
    let commands = Commands { workspace: &workspace, selection: &selection };
    let (subject, jury) = (commands.subject(&args.subject)?, commands.jury(&args.jury)?);
    let recording = match subject {
        _ if args.accept => Recording::Accept,
        Subject::Solver if args.data.is_none() && !files::in_ci() => Recording::Propose,
        _ => Recording::Off,
    };
    let (candidates, faults) = candidates::prepare(&workspace, &selection, &subject, &jury)?;
    let verification =
        Verification { standard: Standard::of(&subject), data: args.data.as_deref(), recording };
    let mut report = verification.run(&candidates, faults)?;
    if args.problems.is_empty() && args.data.is_none() {
        verify::find_stray_folders(&workspace, &mut report.faults)?;
    }
    match args.format {
        Format::Text => output::print(&report.text())?,
        Format::Json => output::print_json(&report.json())?,
    }
    Ok(report.exit_code())
}
