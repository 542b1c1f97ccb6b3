//! A child on Windows: CPU time is not measured, the stack is as linked, and its own children are
//! not killed.

use super::{Activity, Exit, Memory, Start};
use crate::{Ending, Kib};
use std::io::Result;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};

pub struct Process(Mutex<Child>);

impl Process {
    pub fn spawn(mut command: Command, _start: Start) -> Result<Process> {
        Ok(Process(Mutex::new(command.spawn()?)))
    }

    pub fn wait(&self) -> Result<()> {
        while self.child().try_wait()?.is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    pub fn memory(&self) -> Option<Memory> {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let (handle, size) = (self.child().as_raw_handle(), size_of_val(&counters) as u32);
        // SAFETY: the child keeps its handle open, and `counters` has `size` bytes.
        let is_known = unsafe { K32GetProcessMemoryInfo(handle, &mut counters, size) } != 0;
        let peak = Kib(counters.PeakWorkingSetSize as u64 / 1024);
        is_known.then_some(Memory { peak, stack: Kib(0) })
    }

    pub fn activity(&self) -> Option<Activity> {
        None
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
        let peak = self.memory().map(|memory| memory.peak);
        Ok(Exit { ending: Ending::Status(status), cpu: None, peak })
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `std` cannot close it, so its reader sees the end only when we exit.
pub fn close_stdout() {}
