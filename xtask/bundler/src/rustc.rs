//! Runs rustc on a Rust bundle, and traces its messages back to the solver's own files.

use crate::rust::LineMap;
use anyhow::{anyhow, bail, ensure, Context, Result};
use serde::Deserialize;
use std::fs;
use std::process::{Command, Output, Stdio};

/// The name under which the bundle is compiled.
const FILE: &str = "main.rs";

/// What rustc made and said.
pub struct Compiled {
    pub output: Vec<u8>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    pub message: String,
    level: String,
    spans: Vec<Span>,
    rendered: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
    label: Option<String>,
    /// The call of the macro that this code comes from.
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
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
    let diagnostics: Vec<Diagnostic> =
        messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    if let Some(error) = diagnostics.iter().find(|it| it.level == "error") {
        return Err(error.located(lines));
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

impl Diagnostic {
    /// Its line in the bundle.
    pub fn line(&self) -> Option<usize> {
        self.primary_span()?.line()
    }

    fn primary_span(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    fn located(&self, lines: &LineMap) -> anyhow::Error {
        let Some(place) = self.line().and_then(|line| lines.source_of(line)) else {
            return anyhow!("the bundle does not compile:\n{}", self.rendered.trim_end());
        };
        match self.primary_span().and_then(|span| span.label.as_ref()) {
            Some(label) => anyhow!("{place}: {}: {label}", self.message),
            None => anyhow!("{place}: {}", self.message),
        }
    }
}

impl Span {
    /// Its line in the bundle, or that of the macro call that leads to it.
    fn line(&self) -> Option<usize> {
        match &self.expansion {
            _ if self.file_name == FILE => Some(self.line_start),
            expansion => expansion.as_ref()?.span.line(),
        }
    }
}
