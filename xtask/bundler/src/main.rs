//! The command line of the bundler.

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, ValueEnum};
use sg_bundle::{Solver, Toolchain};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Print a solver and its libraries as one file for a judge
#[derive(Parser)]
#[command(version, subcommand_negates_reqs = true)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of the file
    #[arg(long, value_enum, required = true)]
    lang: Option<Language>,
    #[command(flatten)]
    solver: Option<Solver>,
    /// The compiler that makes the C [default: rustc]
    #[arg(long, value_name = "PATH", global = true)]
    rustc: Option<PathBuf>,
    /// Write the path of each source file that was read to this file, one to a line
    #[arg(long, value_name = "FILE")]
    sources_to: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Only build the standard library that C bundles need, unless it has been built
    Prepare,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// The solver as written, with the parts of its libraries that it reaches
    Rust,
    /// Generated from the Rust, for judges that take only C or C++
    C,
}

fn main() -> ExitCode {
    let Args { command, lang, solver, rustc, sources_to } = Args::parse();
    let result = match (command, lang.zip(solver)) {
        (None, Some((lang, solver))) => print(lang, &solver, rustc.as_deref(), sources_to),
        _ => Toolchain::prepare(rustc.as_deref()).map(|_| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

/// A bundle over the limit is printed too, with status 1.
fn print(
    lang: Language,
    solver: &Solver,
    rustc: Option<&Path>,
    sources_to: Option<PathBuf>,
) -> Result<ExitCode> {
    let bundle = match lang {
        Language::Rust => sg_bundle::rust_bundle(solver)?,
        Language::C => sg_bundle::c_bundle(solver, rustc)?,
    };
    if let Some(path) = sources_to {
        let lines: String = bundle.files.iter().map(|it| format!("{}\n", it.display())).collect();
        fs::write(&path, lines).with_context(|| format!("cannot write {}", path.display()))?;
    }
    io::stdout().write_all(bundle.source.as_bytes()).context("cannot write the bundle")?;
    let Some(excess) = solver.source_limit.and_then(|limit| bundle.excess(limit)) else {
        return Ok(ExitCode::SUCCESS);
    };
    eprintln!("error: {excess}");
    Ok(ExitCode::FAILURE)
}
