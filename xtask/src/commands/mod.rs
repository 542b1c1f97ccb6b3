//! One module for each subcommand: its arguments, and the calls that carry it out.

mod bench;
mod bundle;
mod explore;
mod new;
mod options;
mod run;
mod stress;
mod verify;

use anyhow::Result;
use std::process::ExitCode;

/// Tools for the solvers of this workspace
#[derive(clap::Parser)]
#[command(bin_name = "cargo xtask", after_help = EXAMPLES)]
pub enum Command {
    Verify(verify::Args),
    Bundle(bundle::Args),
    New(new::Args),
    Run(run::Args),
    Stress(stress::Args),
    Bench(bench::Args),
    Explore(explore::Args),
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask verify                      Check every solver
  cargo xtask bundle poj-1704             Print one file to submit
  cargo xtask new poj-2960                Start a problem
  cargo xtask run poj-1704 sample         Show the output of one case
  cargo xtask stress poj-1704             Compare with the brute force
  cargo xtask bench zoj-3529              Time the largest input
  cargo xtask explore 0.137               Show a game's pattern";

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Command::Verify(args) => verify::run(args),
            Command::Bundle(args) => bundle::run(args),
            Command::New(args) => new::run(args),
            Command::Run(args) => run::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Bench(args) => bench::run(args),
            Command::Explore(args) => explore::run(args),
        }
    }
}
