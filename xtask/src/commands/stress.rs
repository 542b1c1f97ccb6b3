//! `cargo xtask stress`.

use super::options::{Commands, JuryOptions, SubjectOptions, CMD};
use crate::candidates;
use crate::stress::Stress;
use crate::workspace::Workspace;
use anyhow::Result;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

/// Compare with the brute force on generated inputs, and shrink any input that differs
#[derive(clap::Args)]
#[command(after_help = format!("{CMD}\n\n{EXAMPLES}"))]
pub struct Args {
    /// The problems to test [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// How many inputs to generate for each problem
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Repeat the inputs of an earlier run [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Take the answers from this program, which reads the input
    #[arg(long, value_name = "CMD")]
    brute: Option<OsString>,
    /// Take the inputs from this program, which gets a seed as its last argument
    #[arg(long, value_name = "CMD")]
    generator: Option<OsString>,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    jury: JuryOptions,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask stress
  cargo xtask stress poj-1704 --runs 2000 --seed 7
  cargo xtask stress poj-1704 --program sol.cpp --brute brute.py --generator gen.py";

/// Succeeds if every input of every problem passes.
pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let selection = workspace.select(&args.problems)?;
    let commands = Commands { workspace: &workspace, selection: &selection };
    let (subject, jury) = (commands.subject(&args.subject)?, commands.jury(&args.jury)?);
    let stress = Stress {
        workspace: &workspace,
        subject: &subject,
        runs: args.runs,
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000),
        brute: commands.program("--brute", &args.brute)?,
        generator: commands.program("--generator", &args.generator)?,
    };
    let (candidates, faults) = candidates::prepare(&workspace, &selection, &subject, &jury)?;
    stress.run(&candidates, faults)
}
