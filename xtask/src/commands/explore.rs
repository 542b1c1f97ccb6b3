//! `cargo xtask explore`, which is `sg-explore` under another name.

use crate::tools;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::process::{Command, ExitCode};

/// Compute a game's values and find their pattern
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// The rule and the options; `cargo xtask explore --help` lists them
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut command = Command::new(tools::explorer()?);
    command.args(args.arguments).env("SG_EXPLORE_NAME", "cargo xtask explore");
    become_process(command).context("cannot run sg-explore")
}

#[cfg(unix)]
fn become_process(mut command: Command) -> std::io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut command))
}

#[cfg(not(unix))]
fn become_process(mut command: Command) -> std::io::Result<ExitCode> {
    Ok(ExitCode::from(command.status()?.code().map_or(2, |status| status as u8)))
}
