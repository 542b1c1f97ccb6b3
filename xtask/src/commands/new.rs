//! `cargo xtask new`.

use crate::scaffold::{self, Statement};
use crate::terminal;
use crate::workspace::Workspace;
use anyhow::Result;
use std::path::PathBuf;
use std::process::ExitCode;

/// Start a problem: its crate and its folder of cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The name of the crate, such as poj-2960
    id: String,
    /// Take the title, URL, limits and samples from Competitive Companion's JSON
    #[arg(long, value_name = "FILE.json")]
    from: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  cargo xtask new poj-2960
  cargo xtask new abc-297g --from problem.json";

/// On any error nothing on disk has changed.
pub fn run(Args { id, from }: Args) -> Result<ExitCode> {
    let statement = match &from {
        Some(path) => Statement::read(path)?,
        None => Statement::of_template(&id),
    };
    scaffold::create(&Workspace::load()?, &id, &statement)?;
    let first = match from {
        Some(_) => {
            format!("Check the limits in crates/{id}/Cargo.toml and the samples in testdata/{id}/.")
        }
        None => format!(
            "Put the title, URL and limits in crates/{id}/Cargo.toml,\n     \
             and the judge's sample in testdata/{id}/sample-1.in and sample-1.out."
        ),
    };
    terminal::print(&format!(
        "Created crates/{id} and testdata/{id}. The code plays plain Nim until you change it.

  1. {first}
  2. Write the solver in crates/{id}/src/main.rs, then run
       cargo xtask verify {id}
  3. Write the generator and the brute force in crates/{id}/tests/stress.rs, then run
       cargo xtask stress {id}
       cargo xtask bench {id}
  4. Make the file to submit, with --lang c if the judge has no Rust:
       cargo xtask bundle {id} -o submission.rs
"
    ))?;
    Ok(ExitCode::SUCCESS)
}
