//! Runs rustc on a Rust bundle, and traces its messages back to the solver's own files.

use crate::rust::LineMap;
use anyhow::{anyhow, bail, ensure, Context, Result};
use sg_common::diagnostic::Diagnostic;
use std::fs;
use std::process::{Command, Output, Stdio};

/// The name under which the bundle is compiled.
const FILE: &str = "main.rs";

/// What rustc made and said.
pub struct Compiled {
    pub output: Vec<u8>,
    pub warnings: Vec<Diagnostic>,
}

/// Has `rustc` compile `source`, whose lines come from `lines`, with the judge's `cfgs`. Its first
/// error is the failure.
pub fn compile(
    mut rustc: Command,
    source: &str,
    lines: &LineMap,
    cfgs: &[String],
) -> Result<Compiled> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let (input, output) = (folder.path().join(FILE), folder.path().join("output"));
    fs::write(&input, source).with_context(|| format!("cannot write {}", input.display()))?;
    rustc.current_dir(&folder).args([FILE, "-o"]).arg(&output);
    rustc.args(cfgs.iter().map(|name| format!("--cfg={name}")));
    // The solver's own `deny` and `forbid` must not reject the code that the bundler adds.
    rustc.args(["--cap-lints", "warn", "--error-format", "json"]);
    let Output { status, stderr, .. } = finish(&mut rustc)?;
    let messages = String::from_utf8_lossy(&stderr);
    let diagnostics: Vec<Diagnostic> = Diagnostic::all_in(&messages).collect();
    if let Some(error) = diagnostics.iter().find(|it| it.level == "error") {
        return Err(located(error, lines));
    }
    if !status.success() {
        bail!("rustc failed ({status}):\n{}", messages.trim_end());
    }
    Ok(Compiled { output: fs::read(output)?, warnings: diagnostics })
}

/// Returns what `command` prints, or an error with its messages.
pub fn run(command: &mut Command) -> Result<String> {
    let Output { status, stdout, stderr } = finish(command)?;
    let (name, messages) = (command.get_program().display(), String::from_utf8_lossy(&stderr));
    ensure!(status.success(), "{}", format!("{name} failed ({status})\n{messages}").trim_end());
    Ok(String::from_utf8_lossy(&stdout).into_owned())
}

fn finish(command: &mut Command) -> Result<Output> {
    let output = command.stdin(Stdio::null()).output();
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// The line of the bundle that `diagnostic` is about, or that of the macro call that leads there.
pub fn line_of(diagnostic: &Diagnostic) -> Option<usize> {
    diagnostic.places().find(|span| span.file_name == FILE).map(|span| span.line_start)
}

fn located(error: &Diagnostic, lines: &LineMap) -> anyhow::Error {
    let Some(place) = line_of(error).and_then(|line| lines.source_of(line)) else {
        let text = error.rendered.as_ref().unwrap_or(&error.message);
        return anyhow!("the bundle does not compile:\n{}", text.trim_end());
    };
    match error.places().next().and_then(|span| span.label.as_ref()) {
        Some(label) => anyhow!("{place}: {}: {label}", error.message),
        None => anyhow!("{place}: {}", error.message),
    }
}
