//! `cargo xtask bundle`.

use crate::bundle::{Bundler, Language, Solver};
use crate::verify::{self, Recording, Subject};
use crate::workspace::{Problem, Workspace, LIBRARY};
use crate::{files, judges, terminal};
use anyhow::{Context, Result};
use harness::Program;
use std::path::PathBuf;
use std::process::ExitCode;
use tempfile::TempDir;

/// Make one file to submit, after compiling it alone and running the problem's cases on it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem to bundle
    problem: String,
    /// The language of the file; C is for judges without Rust
    #[arg(long, value_enum, default_value = "rust")]
    lang: Language,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The compiler that checks the Rust, or that makes the C
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask bundle zoj-3529 -o main.rs
  cargo xtask bundle poj-1704 --lang c -o main.c";

/// A bundle and its executable.
pub(super) struct Bundle {
    source: String,
    pub(super) program: Program,
    _folder: TempDir,
}

impl Bundle {
    pub(super) fn build(
        bundler: &Bundler,
        workspace: &Workspace,
        problem: &Problem,
    ) -> Result<Bundle> {
        let solver = Solver {
            name: problem.id.clone(),
            main: problem.main.clone(),
            library: workspace.root.join("crates").join(LIBRARY).join("src/lib.rs"),
            other_dependencies: problem.other_dependencies.clone(),
            source_limit: judges::source_limit(&problem.judge),
        };
        let about = || format!("cannot bundle {}", problem.id);
        let source = bundler.source(&solver).with_context(about)?;
        let folder = tempfile::tempdir()?;
        let program = Program::new(bundler.compile(&source, folder.path()).with_context(about)?);
        Ok(Bundle { source, program, _folder: folder })
    }
}

/// Emits nothing unless every case passes.
pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::load()?;
    let problem = workspace.problem(&args.problem)?;
    let bundler = Bundler::new(args.lang, args.rustc.as_deref())?;
    let bundle = Bundle::build(&bundler, &workspace, problem)?;
    let (program, folder) = (bundle.program.clone(), &problem.testdata);
    let subject = Subject { problem, program, folder, statement_only: false };
    let report = verify::run(&[subject], Recording::Off)?;
    if report.failed() > 0 {
        anstream::eprintln!(
            "{}error: the bundle fails its cases; nothing was written",
            report.text()
        );
        return Ok(ExitCode::FAILURE);
    }
    match &args.output {
        Some(path) => files::write_atomically(path, bundle.source.as_bytes())?,
        None => terminal::print_plain(|out| out.write_all(bundle.source.as_bytes()))?,
    }
    let advice = judges::advice(&problem.judge, args.lang, bundle.source.len());
    anstream::eprintln!("{}: {} cases passed; {advice}", problem.id, report.passed());
    Ok(ExitCode::SUCCESS)
}
