//! Rules of the form `rust:BODY`, which are compiled into a program that prints their values.

mod build;

use super::progress::Progress;
use super::Request;
use crate::interrupt::{self, Interrupted};
use crate::table::{Row, Table};
use anyhow::{bail, ensure, Context, Result};
use sg_core::period::PeriodicMove;
use sg_core::Nimber;
use std::fmt;
use std::io::{BufRead, BufReader};
use std::ops::{ControlFlow, RangeInclusive};
use std::process::{Command, Stdio};
use std::sync::mpsc::{sync_channel, RecvTimeoutError};
use std::time::Duration;

/// The last heap if none is asked for. It is plenty for the finder.
const USUAL_LAST: u64 = 2000;
/// Without `--to`, a question about a far heap gets this many heaps and this long.
const BRIEF_LAST: u64 = 1_000_000;
const BRIEF: Duration = Duration::from_secs(5);
const MOST_ROWS: u64 = 20_000_000;

/// The body of a closure over the parameters and `moves`.
pub struct Body {
    text: String,
    file: Option<String>,
}

impl Body {
    /// `text` is what follows `rust:`.
    pub fn new(text: &str) -> Result<Body> {
        let body = match text.trim().strip_prefix('@') {
            Some(file) => {
                let text = std::fs::read_to_string(file);
                let text = text.with_context(|| format!("cannot read the rule in {file:?}"))?;
                Body { text: text.trim_start_matches('\u{feff}').into(), file: Some(file.into()) }
            }
            None => Body { text: text.trim().into(), file: None },
        };
        ensure!(
            !body.text.trim().is_empty(),
            "the rule is empty; try 'rust: if n > 0 {{ moves.to(n - 1) }}'"
        );
        Ok(body)
    }

    /// The values of the positions in `request`, or those so far at Ctrl-C.
    pub fn tabulate(&self, request: &Request) -> Result<Table> {
        let ranges = ranges(request)?;
        let size = |range: &RangeInclusive<u64>| (range.end() - range.start()).saturating_add(1);
        let total = ranges.iter().map(size).fold(1, u64::saturating_mul);
        ensure!(
            total <= MOST_ROWS,
            "a rust: rule can have at most {MOST_ROWS} values, not {total}"
        );
        let is_brief = request.to.is_none() && request.columns.is_none();
        let (mut progress, mut rows) = (None, Vec::new());
        let names = request.columns.cloned().unwrap_or_default().names();
        let ends = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        self.run(&names, "values", ends, |mut numbers| {
            let value = numbers.pop().expect("a row ends with its value");
            rows.push(Row { point: numbers.into_iter().collect(), value });
            // The clock starts once the rule is compiled.
            let start = || Progress::new(total, is_brief.then_some(BRIEF));
            progress.get_or_insert_with(start).update(rows.len() as u64)
        })?;
        Table::new(names.len(), rows).context(Interrupted)
    }

    /// Every move that wins a sum of `heaps`, whose value is `sum`.
    pub fn winning_moves(
        &self,
        names: &[String],
        heaps: &[u64],
        sum: Nimber,
    ) -> Result<Vec<PeriodicMove>> {
        let mut moves = Vec::new();
        self.run(names, "moves", [sum.0].into_iter().chain(heaps.iter().copied()), |numbers| {
            moves.push(super::plain_move(heaps, numbers[0] as usize, numbers.into_iter().skip(1)));
            ControlFlow::Continue(())
        })?;
        ensure!(!interrupt::requested(), Interrupted);
        Ok(moves)
    }

    /// Runs the program, and hands each line of numbers to `take` until that breaks or Ctrl-C comes.
    fn run(
        &self,
        names: &[String],
        task: &str,
        arguments: impl Iterator<Item = u64>,
        mut take: impl FnMut(Vec<u64>) -> ControlFlow<()>,
    ) -> Result<()> {
        // From here on Ctrl-C is caught, so that no files or processes are left behind.
        interrupt::requested();
        let program = build::program(self, names)?;
        let mut command = Command::new(&program.path);
        command.arg(task).args(arguments.map(|number| number.to_string()));
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", program.path.display()))?;
        let (sender, lines) = sync_channel(4096);
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });

        let outcome = loop {
            match lines.recv_timeout(Duration::from_millis(50)) {
                Ok(line) => match self.parse(&line).map(&mut take) {
                    Ok(ControlFlow::Continue(())) => {}
                    other => break other.map(drop),
                },
                Err(_) if interrupt::requested() => break Ok(()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let status = child.wait()?;
                    ensure!(
                        status.success() || interrupt::requested(),
                        "the rule crashed ({status})"
                    );
                    return Ok(());
                }
            }
        };
        child.kill()?;
        child.wait()?;
        outcome
    }

    fn parse(&self, line: &str) -> Result<Vec<u64>> {
        if let ["error", line, column, message] = line.splitn(4, ' ').collect::<Vec<_>>()[..] {
            match line.parse()? {
                0 => bail!("{message}"),
                line => bail!(self.pointing_at(line, column.parse()?, message, "")),
            }
        }
        let numbers: Option<Vec<u64>> = line.split_whitespace().map(|it| it.parse().ok()).collect();
        numbers
            .filter(|it| !it.is_empty())
            .with_context(|| format!("the rule wrote {line:?} to standard output"))
    }

    /// `message`, and the line of the user's text with a mark. The place is in the compiled file,
    /// which has one line before that text and one after.
    fn pointing_at(&self, line: usize, column: usize, message: &str, label: &str) -> String {
        let lines: Vec<&str> = self.text.lines().collect();
        let number = (line - 1).clamp(1, lines.len());
        let text = lines[number - 1].replace('\t', " ");
        let column = match number.cmp(&(line - 1)) {
            std::cmp::Ordering::Equal => column,
            std::cmp::Ordering::Less => text.chars().count() + 1,
            std::cmp::Ordering::Greater => 1,
        };
        let file = self.file.as_deref().unwrap_or("rule");
        format!("{file}:{number}:{column}: {message}\n    {text}\n    {:>column$} {label}", "^")
            .trim_end()
            .into()
    }
}

fn ranges(request: &Request) -> Result<Vec<RangeInclusive<u64>>> {
    let columns = request.columns.cloned().unwrap_or_default().0;
    if columns.len() == 1 && columns[0].range.is_none() {
        let last = match (request.to, request.needed) {
            (None, None) => USUAL_LAST,
            (None, Some(needed)) => needed.min(BRIEF_LAST),
            (Some(_), _) => request.last(),
        };
        return Ok(vec![0..=last]);
    }
    ensure!(request.to.is_none(), "the ranges of --columns say how far to go; leave out --to");
    let ranges = columns.into_iter().map(|column| {
        column
            .range
            .with_context(|| format!("{0} needs a range, as in --columns {0}=1..50", column.name))
    });
    ranges.collect()
}

impl fmt::Display for Body {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "Rule in {file}"),
            None => write!(f, "Rust rule"),
        }
    }
}
