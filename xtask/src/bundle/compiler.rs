//! Finds compilers and runs them on one file.

use anyhow::{bail, Context, Result};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

/// A Rust compiler that is known to run.
#[derive(Debug)]
pub struct Rustc(PathBuf);

impl Rustc {
    /// `chosen`, or else the `rustc` on `PATH`.
    pub fn native(chosen: Option<&Path>) -> Result<Rustc> {
        let rustc = Rustc(anchored(chosen.unwrap_or(Path::new("rustc")))?);
        run(Command::new(&rustc.0).arg("--version"))?;
        Ok(rustc)
    }

    /// Compiles `source` as a judge would.
    pub fn executable(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        let mut command = Command::new(&self.0);
        command.args(["--edition", "2021", "-O", "main.rs"]);
        build(&mut command, folder, "main.rs", source, &format!("main{EXE_SUFFIX}"))
    }
}

/// A bare name is left to the search of `PATH`. Any other path must survive a change of folder.
fn anchored(program: &Path) -> Result<PathBuf> {
    Ok(if program.components().count() > 1 { path::absolute(program)? } else { program.into() })
}

/// Writes `source` to the file `input` in `folder`, and has `command` make `output` there.
fn build(
    command: &mut Command,
    folder: &Path,
    input: &str,
    source: &str,
    output: &str,
) -> Result<PathBuf> {
    let input = folder.join(input);
    fs::write(&input, source).with_context(|| format!("cannot write {}", input.display()))?;
    run(command.args(["-o", output]).current_dir(folder)).context("the bundle does not compile")?;
    Ok(folder.join(output))
}

/// Returns what `command` prints, or an error with its complaints.
fn run(command: &mut Command) -> Result<String> {
    let name = Path::new(command.get_program()).display().to_string();
    let output =
        command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {name}"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        let complaints = String::from_utf8_lossy(&output.stderr);
        bail!("{name} failed ({}):\n{printed}{}", output.status, complaints.trim_end());
    }
    Ok(printed.into_owned())
}
