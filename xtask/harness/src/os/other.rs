//! A child handled with `std` alone: memory and CPU time are not measured, the stack is as
//! linked, and its own children are not killed.

use super::{Activity, Exit, Memory};
use crate::{Ending, Kib};
use std::io::Result;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub struct Process(Mutex<Child>);

impl Process {
    pub fn spawn(mut command: Command, _stack: Option<Kib>) -> Result<Process> {
        Ok(Process(Mutex::new(command.spawn()?)))
    }

    pub fn wait(&self) -> Result<()> {
        while self.child().try_wait()?.is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    pub fn memory(&self) -> Option<Memory> {
        None
    }

    pub fn activity(&self) -> Activity {
        Activity::default()
    }

    pub fn terminate(&self) {
        self.kill();
    }

    pub fn kill(&self) {
        // It may have ended already.
        let _ = self.child().kill();
    }

    pub fn reap(&self) -> Result<Exit> {
        let status = self.child().wait()?.code().unwrap_or(-1);
        Ok(Exit { ending: Ending::Status(status), cpu: None, peak: None })
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The signals that ask us to stop.
pub fn stop_signals() -> Vec<std::ffi::c_int> {
    vec![signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM]
}

/// `std` cannot close it, so its reader sees the end only when we exit.
pub fn close_stdout() {}
