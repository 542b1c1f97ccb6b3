//! Runs one program on one input, under limits.

mod program;
mod running;

pub use program::Program;
pub use running::Running;

use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

/// The most that a program may write to standard output, and to standard error.
pub const OUTPUT_LIMIT: u64 = 64 << 20;

/// An amount of memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kib(pub u64);

impl fmt::Display for Kib {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} KiB", self.0)
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time. A program that sleeps or waits for twice this long, and a second more, is out of
    /// time too.
    pub time: Duration,
    /// Peak resident memory. The stack may be as large, unless [`Program::with_stack`] limits it.
    pub memory: Kib,
}

impl Limits {
    /// For runs to which no judge's limits apply. It only stops a program that would never end.
    pub const GENEROUS: Limits = Limits { time: Duration::from_secs(30), memory: Kib(2 << 20) };

    /// For the same solver with overflow checks, which is slower and has larger frames.
    pub fn with_overflow_checks(self) -> Limits {
        Limits { time: self.time.saturating_mul(5), ..Limits::GENEROUS }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The program exited with this status.
    Status(i32),
    /// This signal killed it.
    Signal(i32),
    /// It exceeded the time limit.
    OutOfTime,
    /// It exceeded the memory limit.
    OutOfMemory,
    /// It wrote more than 64 MiB to one stream.
    TooMuchOutput,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Status(status) => write!(f, "exit status {status}"),
            Ending::Signal(signal) => write!(f, "killed by signal {signal}"),
            Ending::OutOfTime => write!(f, "over the time limit"),
            Ending::OutOfMemory => write!(f, "over the memory limit"),
            Ending::TooMuchOutput => write!(f, "more than {} MiB of output", OUTPUT_LIMIT >> 20),
        }
    }
}

/// What a program did on one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// The cause of that ending, where it is known.
    pub cause: Option<String>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Its CPU time, or on Windows its wall-clock time.
    pub time: Duration,
    /// Its peak resident memory, where the system tells.
    pub memory: Option<Kib>,
}

impl Run {
    /// Its ending in words, with the cause.
    pub fn explanation(&self) -> String {
        let cause = self.cause.as_ref().map(|cause| format!(": {cause}"));
        format!("{}{}", self.ending, cause.unwrap_or_default())
    }
}
