//! A child handled with `std` alone: memory is not measured, and its own children are not killed.

use super::Exit;
use crate::{Ending, Kib};
use std::io::Result;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub struct Process(Mutex<Child>);

impl Process {
    pub fn spawn(mut command: Command) -> Result<Process> {
        Ok(Process(Mutex::new(command.spawn()?)))
    }

    pub fn wait(&self) -> Result<()> {
        while self.child().try_wait()?.is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    pub fn peak_so_far(&self) -> Option<Kib> {
        None
    }

    pub fn kill(&self) {
        // It may have ended already.
        let _ = self.child().kill();
    }

    pub fn reap(self) -> Result<Exit> {
        let status = self.child().wait()?.code().unwrap_or(-1);
        Ok(Exit { ending: Ending::Status(status), peak: None })
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
