//! A program, and running it on a file.

use super::{read_back, scratch_file, Kib, Limits, Run, Running};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A judge sets none of these, and each can change a verdict: printing a backtrace takes more
/// memory than POJ 1704 allows, a larger stack hides an overflow, and unbuffered output hides a
/// missing flush.
const WITHHELD_VARIABLES: [&str; 4] =
    ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK", "PYTHONUNBUFFERED"];

/// An executable that reads standard input: a solver, a compiled bundle or a user's own program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    stack: Option<Kib>,
}

impl Program {
    /// The executable at `path`, with no arguments.
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program { path: path.into(), arguments: Vec::new(), stack: None }
    }

    /// Adds an argument.
    pub fn arg(mut self, argument: impl Into<OsString>) -> Program {
        self.arguments.push(argument.into());
        self
    }

    /// Limits the stack to `stack`. With `None` it is as large as each run's memory limit.
    pub fn with_stack(self, stack: Option<Kib>) -> Program {
        Program { stack, ..self }
    }

    /// Runs with the file `input` as standard input. Nothing that the program started outlives
    /// the call, unless it left its process group.
    ///
    /// # Errors
    /// If the input cannot be opened, the program cannot start, or the user interrupts.
    pub fn run_file(&self, input: &Path, limits: Limits) -> Result<Run> {
        let file = File::open(input).with_context(|| format!("cannot open {}", input.display()))?;
        self.run(file, limits)
    }

    /// Like [`run_file`](Program::run_file), for an input in memory.
    pub fn run_bytes(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = scratch_file()?;
        file.write_all(input)?;
        file.rewind()?;
        self.run(file, limits)
    }

    /// Output goes to files, not pipes, so no amount of it can block either side.
    fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let output = scratch_file()?;
        let mut running = Running::start(self, input.into(), output.try_clone()?.into(), limits)?;
        let longest_wait = limits.time.saturating_mul(2).saturating_add(Duration::from_secs(1));
        let mut waited = Duration::ZERO;
        while !running.has_ended() {
            let step = running.watch(output.metadata()?.len())?;
            waited += if running.is_runnable() { Duration::ZERO } else { step };
            if waited > longest_wait {
                running.stop_for_waiting("it sleeps or waits, and was stopped by the wall clock");
            }
        }
        running.finish(output.metadata()?.len(), read_back(&output)?)
    }

    pub(super) fn stack(&self, limits: Limits) -> Kib {
        self.stack.unwrap_or(limits.memory)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        for variable in WITHHELD_VARIABLES {
            command.env_remove(variable);
        }
        command
    }
}
