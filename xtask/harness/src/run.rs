//! Runs one program on one input, under limits.

use crate::interrupt;
use crate::os::Process;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The most that a program may write to standard output, and to standard error.
const OUTPUT_LIMIT: u64 = 64 << 20;

/// A judge sets none of these, and each can change a verdict: printing a backtrace takes more
/// memory than POJ 1704 allows, and a larger stack hides an overflow.
const WITHHELD_VARIABLES: [&str; 3] = ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"];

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
    /// Wall-clock time.
    pub time: Duration,
    /// Peak resident memory.
    pub memory: Kib,
}

impl Limits {
    /// For runs that no judge's limits bind. It only stops a program that has run away.
    pub const GENEROUS: Limits = Limits { time: Duration::from_secs(30), memory: Kib(2 << 20) };
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The program exited with this status.
    Status(i32),
    /// This signal killed it.
    Signal(i32),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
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
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: Vec<u8>,
    /// Its wall-clock time.
    pub time: Duration,
    /// Its peak resident memory, where the system tells.
    pub memory: Option<Kib>,
}

/// An executable that reads standard input: a solver, a compiled bundle or a user's own program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
}

impl Program {
    /// The executable at `path`, with no arguments.
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program { path: path.into(), arguments: Vec::new() }
    }

    /// Adds an argument.
    pub fn arg(mut self, argument: impl Into<OsString>) -> Program {
        self.arguments.push(argument.into());
        self
    }

    /// Runs with the file `input` as standard input. Nothing that the program started outlives
    /// the call, unless it left its process group.
    ///
    /// # Errors
    /// If the input cannot be opened, the program cannot start, or the user interrupts.
    pub fn run_file(&self, input: &Path, limits: Limits) -> Result<Run> {
        let file = File::open(input).with_context(|| format!("cannot open {}", input.display()))?;
        self.run(file, limits)
    }

    /// Like [`run_file`](Program::run_file), for an input in memory.
    pub fn run_bytes(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = scratch_file()?;
        file.write_all(input)?;
        file.rewind()?;
        self.run(file, limits)
    }

    /// Output goes to files, not pipes, so no amount of it can block either side.
    fn run(&self, input: File, limits: Limits) -> Result<Run> {
        interrupt::check()?;
        let outputs = [scratch_file()?, scratch_file()?];
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(input);
        for variable in WITHHELD_VARIABLES {
            command.env_remove(variable);
        }
        command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
        let start = Instant::now();
        let process = Process::spawn(command)
            .with_context(|| format!("cannot run {}", self.path.display()))?;
        let guard = Guard { process: &process, outputs: &outputs, limits, start };
        let (sampled, time) = std::thread::scope(|scope| {
            let (tell, ended) = mpsc::channel();
            let process = &process;
            scope.spawn(move || tell.send(process.wait().map(|()| start.elapsed())));
            guard.watch(ended)
        });
        process.kill();
        let exit = process.reap()?;
        interrupt::check()?;
        let (time, memory) = (time?, exit.peak.max(sampled));
        let ending = breach(limits, time, memory, &outputs).unwrap_or(exit.ending);
        let [stdout, stderr] = outputs.map(read_back);
        Ok(Run { ending, stdout: stdout?, stderr: stderr?, time, memory })
    }
}

/// Kills a process that passes a limit.
struct Guard<'a> {
    process: &'a Process,
    outputs: &'a [File],
    limits: Limits,
    start: Instant,
}

type Waited = std::io::Result<Duration>;

impl Guard<'_> {
    /// Returns the peak memory seen, and what `ended` delivers. Samples thin out as time passes.
    fn watch(&self, ended: Receiver<Waited>) -> (Option<Kib>, Waited) {
        let mut peak = None;
        loop {
            peak = peak.max(self.process.peak_so_far());
            let time = self.start.elapsed();
            if interrupt::requested() || breach(self.limits, time, peak, self.outputs).is_some() {
                self.process.kill();
            }
            match ended.recv_timeout((time / 8).min(Duration::from_millis(5))) {
                Ok(waited) => return (peak, waited),
                Err(RecvTimeoutError::Timeout) => {}
                Err(lost) => return (peak, Err(std::io::Error::other(lost))),
            }
        }
    }
}

fn breach(limits: Limits, time: Duration, memory: Option<Kib>, outputs: &[File]) -> Option<Ending> {
    if outputs.iter().any(|file| file.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT)) {
        Some(Ending::TooMuchOutput)
    } else if memory > Some(limits.memory) {
        Some(Ending::OutOfMemory)
    } else {
        (time > limits.time).then_some(Ending::OutOfTime)
    }
}

fn scratch_file() -> Result<File> {
    let folder = std::env::temp_dir();
    tempfile::tempfile_in(&folder).with_context(|| format!("cannot write in {}", folder.display()))
}

fn read_back(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}
