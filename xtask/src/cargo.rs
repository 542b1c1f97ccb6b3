//! Has cargo build things, and asks it where they are.

use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use cargo_metadata::Message;
use harness::{interrupt, Program};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The release binary of each problem.
pub fn solvers(problems: &[&Problem]) -> Result<Vec<Program>> {
    let paths = build(problems, &["--release", "--bins"], |problem| &problem.id)?;
    Ok(paths.into_iter().map(Program::new).collect())
}

/// The executable of each problem's `tests/stress.rs`, built as `cargo test` builds it.
pub fn stress_tests(problems: &[&Problem]) -> Result<Vec<PathBuf>> {
    build(problems, &["--profile=test", "--test=stress"], |_| "stress")
}

/// One cargo call for all `problems`. Returns the executable of each one's `target`.
fn build(
    problems: &[&Problem],
    flags: &[&str],
    target: impl Fn(&Problem) -> &str,
) -> Result<Vec<PathBuf>> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(["build", "--message-format=json-render-diagnostics"]).args(flags);
    command.args(problems.iter().flat_map(|problem| ["--package", &problem.id]));
    if !std::io::stderr().is_terminal() {
        command.arg("--quiet");
    }
    let output = command.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    interrupt::check()?;
    ensure!(output.status.success(), "the build failed");
    let mut artifacts = Vec::new();
    for message in Message::parse_stream(output.stdout.as_slice()) {
        if let Message::CompilerArtifact(artifact) = message? {
            artifacts.push(artifact);
        }
    }
    let executable = |problem: &&Problem| {
        let name = target(problem);
        let ours = artifacts.iter().filter(|it| it.package_id == problem.package);
        let path = ours.filter(|it| it.target.name == name).find_map(|it| it.executable.clone());
        path.map(PathBuf::from).with_context(|| format!("{} has no target `{name}`", problem.id))
    };
    problems.iter().map(executable).collect()
}
