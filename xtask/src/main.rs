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
mod own;
mod parallel;
mod scaffold;
mod stress;
mod subject;
mod submission;
mod terminal;
mod tools;
mod verify;
mod workspace;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    sg_common::interrupt::exit_code_of(|| commands::Command::parse().run())
}
