//! A program, and running it on a file.

use super::{Ending, Kib, Limits, Run, Running};
use crate::os::Start;
use crate::{temporary, tool};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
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
    pub(crate) is_shown: bool,
}

impl Program {
    /// The executable at `path`, with no arguments.
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program { path: path.into(), arguments: Vec::new(), stack: None, is_shown: false }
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

    /// Lets its standard error, and any dialogue with an interactor, appear on our own streams.
    pub fn shown(self) -> Program {
        Program { is_shown: true, ..self }
    }

    /// Runs as a shell would, on our own streams and environment, and with no limit but the stack.
    /// It reads the file `input`, or else our standard input.
    pub fn run_attached(&self, input: Option<&Path>) -> Result<Ending> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        if let Some(input) = input {
            command.stdin(open(input)?);
        }
        tool::wait_for(command, Start { stack: self.stack, has_own_group: false })
    }

    /// Runs with the file `input` as standard input. Nothing that the program started outlives
    /// the call, unless it left its process group.
    ///
    /// # Errors
    /// If the input cannot be opened, the program cannot start, or the user interrupts.
    pub fn run_file(&self, input: &Path, limits: Limits) -> Result<Run> {
        // Output goes to files, not pipes, so no amount of it can block either side.
        let (input, output) = (open(input)?, temporary::stream()?);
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
        running.finish(output.metadata()?.len(), temporary::read_back(&output)?)
    }

    /// Like [`run_file`](Program::run_file), for an input in memory.
    pub fn run_bytes(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_file(temporary::file_with(input)?.path(), limits)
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

fn open(input: &Path) -> Result<File> {
    File::open(input).with_context(|| format!("cannot open {}", input.display()))
}
