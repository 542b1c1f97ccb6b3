//! The command line.

use crate::columns::{parse_range, Columns};
use crate::finder::USUAL_TIME;
use crate::formula::{Language, Parameters};
use crate::source::{Lists, Request, Rule};
use crate::table::Point;
use crate::text::joined;
use anyhow::{ensure, Context, Result};
use clap::{CommandFactory, FromArgMatches};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Compute a game's values and show their pattern
#[derive(clap::Parser)]
pub struct Args {
    /// An octal code such as 0.137; a name: kayles, dawson (0.137), dawsons-kayles (0.07),
    /// treblecross, officers, grundy; a subtraction set: sub:1,3,4, sub:2-7, sub:squares, sub:pow2,
    /// sub:primes, sub:fib; rust:BODY or rust:@FILE for code that lists the moves from n; or - for
    /// values from g(0) on standard input
    pub rule: String,
    /// The last heap of the table [default: as far as about a second reaches; 2000 for
    /// rust:]
    #[arg(long, value_name = "N")]
    pub to: Option<u64>,
    /// One to three parameters: a=1..50,b=1..50 (ends included) for rust:, or n,k for rows of those
    /// and then the value on standard input
    #[arg(long, value_name = "NAMES", value_parser = Columns::parse)]
    pub columns: Option<Columns>,
    /// A position is a list of this many heaps, as in 1..5 (the default). A rust: rule gets `heaps`;
    /// with -, give no range, and each row is a list and then its value
    #[arg(long, value_name = "RANGE", value_parser = parse_range, conflicts_with_all = ["columns", "to", "plot", "width"])]
    heaps: Option<Option<RangeInclusive<u64>>>,
    /// The sizes of each heap of a list [default: 0..7]
    #[arg(long, value_name = "RANGE", value_parser = parse_range, requires = "heaps")]
    each: Option<RangeInclusive<u64>>,
    /// Keep only the rows whose position meets this condition in Rust, as in 'y <= z / 2'; the
    /// moves stay as the rule lists them
    #[arg(long = "where", value_name = "CONDITION", value_parser = condition, conflicts_with_all = ["at", "moves"])]
    condition: Option<String>,
    /// Whoever cannot move wins; this gives winners, not Grundy values
    #[arg(long)]
    misere: bool,
    /// Print the value of this position, such as 7 or 7,9, in place of the report
    #[arg(long, value_name = "POSITION", value_parser = Point::parse)]
    pub at: Option<Point>,
    /// Print who wins the sum of these positions, how and why, in place of the report
    #[arg(long, value_name = "POSITION", num_args = 1.., value_parser = Point::parse)]
    pub moves: Vec<Point>,
    /// Write a page on which the game can be studied and played, with no network
    #[arg(long, value_name = "FILE.html")]
    pub html: Option<PathBuf>,
    /// Draw the values against the heap size, or as a grid
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
    /// The game's name in the report, the plot and the page [default: its usual name, or a comment
    /// on the first line of its rule]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How many values to show in a row
    #[arg(long, value_name = "K")]
    pub width: Option<NonZeroUsize>,
    /// The longest time to look for a pattern; 0 does not look [default: 5, but 0.25 for the report
    /// on a named game]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    search: Option<Duration>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// How many threads the engine may use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// A report on one screen
    Text,
    /// Every value from g(0), one to a line, or the rows of a table
    Values,
    /// An object for a script
    Json,
    /// The pattern as a function; the exit status is 1 if there is none
    Rust,
    /// The same function in C++11
    Cpp,
}

impl Format {
    /// The language of a format that is code.
    pub fn language(self) -> Option<Language> {
        match self {
            Format::Rust => Some(Language::Rust),
            Format::Cpp => Some(Language::Cpp),
            _ => None,
        }
    }
}

const EXAMPLES: &str = "\
Examples:
  sg-explore kayles
  sg-explore 0.07 --at 1000000000000000000
  sg-explore sub:1,3,4 --moves 10 7
  sg-explore kayles --html kayles.html
  sg-explore 0.161 --to 1000000 --plot values.svg
  echo 0 1 2 0 1 2 0 1 2 | sg-explore -
  sg-explore 'rust: for take in 1..=n / 2 { moves.to(n - take) }' --format rust
  sg-explore rust:@rule.rs --columns a=1..50,b=1..50
  sg-explore rust:@rule.rs --columns a,b --moves 7,9 3,5
  ./brute-force | sg-explore - --columns n,k
  sg-explore rust:@rule.rs --heaps 1..5 --each 0..7 --format cpp
  ./brute-force | sg-explore - --heaps
  sg-explore kayles --misere --moves 1 5";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().parse().ok().filter(|&number| number <= 1e6);
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.ok_or("expected a number of seconds from 0 to 1000000")
}

