//! The workspace's tools. `README.md` in this folder is their manual.
//!
//! Data flows one way: workspace → problems → programs → runs → verdicts → report.

mod bench;
mod bundle;
mod candidates;
mod cases;
mod commands;
mod diff;
mod faults;
mod files;
mod judges;
mod output;
mod own;
mod parallel;
mod scaffold;
mod stress;
mod subject;
mod terminal;
mod tools;
mod verify;
mod workspace;

use clap::Parser;
use harness::interrupt::{self, Interrupted};
use std::process::ExitCode;

fn main() -> ExitCode {
    commands::Command::parse().run().unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        ExitCode::from(if error.is::<Interrupted>() { interrupt::STATUS } else { 2 })
    })
}
