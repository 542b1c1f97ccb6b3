//! Arguments and dispatch.

use clap::Parser;
use harness::interrupt::{self, Interrupted};
use std::process::ExitCode;
use xtask::commands::{bench, bundle, explore, new, stress, verify};

/// Tools for the solvers of this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = EXAMPLES)]
enum Command {
    Verify(verify::Args),
    Bundle(bundle::Args),
    New(new::Args),
    Stress(stress::Args),
    Bench(bench::Args),
    Explore(explore::Args),
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask verify                      Check every solver
  cargo xtask bundle poj-1704 --lang c    Print one file to submit
  cargo xtask new poj-2960                Start a problem
  cargo xtask stress poj-1704             Compare with the brute force
  cargo xtask bench zoj-3529              Time the largest input
  cargo xtask explore 0.137               Show a heap game's pattern";

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Verify(args) => verify::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::New(args) => new::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Explore(args) => explore::run(args),
    };
    result.unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        ExitCode::from(if error.is::<Interrupted>() { interrupt::STATUS } else { 2 })
    })
}
