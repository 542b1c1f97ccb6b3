//! The command line of the bundler.

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use sg_bundle::Solver;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Print a solver and its libraries as one file for a judge
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The language of the file
    #[arg(long, value_enum)]
    lang: Language,
    #[command(flatten)]
    solver: Solver,
    /// The compiler that makes the C [default: the first on PATH with the WebAssembly target]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Write the path of each source file that was read to this file, one to a line
    #[arg(long, value_name = "FILE")]
    sources_to: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// The solver as written, with the parts of its libraries that it reaches
    Rust,
    /// Generated from the Rust, for judges that take only C or C++
    C,
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(Args { lang, solver, rustc, sources_to }: &Args) -> Result<()> {
    let bundle = match lang {
        Language::Rust => sg_bundle::rust_bundle(solver)?,
        Language::C => sg_bundle::c_bundle(solver, rustc.as_deref())?,
    };
    if let Some(path) = sources_to {
        let lines: String = bundle.files.iter().map(|it| format!("{}\n", it.display())).collect();
        fs::write(path, lines).with_context(|| format!("cannot write {}", path.display()))?;
    }
    io::stdout().write_all(bundle.source.as_bytes()).context("cannot write the bundle")?;
    if let Some(excess) = solver.source_limit.and_then(|limit| bundle.excess(limit)) {
        eprintln!("warning: {excess}");
    }
    Ok(())
}
