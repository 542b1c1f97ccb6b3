//! Asks the compiled program questions. `runner/main.rs` describes them.

use super::build::Program;
use super::Code;
use crate::table::{Block, Region};
use crate::text::joined;
use anyhow::{bail, ensure, Context, Result};
use sg_common::interrupt;
use std::io::{BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long after its time limit a program that is stuck in the rule is ended.
const GRACE: Duration = Duration::from_millis(150);

/// It is ended when this is dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

/// When the program stops to compute values.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub steps: Option<u64>,
    pub deadline: Option<Instant>,
}

/// How an answer ended.
pub enum Ending {
    Done {
        steps: u64,
    },
    /// The program is still busy with it, and can take no other question.
    Abandoned,
}

impl Process {
    pub fn start(program: &Program, is_sum: bool) -> Result<Process> {
        let mut command = Command::new(&program.path);
        let child = command
            .args(is_sum.then_some("sum"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.with_context(|| format!("cannot run {}", program.path.display()))?;
        let (sender, lines) = sync_channel(64);
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Ok(Process { child, lines })
    }

    /// Appends to `block` the values of its region. `task` is "table" or "beyond", and `watch` is
    /// told how many there are so far.
    pub fn fill(
        &mut self,
        code: &Code,
        task: &str,
        block: &mut Block,
        limits: Limits,
        mut watch: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Ending> {
        let left = limits.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        let most = usize::MAX as u64;
        let numbers = [limits.steps.unwrap_or(most), left.map_or(most, |it| it.as_millis() as u64)];
        let Region(ranges) = &block.region;
        let ends = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        let question = format!("{task} {}", joined(numbers.into_iter().chain(ends), " "));
        self.ask(code, &question, limits.deadline, |values| {
            block.values.extend(values.into_iter().map(|value| value as u32));
            watch(block.values.len())
        })
    }

    /// Hands each line of numbers to `take`, until that breaks or Ctrl-C comes.
    pub fn ask(
        &mut self,
        code: &Code,
        question: &str,
        deadline: Option<Instant>,
        mut take: impl FnMut(Vec<u64>) -> ControlFlow<()>,
    ) -> Result<Ending> {
        // If the program has ended, its last line or its status tells why.
        let _ = writeln!(self.child.stdin.as_ref().expect("it is piped"), "{question}");
        loop {
            match self.lines.recv_timeout(Duration::from_millis(50)) {
                Ok(line) => {
                    if let Some(steps) = line.strip_prefix("done ") {
                        return Ok(Ending::Done { steps: steps.parse()? });
                    }
                    if !line.is_empty() && take(numbers(code, &line)?).is_break() {
                        return Ok(Ending::Abandoned);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {
                    if interrupt::requested()
                        || deadline.is_some_and(|it| Instant::now() > it + GRACE)
                    {
                        return Ok(Ending::Abandoned);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.child.wait()?;
                    ensure!(interrupt::requested(), "the rule crashed ({status})");
                    return Ok(Ending::Abandoned);
                }
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn numbers(code: &Code, line: &str) -> Result<Vec<u64>> {
    if let ["error", file, line, column, message] = line.splitn(5, ' ').collect::<Vec<_>>()[..] {
        match code.snippet_in(file) {
            Some(snippet) => {
                bail!(snippet.pointing_at(line.parse()?, column.parse()?, message, ""))
            }
            None => bail!("{message}"),
        }
    }
    let number =
        |word: &str| if word == "-" { Some(Block::NO_ROW.into()) } else { word.parse().ok() };
    let numbers: Option<Vec<u64>> = line.split_ascii_whitespace().map(number).collect();
    numbers.with_context(|| format!("the rule wrote {line:?} to standard output"))
}
