//! Runs a tool, such as cargo or a compiler, so that it does not outlive an interrupt.

use crate::os::{Child, Start};
use crate::temporary::{self, read_back};
use crate::Ending;
use anyhow::{ensure, Context, Result};
use sg_common::interrupt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(20);
/// How long an interrupted tool has to stop what it started, before it is killed.
const GRACE: Duration = Duration::from_secs(2);

/// What a tool did.
pub struct Output {
    pub ending: Ending,
    pub stdout: Vec<u8>,
}

/// Runs `command` without input or limits. Its standard error is ours, unless it says otherwise.
pub fn run(mut command: Command) -> Result<Output> {
    let stdout = temporary::stream()?;
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?);
    let ending = wait_for(command, Start { stack: None, has_own_group: true })?;
    Ok(Output { ending, stdout: read_back(&stdout)? })
}

pub(crate) fn wait_for(command: Command, start: Start) -> Result<Ending> {
    interrupt::check()?;
    let path = PathBuf::from(command.get_program());
    let child =
        Child::spawn(command, start).with_context(|| format!("cannot run {}", path.display()))?;
    while !child.ends_within(POLL) {
        if interrupt::requested() {
            child.process().terminate();
            child.ends_within(GRACE);
            break;
        }
    }
    let ending = child.finish()?.ending;
    interrupt::check()?;
    Ok(ending)
}

/// How a tool ended, and its two streams.
pub struct Printed {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a tool to its end and keeps both streams.
pub fn capture(mut command: Command) -> Result<Printed> {
    let file = temporary::stream()?;
    command.stderr(file.try_clone()?);
    let Output { ending, stdout } = run(command)?;
    let [stdout, stderr] =
        [stdout, read_back(&file)?].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Printed { ending, stdout, stderr })
}

/// Like [`capture`], but a failure is an error that carries both streams.
pub fn succeed(command: Command) -> Result<Printed> {
    let path = PathBuf::from(command.get_program());
    let (name, printed) = (path.file_name().unwrap_or_default().display(), capture(command)?);
    let Printed { ending, stdout, stderr } = &printed;
    ensure!(
        *ending == Ending::Status(0),
        "{name} failed ({ending}):\n{stdout}{}",
        stderr.trim_end()
    );
    Ok(printed)
}
