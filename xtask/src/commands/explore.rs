//! `cargo xtask explore`.

use crate::explore::{self, Findings, Rule, Sequence};
use crate::{files, terminal};
use anyhow::{ensure, Result};
use harness::interrupt;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

/// Compute a heap game's values and show their pattern
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An octal code such as 0.137; a name: kayles, dawson (0.137), dawsons-kayles (0.07),
    /// treblecross, officers, grundy; a subtraction set: sub:1,3,4, sub:2-7, sub:squares, sub:pow2,
    /// sub:primes, sub:fib; or - for values from g(0) on standard input
    rule: String,
    /// The last heap that may be computed [default: as far as about a second reaches]
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    /// Print the value of this heap, in place of the report
    #[arg(long, value_name = "N")]
    at: Option<u64>,
    /// Print who wins this sum of heaps and how, in place of the report
    #[arg(long, value_name = "HEAP", num_args = 1..)]
    moves: Vec<u64>,
    /// Draw the values against the heap size
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// How many threads the engine may use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A report on one screen
    Text,
    /// Every value from g(0), one to a line
    Values,
    /// An object for a script
    Json,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask explore kayles
  cargo xtask explore 0.07 --at 1000000000000000000
  cargo xtask explore sub:1,3,4 --moves 10 7
  cargo xtask explore 0.161 --to 1000000 --plot values.svg
  echo 0 1 2 0 1 2 0 1 2 | cargo xtask explore -";

/// After Ctrl-C it reports on the heaps so far, and then fails as interrupted.
pub fn run(args: Args) -> Result<ExitCode> {
    let rule = Rule::parse(&args.rule)?;
    let largest_asked = args.at.iter().chain(&args.moves).copied().max();
    ensure!(
        args.format != Format::Values || largest_asked.is_none(),
        "--format values prints every value; leave out --at and --moves"
    );
    if let Some(path) = &args.plot {
        explore::plot::check_path(path)?;
    }
    let needed = largest_asked.filter(|_| args.plot.is_none());
    let sequence = Sequence::compute(&rule, args.to, needed, args.threads)?;
    let stopped = interrupt::requested();
    if let Some(path) = &args.plot {
        files::write_atomically(
            path,
            explore::plot::svg(&rule.to_string(), sequence.values())?.as_bytes(),
        )?;
    }
    let findings = || Findings::new(&rule, &sequence, args.at, &args.moves);
    match args.format {
        Format::Text => terminal::print(&findings()?.text())?,
        Format::Json => terminal::print_json(&findings()?.json())?,
        Format::Values => print_values(&sequence, args.to.filter(|_| !stopped), stopped)?,
    }
    interrupt::check()?;
    Ok(ExitCode::SUCCESS)
}

/// Prints up to heap `to`, or the values computed. A Ctrl-C that has `stopped` the computing does
/// not stop this too.
fn print_values(sequence: &Sequence, to: Option<u64>, stopped: bool) -> Result<()> {
    let last = to.unwrap_or(sequence.last());
    sequence.value(last)?;
    let heaps = (0..=last).take_while(|_| stopped || !interrupt::requested());
    let mut values = heaps.map_while(|heap| sequence.value(heap).ok());
    terminal::print_plain(|out| values.try_for_each(|value| writeln!(out, "{value}")))
}
