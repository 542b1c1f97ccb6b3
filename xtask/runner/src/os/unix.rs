//! A child on Linux or macOS.

use super::{procfs, Activity, Exit, Memory, Start};
use crate::{Ending, Kib};
use std::io::{Error, ErrorKind, Read, Result, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

/// What a child may gain between reporting its size and `exec`, with the error of the counters.
const SLACK: Kib = Kib(2048);

pub struct Process {
    pid: libc::pid_t,
    /// Linux starts a child's `ru_maxrss` at the memory that `fork` copied, which is at most this.
    inherited: Kib,
}

impl Process {
    /// Starts `command` with the stack that is asked for, or as much as the hard limit allows.
    pub fn spawn(mut command: Command, start: Start) -> Result<Process> {
        // How much `fork` copies is the kernel's choice, so the child itself says.
        let (mut reports, reporter) = std::io::pipe()?;
        let before_exec = move || {
            // SAFETY: a system call that takes no pointers.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            start.stack.map(limit_stack).transpose()?;
            // SAFETY: the pointer outlives the call.
            let usage = usage_from(|usage| unsafe { libc::getrusage(libc::RUSAGE_SELF, usage) })?;
            (&reporter).write_all(&usage.peak.0.to_ne_bytes())
        };
        // A hook also makes `std` use `fork`. After `vfork` the child would inherit our whole peak.
        // SAFETY: the hook neither allocates nor locks.
        unsafe { command.pre_exec(before_exec) };
        if start.has_own_group {
            command.process_group(0);
        }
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

    pub fn memory(&self) -> Option<Memory> {
        procfs::memory(self.pid)
    }

    pub fn activity(&self) -> Option<Activity> {
        // SAFETY: a call that takes no pointers.
        let ticks_per_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) };
        procfs::activity(self.pid, Duration::from_secs(1) / ticks_per_second.max(1) as u32)
    }

    /// Asks the process and everything in its group to stop.
    pub fn terminate(&self) {
        self.signal(libc::SIGTERM);
    }

    /// Kills the process, even if it has left its group, and everything in that group.
    pub fn kill(&self) {
        self.signal(libc::SIGKILL);
    }

    fn signal(&self, signal: libc::c_int) {
        for target in [-self.pid, self.pid] {
            // SAFETY: a system call that takes no pointers. The id is ours until `reap`.
            unsafe { libc::kill(target, signal) };
        }
    }

    pub fn reap(&self) -> Result<Exit> {
        let mut status = 0;
        // SAFETY: both pointers outlive the call.
        let Usage { peak, cpu } =
            usage_from(|usage| unsafe { libc::wait4(self.pid, &mut status, 0, usage) })?;
        let ending = if libc::WIFSIGNALED(status) {
            Ending::Signal(libc::WTERMSIG(status))
        } else {
            Ending::Status(libc::WEXITSTATUS(status))
        };
        Ok(Exit { ending, cpu: Some(cpu), peak: (peak > self.inherited).then_some(peak) })
    }
}

/// Lets the reader of our standard output see its end. What we print later goes to standard error.
pub fn close_stdout() {
    // SAFETY: a system call that takes no pointers, and leaves both descriptors valid.
    unsafe { libc::dup2(libc::STDERR_FILENO, libc::STDOUT_FILENO) };
}

fn limit_stack(stack: Kib) -> Result<()> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer outlives the call.
    retry(|| unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) })?;
    // macOS refuses to lower the limit from any thread but the first.
    let least = if cfg!(target_vendor = "apple") { limit.rlim_cur } else { 0 };
    limit.rlim_cur = (stack.0 as libc::rlim_t).saturating_mul(1024).max(least).min(limit.rlim_max);
    // SAFETY: the pointer outlives the call.
    retry(|| unsafe { libc::setrlimit(libc::RLIMIT_STACK, &limit) })
}

struct Usage {
    peak: Kib,
    cpu: Duration,
}

/// Reads the record that `call` fills.
fn usage_from(mut call: impl FnMut(&mut libc::rusage) -> libc::c_int) -> Result<Usage> {
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage = unsafe { std::mem::zeroed() };
    retry(|| call(&mut usage))?;
    let unit = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    Ok(Usage { peak: Kib(usage.ru_maxrss as u64 / unit), cpu })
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
