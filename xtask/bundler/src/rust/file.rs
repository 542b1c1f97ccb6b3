//! One source file, and changes to its text.

use super::text::{Origin, Text};
use super::tokens::{self, Token};
use super::tree::{CrateId, FileId};
use anyhow::{anyhow, Context, Error, Result};
use proc_macro2::TokenStream;
use std::cmp::Reverse;
use std::fmt::Display;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct SourceFile {
    id: FileId,
    pub krate: CrateId,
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
    pub text: Text,
}

impl Edit {
    pub fn replace(range: Range<usize>, text: &str) -> Edit {
        Edit { range, text: text.into() }
    }

    pub fn cut(range: Range<usize>) -> Edit {
        Edit::replace(range, "")
    }
}

impl SourceFile {
    pub fn parse(id: FileId, krate: CrateId, path: &Path) -> Result<(SourceFile, syn::File)> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!/") {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        let mut file =
            SourceFile { id, krate, path: path.into(), text, tokens: Vec::new(), cuts: Vec::new() };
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
        anyhow!("{}:{}: {cause}", self.path.display(), self.line(at))
    }

    fn line(&self, at: usize) -> usize {
        1 + self.text[..at].matches('\n').count()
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
    pub fn edited(&self, mut edits: Vec<Edit>) -> Text {
        edits.extend(self.cuts.iter().cloned().map(Edit::cut));
        for edit in edits.iter_mut().filter(|edit| edit.text.as_str().is_empty()) {
            edit.range = self.with_its_lines(edit.range.clone());
        }
        edits.sort_by_key(|edit| (edit.range.start, Reverse(edit.range.end)));
        edits.push(Edit::cut(self.text.len()..self.text.len()));
        let (mut text, mut done) = (Text::default(), 0);
        for edit in edits {
            if edit.range.start >= done {
                let origin = Origin { file: self.id, line: self.line(done) };
                text.push(&self.text[done..edit.range.start], Some(origin));
                text.append(&edit.text);
            }
            done = done.max(edit.range.end);
        }
        text
    }

    /// Widens the `range` of an item over the `//` comments right above it and after it.
    pub fn with_its_comments(&self, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
        let is_comment = |line: &str| {
            let line = line.trim_start();
            line.starts_with("//") && !line.starts_with("//!") && !line.contains("*/")
        };
        let previous = self.tokens(&(0..start)).last().map_or(0, |token| token.range.end);
        let mut above = self.text[previous..start].rsplit('\n');
        let indent = above.next().unwrap_or_default();
        if !indent.trim().is_empty() || !(start == 0 || self.text[previous..start].contains('\n')) {
            return start..end;
        }
        // The first piece of the gap is the end of the previous token's line.
        let whole_lines = above.clone().count().saturating_sub((previous > 0).into());
        start -= indent.len();
        for line in above.take(whole_lines).take_while(|line| is_comment(line)) {
            start -= line.len() + 1;
        }
        end += self.text[end..].lines().next().filter(|rest| is_comment(rest)).map_or(0, str::len);
        start..end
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
