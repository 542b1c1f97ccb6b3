//! Arguments and dispatch.

use clap::Parser;
use harness::interrupt::{self, Interrupted};
use std::process::ExitCode;
use xtask::commands::{bundle, verify};

/// Tools for the solvers of this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = EXAMPLES)]
enum Command {
    Verify(verify::Args),
    Bundle(bundle::Args),
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask verify                      Check every solver
  cargo xtask bundle poj-1704 --lang c    Print one file to submit";

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Verify(args) => verify::run(args),
        Command::Bundle(args) => bundle::run(args),
    };
    result.unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        ExitCode::from(if error.is::<Interrupted>() { interrupt::STATUS } else { 2 })
    })
}
