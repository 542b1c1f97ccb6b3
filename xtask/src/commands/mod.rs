//! One module for each subcommand: its arguments, and the calls that carry it out.

pub mod bench;
pub mod bundle;
pub mod explore;
pub mod new;
pub mod stress;
pub mod verify;

use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use harness::Program;
use std::path::Path;
use std::process::ExitCode;

/// The user's own executable, which can answer only one problem.
fn own_program(path: &Path, problems: &[&Problem]) -> Result<Program> {
    ensure!(problems.len() == 1, "--program needs exactly one problem");
    let about = || format!("--program {}", path.display());
    ensure!(path.metadata().with_context(about)?.is_file(), "{} is not a file", about());
    // A bare name would be looked up in PATH.
    Ok(Program::new(std::path::absolute(path)?))
}

fn status(passed: bool) -> ExitCode {
    ExitCode::from(u8::from(!passed))
}
