//! A child in a process group of its own, so that its children die with it.

use super::Exit;
use crate::{Ending, Kib};
use std::io::{Error, ErrorKind, Read, Result, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// What a child may gain between reporting its size and `exec`, with the error of the counters.
const SLACK: Kib = Kib(2048);

pub struct Process {
    pid: libc::pid_t,
    /// Linux starts a child's `ru_maxrss` at the memory that `fork` copied, which is at most this.
    inherited: Kib,
}

impl Process {
    pub fn spawn(mut command: Command) -> Result<Process> {
        // How much `fork` copies is the kernel's choice, so the child itself says.
        let (mut reports, reporter) = std::io::pipe()?;
        let before_exec = move || {
            // SAFETY: a system call that takes no pointers.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            // SAFETY: the pointer outlives the call.
            let size = peak_from(|usage| unsafe { libc::getrusage(libc::RUSAGE_SELF, usage) })?;
            (&reporter).write_all(&size.0.to_ne_bytes())
        };
        // A hook also makes `std` use `fork`. After `vfork` the child would inherit our whole peak.
        // SAFETY: the hook neither allocates nor locks.
        unsafe { command.process_group(0).pre_exec(before_exec) };
        let pid = command.spawn()?.id() as libc::pid_t;
        drop(command);
        let mut size = [0; 8];
        // A child that was killed before it could report leaves the pipe empty.
        let size = reports.read_exact(&mut size).map_or(u64::MAX, |()| u64::from_ne_bytes(size));
        Ok(Process { pid, inherited: Kib(size.saturating_add(SLACK.0)) })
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
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid)).ok()?;
        let (_, rest) = status.split_once("VmHWM:")?;
        rest.split_whitespace().next()?.parse().ok().map(Kib)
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
        // SAFETY: both pointers outlive the call.
        let peak = peak_from(|usage| unsafe { libc::wait4(self.pid, &mut status, 0, usage) })?;
        let ending = if libc::WIFSIGNALED(status) {
            Ending::Signal(libc::WTERMSIG(status))
        } else {
            Ending::Status(libc::WEXITSTATUS(status))
        };
        Ok(Exit { ending, peak: (peak > self.inherited).then_some(peak) })
    }
}

/// The peak resident memory in the record that `call` fills.
fn peak_from(mut call: impl FnMut(&mut libc::rusage) -> libc::c_int) -> Result<Kib> {
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage = unsafe { std::mem::zeroed() };
    retry(|| call(&mut usage))?;
    let unit = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    Ok(Kib(usage.ru_maxrss as u64 / unit))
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
