//! `cargo xtask bench`.

use super::options::{Commands, JuryOptions, SubjectOptions, CMD};
use crate::bench::Bench;
use crate::candidates;
use crate::workspace::Workspace;
use anyhow::Result;
use std::process::ExitCode;

/// Measure time and memory on each problem's largest input; any other program runs beside the solver
#[derive(clap::Args)]
#[command(after_help = format!("{CMD}\n\n{EXAMPLES}"))]
pub struct Args {
    /// The problems to measure [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// The seed of the inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    jury: JuryOptions,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask bench
  cargo xtask bench poj-1704 --program sol.cpp
  cargo xtask bench poj-1704 --bundled c";

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let selection = workspace.select(&args.problems)?;
    let commands = Commands { workspace: &workspace, selection: &selection };
    let (subject, jury) = (commands.subject(&args.subject)?, commands.jury(&args.jury)?);
    let (candidates, faults) = candidates::prepare(&workspace, &selection, &subject, &jury)?;
    Bench { workspace: &workspace, subject: &subject, seed: args.seed }.run(&candidates, faults)
}
