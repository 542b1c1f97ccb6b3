//! One source file, and changes to its text.

use super::tokens::{self, Token};
use anyhow::{anyhow, Context, Error, Result};
use proc_macro2::TokenStream;
use std::cmp::Reverse;
use std::fmt::Display;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct SourceFile {
    pub path: PathBuf,
    /// What the compiler sees: no byte order mark, no `#!` line, and LF for CRLF.
    pub text: String,
    /// The tokens that are not in `cuts`.
    tokens: Vec<Token>,
    /// What never goes into a bundle, such as tests.
    cuts: Vec<Range<usize>>,
}

/// Replaces some bytes of a file.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn cut(range: Range<usize>) -> Edit {
        Edit { range, text: String::new() }
    }
}

impl SourceFile {
    pub fn parse(path: &Path) -> Result<(SourceFile, syn::File)> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!/") {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        let mut file = SourceFile { path: path.into(), text, tokens: Vec::new(), cuts: Vec::new() };
        let stream = file.text.parse::<TokenStream>().map_err(|error| {
            file.error(error.span().byte_range().start, "unbalanced bracket, quote or comment")
        })?;
        let syntax = syn::parse2(stream.clone()).map_err(|error| {
            // An error at the end of the text has no place of its own.
            let at = error.span().source_text().map(|_| error.span().byte_range());
            let at = at.filter(|range| !range.is_empty());
            file.error(at.map_or(file.text.trim_end().len(), |range| range.start), error)
        })?;
        file.tokens = tokens::flatten(stream, &file.text);
        Ok((file, syntax))
    }

    /// An error that names this file and the line of the byte `at`.
    pub fn error(&self, at: usize, cause: impl Display) -> Error {
        let line = 1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: {cause}", self.path.display())
    }

    /// Leaves `range` out of every bundle.
    pub fn cut(&mut self, range: Range<usize>) {
        self.tokens.drain(self.indices(&range));
        self.cuts.push(range);
    }

    pub fn is_cut(&self, at: usize) -> bool {
        self.cuts.iter().any(|cut| cut.contains(&at))
    }

    pub fn tokens(&self, range: &Range<usize>) -> &[Token] {
        &self.tokens[self.indices(range)]
    }

    fn indices(&self, range: &Range<usize>) -> Range<usize> {
        let index = |at| self.tokens.partition_point(|token| token.range.start < at);
        index(range.start)..index(range.end)
    }

    /// The text after the cuts and `edits`. An edit inside another has no effect.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.extend(self.cuts.iter().cloned().map(Edit::cut));
        for edit in edits.iter_mut().filter(|edit| edit.text.is_empty()) {
            edit.range = self.with_its_lines(edit.range.clone());
        }
        edits.sort_by_key(|edit| (edit.range.start, Reverse(edit.range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for edit in edits {
            if edit.range.start >= done {
                text += &self.text[done..edit.range.start];
                text += &edit.text;
            }
            done = done.max(edit.range.end);
        }
        text + &self.text[done..]
    }

    /// Widens `range` to whole lines if it has them to itself.
    fn with_its_lines(&self, range: Range<usize>) -> Range<usize> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].trim_start_matches([' ', '\t']);
        if (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n') {
            before.len()..self.text.len() - after.len() + 1
        } else {
            range
        }
    }
}
