//! The messages that `rustc --error-format=json` prints.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Diagnostic {
    pub level: String,
    pub message: String,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
    /// As rustc would show it. A child has none.
    pub rendered: Option<String>,
}

#[derive(Deserialize)]
pub struct Span {
    pub file_name: String,
    pub line_start: usize,
    pub column_start: usize,
    is_primary: bool,
    pub label: Option<String>,
    expansion: Option<Box<Expansion>>,
}

/// The call of the macro that a span is in.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    pub fn all_in(stderr: &str) -> impl Iterator<Item = Diagnostic> + '_ {
        stderr.lines().filter_map(|line| serde_json::from_str(line).ok())
    }

    /// Its primary span, and then each call of a macro that leads there, from the inside out.
    pub fn places(&self) -> impl Iterator<Item = &Span> {
        let primary = self.spans.iter().find(|span| span.is_primary);
        std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span))
    }
}
