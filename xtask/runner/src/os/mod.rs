//! The only place that knows the operating system: starting, measuring and killing a process.

use crate::{Ending, Kib};
use std::io::Result;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Arc;
use std::time::Duration;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;
#[cfg(unix)]
mod procfs;

pub use process::{close_stdout, Process};

/// How to start a process.
#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Start {
    pub stack: Option<Kib>,
    /// In a process group of its own its children die with it, but it cannot read the terminal.
    pub has_own_group: bool,
}

/// What is known of a process once it is gone.
pub struct Exit {
    pub ending: Ending,
    /// Its CPU time, with that of the children that it waited for.
    pub cpu: Option<Duration>,
    /// Its peak resident memory, if the system's figure is surely the process's own.
    pub peak: Option<Kib>,
}

/// The memory of a running process.
#[derive(Clone, Copy)]
pub struct Memory {
    /// The most that has been resident.
    pub peak: Kib,
    /// The size of the main thread's stack.
    pub stack: Kib,
}

/// What a running process and its descendants do.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub cpu: Duration,
    /// Whether a thread runs or waits for a core.
    pub runnable: bool,
}

/// A process that can be waited for with a time-out. Dropping it kills and reaps it.
pub struct Child {
    process: Arc<Process>,
    /// Disconnects when the process has ended.
    alive: Receiver<()>,
    reaped: bool,
}

impl Child {
    pub fn spawn(command: Command, start: Start) -> Result<Child> {
        let (sender, alive) = mpsc::channel();
        let child = Child { process: Process::spawn(command, start)?.into(), alive, reaped: false };
        let process = Arc::clone(&child.process);
        std::thread::Builder::new().spawn(move || {
            // A failure to wait shows again in `reap`.
            let _ = process.wait();
            drop(sender);
        })?;
        Ok(child)
    }

    pub fn process(&self) -> &Process {
        &self.process
    }

    /// Whether the process ends within `time`.
    pub fn ends_within(&self, time: Duration) -> bool {
        self.alive.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    /// Kills whatever is left of the process and its group.
    pub fn finish(mut self) -> Result<Exit> {
        self.kill_and_reap()
    }

    fn kill_and_reap(&mut self) -> Result<Exit> {
        self.reaped = true;
        self.process.kill();
        let _ = self.alive.recv();
        self.process.reap()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.kill_and_reap();
        }
    }
}
