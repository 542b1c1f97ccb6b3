//! A child in a process group of its own, so that its children die with it.

use super::Exit;
use crate::{Ending, Kib};
use std::io::{Error, ErrorKind, Result};
use std::os::unix::process::CommandExt;
use std::process::Command;

pub struct Process {
    pid: libc::pid_t,
    /// Linux starts a child's `ru_maxrss` at the memory that `fork` copied, which is at most this.
    inherited: Kib,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Process> {
        let die_with_parent = || {
            // SAFETY: a system call that takes no pointers.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            Ok(())
        };
        // A hook also makes `std` use `fork`. After `vfork` the child would inherit our whole peak.
        // SAFETY: the hook neither allocates nor locks.
        unsafe { command.process_group(0).pre_exec(die_with_parent) };
        let own = || status_field("self", "RssAnon:").map_or(0, |size| size.0);
        let before = own();
        let pid = command.spawn()?.id() as libc::pid_t;
        Ok(Process { pid, inherited: Kib(before.max(own()) + 1024) })
    }

    /// Blocks until the process has ended. It stays a zombie, so its id cannot be reused yet.
    pub fn wait(&self) -> Result<()> {
        // SAFETY: all zeros is a valid `siginfo_t`, and it outlives the call.
        retry(|| unsafe {
            let mut info = std::mem::zeroed();
            libc::waitid(libc::P_PID, self.pid as _, &mut info, libc::WEXITED | libc::WNOWAIT)
        })
    }

    /// The peak resident memory so far, where `/proc` tells it.
    pub fn peak_so_far(&self) -> Option<Kib> {
        status_field(&self.pid.to_string(), "VmHWM:")
    }

    /// Kills the process, even if it has left its group, and everything in that group.
    pub fn kill(&self) {
        for target in [-self.pid, self.pid] {
            // SAFETY: a system call that takes no pointers. The id is ours until `reap`.
            unsafe { libc::kill(target, libc::SIGKILL) };
        }
    }

    pub fn reap(self) -> Result<Exit> {
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers outlive the call.
        retry(|| unsafe { libc::wait4(self.pid, &mut status, 0, &mut usage) })?;
        let ending = if libc::WIFSIGNALED(status) {
            Ending::Signal(libc::WTERMSIG(status))
        } else {
            Ending::Status(libc::WEXITSTATUS(status))
        };
        let unit = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
        let peak = Kib(usage.ru_maxrss as u64 / unit);
        Ok(Exit { ending, peak: (peak > self.inherited).then_some(peak) })
    }
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> Result<()> {
    while call() == -1 {
        let error = Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

fn status_field(process: &str, name: &str) -> Option<Kib> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once(name)?;
    rest.split_whitespace().next()?.parse().ok().map(Kib)
}