fn condition(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_string())
        .filter(|it| !it.is_empty())
        .ok_or("expected a condition such as 'a <= b'")
}

impl Args {
    pub fn from_command_line() -> Args {
        // A program that forwards to this one sets the name that its users type.
        let name = std::env::var("SG_EXPLORE_NAME").unwrap_or("sg-explore".into());
        let command = Args::command().after_help(EXAMPLES.replace("sg-explore", &name));
        let matches = command.bin_name(name).get_matches();
        Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    /// Fails now, not after a long run, if the options cannot all be met.
    pub fn check(&self, rule: &Rule) -> Result<()> {
        if self.largest_asked().is_some() {
            ensure!(
                self.format != Format::Values,
                "--format values prints every value; leave out --at and --moves"
            );
            ensure!(
                self.format.language().is_none(),
                "this format prints a function; leave out --at and --moves"
            );
            self.check_positions(rule)?;
        }
        if let Some(path) = &self.plot {
            ensure!(self.names().len() <= 2, "--plot needs a game with one or two parameters");
            check_path("--plot", path, &["svg"])?;
        }
        if let Some(path) = &self.html {
            let has_moves = !matches!(rule, Rule::Given);
            ensure!(has_moves, "--html needs a rule: values alone do not tell the moves");
            check_path("--html", path, &["html", "htm"])?;
        }
        Ok(())
    }

    fn check_positions(&self, rule: &Rule) -> Result<()> {
        let Parameters::Named(names) = self.request().parameters() else {
            let are_heaps = self.moves.len() > 1 && self.moves.iter().all(|list| list.len() == 1);
            ensure!(
                !are_heaps || !matches!(rule, Rule::Rust(_)),
                "--moves takes a sum of lists; write one list with commas, as in {}",
                joined(self.moves.iter().map(|list| list[0]), ",")
            );
            return Ok(());
        };
        for point in self.at.iter().chain(&self.moves) {
            ensure!(
                point.len() == names.len(),
                "{} is no position of this game; write a position as {}, and put spaces between \
                 the positions of a sum",
                joined(point.iter(), ","),
                names.join(",")
            );
        }
        Ok(())
    }

    /// The name that the user gave to the game, if any.
    pub fn title<'a>(&'a self, rule: &'a Rule) -> Option<&'a str> {
        self.title
            .as_deref()
            .map(str::trim)
            .filter(|title| !title.is_empty())
            .or(rule.comment().next())
    }

    fn names(&self) -> Vec<String> {
        self.columns.clone().unwrap_or_default().names()
    }

    /// The values of a named game are periodic or unsolved, so its report does not wait for a long search.
    pub fn search_time(&self, rule: &Rule) -> Duration {
        let is_wanted = self.format.language().is_some()
            || matches!(rule, Rule::Rust(_) | Rule::Given)
            || self.misere
            || self.heaps.is_some();
        self.search.unwrap_or(if is_wanted { USUAL_TIME } else { Duration::from_millis(250) })
    }

    pub fn request(&self) -> Request<'_> {
        Request {
            to: self.to,
            needed: self.largest_asked().filter(|_| self.plot.is_none() && self.html.is_none()),
            columns: self.columns.as_ref(),
            lists: self.heaps.clone().map(|lengths| Lists { lengths, each: self.each.clone() }),
            condition: self.condition.as_deref(),
            is_misere: self.misere,
            threads: self.threads,
        }
    }

    fn largest_asked(&self) -> Option<Point> {
        self.at.iter().chain(&self.moves).max().cloned()
    }
}

/// Fails if the file of `option` cannot be written, or has none of the `extensions`.
fn check_path(option: &str, path: &Path, extensions: &[&str]) -> Result<()> {
    let about = format!("{option} {}", path.display());
    let file = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = file.with_file_name("");
    ensure!(folder.is_dir(), "{about}: there is no such folder");
    let extension = path.extension().unwrap_or_default();
    let is_known = extensions.iter().any(|it| extension.eq_ignore_ascii_case(it));
    ensure!(is_known, "{about}: the name must end in .{}", extensions[0]);
    ensure!(!file.is_dir(), "{about}: that is a folder");
    if file.is_file() || !file.exists() {
        tempfile::tempfile_in(folder)
            .with_context(|| format!("{about}: cannot write in that folder"))?;
    }
    Ok(())
}
