//! A piece of the user's Rust.

use anyhow::{ensure, Context, Result};

const RULE_LABEL: &str = "rule";

/// The body of a function.
#[derive(Clone)]
pub struct Snippet {
    text: String,
    /// What errors call it.
    label: String,
}

impl Snippet {
    pub fn new(text: &str, label: &str) -> Snippet {
        // rustc does not end a comment at a carriage return alone.
        Snippet { text: text.replace("\r\n", "\n").replace('\r', "\n"), label: label.into() }
    }

    /// `text` is what follows `rust:`.
    pub fn of_rule(text: &str) -> Result<Snippet> {
        let rule = match text.trim().strip_prefix('@') {
            Some(file) => {
                let text = std::fs::read_to_string(file);
                let text = text.with_context(|| format!("cannot read the rule in {file:?}"))?;
                Snippet::new(text.trim_start_matches('\u{feff}'), file)
            }
            None => Snippet::new(text.trim(), RULE_LABEL),
        };
        ensure!(
            !rule.text.trim().is_empty(),
            "the rule is empty; try 'rust: if n > 0 {{ moves.to(n - 1) }}'"
        );
        Ok(rule)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn file(&self) -> Option<&str> {
        (self.label != RULE_LABEL).then_some(&self.label)
    }

    /// The file that is compiled. `opening` is one line, which ends within a function.
    pub(super) fn enclosed(&self, opening: &str) -> String {
        format!("{opening}\n{}\n}}\n", self.text)
    }

    /// `message`, and the line of the user's text with a mark. The place is in the compiled file,
    /// which has one line before that text and one after.
    pub(super) fn pointing_at(
        &self,
        line: usize,
        column: usize,
        message: &str,
        label: &str,
    ) -> String {
        let lines: Vec<&str> = self.text.lines().collect();
        let number = (line - 1).clamp(1, lines.len());
        let text = lines[number - 1].replace('\t', " ");
        let column = match number.cmp(&(line - 1)) {
            std::cmp::Ordering::Equal => column,
            std::cmp::Ordering::Less => text.chars().count() + 1,
            std::cmp::Ordering::Greater => 1,
        };
        let file = &self.label;
        format!("{file}:{number}:{column}: {message}\n    {text}\n    {:>column$} {label}", "^")
            .trim_end()
            .into()
    }
}
