//! Holds a running program to its limits, and says how it ended.

use super::{Ending, Kib, Limits, Program, Run, OUTPUT_LIMIT};
use crate::os::{Activity, Child, Start};
use crate::temporary;
use anyhow::{Context, Result};
use sg_common::interrupt;
use std::fs::File;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// Samples of memory thin out as time passes, down to one in this long.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// CPU time costs more to sample, and most runs are over before the first sample.
const ACTIVITY_PAUSE: Duration = Duration::from_millis(20);
const SEGMENTATION_FAULT: Ending = Ending::Signal(11);

/// A program that has been started. Dropping it kills the program.
pub struct Running {
    child: Child,
    stderr: File,
    limits: Limits,
    stack_limit: Kib,
    start: Instant,
    watched_at: Instant,
    activity_at: Instant,
    /// `None` where the system does not tell.
    activity: Option<Activity>,
    peak: Option<Kib>,
    stack: Kib,
    has_ended: bool,
    /// The limit for which we killed it.
    stopped: Option<Ending>,
    /// Why it counts as out of time, if that is not its CPU time.
    waiting: Option<&'static str>,
}

impl Running {
    pub fn start(program: &Program, stdin: Stdio, stdout: Stdio, limits: Limits) -> Result<Self> {
        interrupt::check()?;
        let (mut command, stderr) = (program.command(), temporary::stream()?);
        command.stdin(stdin).stdout(stdout);
        if !program.is_shown {
            command.stderr(stderr.try_clone()?);
        }
        let (path, stack_limit) = (PathBuf::from(command.get_program()), program.stack(limits));
        let start = Instant::now();
        Ok(Running {
            child: Child::spawn(command, Start { stack: Some(stack_limit), has_own_group: true })
                .with_context(|| format!("cannot run {}", path.display()))?,
            stderr,
            limits,
            stack_limit,
            start,
            watched_at: start,
            activity_at: start,
            activity: None,
            peak: None,
            stack: Kib(0),
            has_ended: false,
            stopped: None,
            waiting: None,
        })
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether it was computing, or waiting for a core, when last sampled.
    pub fn is_runnable(&self) -> bool {
        !self.has_ended && self.activity.is_some_and(|it| it.runnable)
    }

    /// Takes a sample, kills the program if it is past a limit, and waits a moment for its end.
    /// `printed` is the size of its output so far. Returns the time since the last call.
    pub fn watch(&mut self, printed: u64) -> Result<Duration> {
        interrupt::check()?;
        if !self.has_ended {
            self.sample();
            self.stopped = self.stopped.or(self.breach(printed));
            if self.stopped.is_some() {
                self.kill();
            }
            self.has_ended = self.child.ends_within((self.start.elapsed() / 8).min(LONGEST_PAUSE));
            if self.has_ended {
                // Its children must not keep its streams open.
                self.kill();
            }
        }
        let before = std::mem::replace(&mut self.watched_at, Instant::now());
        // A longer step means that we were suspended ourselves, as by Ctrl-Z.
        Ok((self.watched_at - before).min(Duration::from_millis(100)))
    }

    pub fn kill(&self) {
        self.child.process().kill();
    }

    /// Kills the program as out of time. `why` is given as the cause only if it was seen to wait.
    pub fn stop_for_waiting(&mut self, why: &'static str) {
        if self.stopped.is_none() && !self.has_ended {
            (self.stopped, self.waiting) = (Some(Ending::OutOfTime), self.activity.map(|_| why));
            self.kill();
        }
    }

    /// Collects the run of a program that wrote `printed` bytes, which begin with `stdout`.
    pub fn finish(self, printed: u64, stdout: Vec<u8>) -> Result<Run> {
        let (elapsed, stderr) = (self.start.elapsed(), temporary::read_back(&self.stderr)?);
        let printed = printed.max(self.stderr.metadata()?.len());
        let sampled = self.cpu();
        let exit = self.child.finish()?;
        interrupt::check()?;
        let time = exit.cpu.unwrap_or(elapsed).max(sampled);
        let memory = exit.peak.max(self.peak);
        let ending = breach(self.limits, time, memory, printed).or(self.stopped);
        let ending = ending.unwrap_or(exit.ending);
        let run = Run { ending, cause: None, stdout, stderr, time, memory };
        let limit = self.stack_limit;
        let cause = match overflow(&run, exit.ending, self.stack, limit) {
            Overflow::Certain => Some(format!("stack overflow (the stack limit is {limit})")),
            Overflow::Possible => Some("a bad memory access or a stack overflow".into()),
            Overflow::No => self.waiting.map(String::from),
        };
        Ok(Run { cause, ..run })
    }

    fn sample(&mut self) {
        if let Some(memory) = self.child.process().memory() {
            self.peak = self.peak.max(Some(memory.peak));
            self.stack = self.stack.max(memory.stack);
        }
        if self.activity_at.elapsed() >= ACTIVITY_PAUSE {
            (self.activity, self.activity_at) = (self.child.process().activity(), Instant::now());
        }
    }

    fn cpu(&self) -> Duration {
        self.activity.map_or(Duration::ZERO, |activity| activity.cpu)
    }

    fn breach(&self, printed: u64) -> Option<Ending> {
        let complained = self.stderr.metadata().map_or(0, |file| file.len());
        breach(self.limits, self.cpu(), self.peak, printed.max(complained))
    }
}

fn breach(limits: Limits, cpu: Duration, memory: Option<Kib>, printed: u64) -> Option<Ending> {
    if printed > OUTPUT_LIMIT {
        Some(Ending::TooMuchOutput)
    } else if memory > Some(limits.memory) {
        Some(Ending::OutOfMemory)
    } else {
        (cpu > limits.time).then_some(Ending::OutOfTime)
    }
}

/// Whether a run overflowed its stack.
enum Overflow {
    Certain,
    Possible,
    No,
}

/// Rust says so itself. C++ just dies, so the last sample of its `stack` has to tell. When the stack
/// is as large as the memory limit, that limit may be reached first.
fn overflow(run: &Run, exit: Ending, stack: Kib, limit: Kib) -> Overflow {
    let says_so = || String::from_utf8_lossy(&run.stderr).contains("has overflowed its stack");
    let crashed = exit == SEGMENTATION_FAULT;
    if run.ending == Ending::Status(0) {
        Overflow::No
    } else if says_so()
        || (crashed || run.ending == Ending::OutOfMemory) && stack.0 > limit.0 / 4 * 3
    {
        Overflow::Certain
    } else if crashed {
        Overflow::Possible
    } else {
        Overflow::No
    }
}

/// Before its first sample, Linux knows as little of a program as other systems ever do.
#[test]
#[cfg(unix)]
fn a_program_that_was_not_seen_to_wait_is_stopped_without_a_cause() {
    let program = Program::new("sh").arg("-c").arg("while :; do :; done");
    let mut running =
        Running::start(&program, Stdio::null(), Stdio::null(), Limits::GENEROUS).unwrap();
    running.stop_for_waiting("it sleeps or waits");
    assert_eq!(running.finish(0, Vec::new()).unwrap().explanation(), "over the time limit");
}
