//! Turns rustc's messages about the Rust bundle into an error about the solver's own files.

use anyhow::{bail, Result};
use serde::Deserialize;

/// The name under which the bundle is compiled.
pub const FILE: &str = "main.rs";
/// The lints that mean a wrong value. All others are ignored: no one reads this build's warnings.
const OVERFLOW_LINTS: [&str; 3] =
    ["overflowing_literals", "arithmetic_overflow", "unconditional_panic"];
/// A constant that cannot be evaluated, as an error and as a lint of rustc 1.63.
const CONSTANT_ERRORS: [&str; 2] = ["E0080", "const_err"];

#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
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

impl Span {
    /// Its line in the bundle, or that of the macro call that leads to it.
    fn line(&self) -> Option<usize> {
        match &self.expansion {
            _ if self.file_name == FILE => Some(self.line_start),
            expansion => expansion.as_ref()?.span.line(),
        }
    }
}

/// Fails on the first error or overflow among `messages`, which are lines of JSON.
pub fn refuse(messages: &str, locate: impl Fn(usize) -> Option<String>) -> Result<()> {
    for line in messages.lines() {
        let Ok(diagnostic) = serde_json::from_str::<Diagnostic>(line) else { continue };
        let code = diagnostic.code.as_ref().map_or("", |it| &it.code);
        let is_overflow = OVERFLOW_LINTS.contains(&code) || CONSTANT_ERRORS.contains(&code);
        if !is_overflow && diagnostic.level != "error" {
            continue;
        }
        let span = diagnostic.spans.iter().find(|span| span.is_primary);
        let Some(place) = span.and_then(Span::line).and_then(&locate) else {
            bail!(
                "the bundle does not compile to WebAssembly:\n{}",
                diagnostic.rendered.trim_end()
            );
        };
        let label =
            span.and_then(|it| it.label.as_ref()).map_or(String::new(), |it| format!(": {it}"));
        let why = match is_overflow {
            true => "`usize` and `isize` have 32 bits in a C bundle",
            false => "a C bundle is compiled for wasm32-unknown-unknown, in edition 2021",
        };
        bail!("{place}: {}{label}\nnote: {why}", diagnostic.message);
    }
    Ok(())
}
