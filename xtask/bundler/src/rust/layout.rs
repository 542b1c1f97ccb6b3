//! Lays out a library as it was written, or in less room.
//!
//! Only the gaps between tokens change, so literals stay intact. A gap closes only if the tokens
//! on either side cannot be read as one: `x < -y` never becomes `x<-y`.

use super::text::Text;
use super::tokens::{flatten, Class, Token};
use anyhow::{anyhow, Result};
use proc_macro2::TokenStream;

/// A line that would have more characters than this is broken at a gap.
const WIDTH: usize = 120;
/// The pairs of marks that mean something as a pair.
const COMPOUNDS: &str =
    ":: .. .= -> => <- << >> && || == != <= >= += -= *= /= %= ^= &= |= // /* ##";
const SPACES_PER_TAB: usize = 4;

/// Each layout gives up one thing more than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Layout {
    /// As written, with the first paragraph of each doc comment.
    Written,
    Uncommented,
    /// Indented with tabs.
    Tabs,
    /// Without optional spaces.
    Tight,
    /// A line for each item or method.
    Dense,
}

impl Layout {
    pub const ALL: [Layout; 5] =
        [Layout::Written, Layout::Uncommented, Layout::Tabs, Layout::Tight, Layout::Dense];

    /// Lays out `source`, which starts and ends with a token.
    pub fn apply(self, source: &Text) -> Result<Text> {
        let string = source.as_str();
        let stream: TokenStream =
            string.parse().map_err(|_| anyhow!("the pruned library does not parse"))?;
        let tokens = flatten(stream, string);
        let origins: Vec<_> = source.lines().map(|(_, origin)| origin).collect();
        let (mut text, mut line, mut before) = (Text::default(), 0, None::<&Token>);
        for run in tokens.chunk_by(|left, right| left.range.end == right.range.start) {
            let (first, last) = (&run[0], &run[run.len() - 1]);
            let code = &string[first.range.start..last.range.end];
            if let Some(before) = before {
                let original = &string[before.range.end..first.range.start];
                line += original.matches('\n').count();
                let gap = self.gap(before, original, first);
                let file_only = origins[line].filter(|_| gap.contains('/'));
                text.push(&self.wrapped(gap, text.last_line(), code), file_only);
            }
            text.push(code, origins[line]);
            line += code.matches('\n').count();
            before = Some(last);
        }
        text.push("\n", None);
        Ok(text)
    }

    /// What stands for the white space and comments in `original`.
    fn gap(self, before: &Token, original: &str, after: &Token) -> String {
        if self == Layout::Written {
            return with_comments(before, original, after);
        }
        if let Some((lines, last_line)) = original.rsplit_once('\n') {
            let paragraph = lines.split('\n').skip(1).any(|line| line.trim().is_empty())
                && before.class != Class::Open
                && after.class != Class::Close;
            let indent = indent(last_line);
            let ends = if paragraph { "\n\n" } else { "\n" };
            let starts_item = (paragraph || indent.is_empty()) && after.class != Class::Close;
            match self {
                Layout::Written | Layout::Uncommented => return format!("{ends}{indent}"),
                Layout::Tabs => return format!("{ends}{}", tabs(indent)),
                Layout::Tight => return format!("\n{}", tabs(indent)),
                _ if starts_item && before.text != "]" => return "\n".into(),
                Layout::Dense => {}
            }
        }
        if self < Layout::Tight || would_merge(before, after) { " " } else { "" }.into()
    }

    /// `gap`, or a line break in its place if `code` would not fit after it on `line`.
    fn wrapped(self, gap: String, line: &str, code: &str) -> String {
        let first_line = code.lines().next().unwrap_or_default();
        let width: usize = [line, &gap, first_line].iter().map(|it| it.chars().count()).sum();
        match self {
            _ if gap.contains('\n') || width <= WIDTH => gap,
            Layout::Dense => "\n".into(),
            _ => format!(
                "\n{}",
                indent(line).to_owned() + if line.starts_with('\t') { "" } else { "    " }
            ),
        }
    }
}

/// `gap` without the later paragraphs of doc comments, and the blank lines that pruning left.
fn with_comments(before: &Token, gap: &str, after: &Token) -> String {
    let lines: Vec<&str> = gap.split('\n').collect();
    let [first, middle @ .., last] = &lines[..] else { return gap.into() };
    if gap.contains("/*") {
        return gap.into();
    }
    let (mut kept, mut past_summary) = (Vec::new(), false);
    for line in middle {
        let is_doc = ["///", "//!"].iter().any(|mark| line.trim_start().starts_with(mark));
        past_summary = is_doc && (past_summary || line.trim().len() == 3);
        let after_blank =
            kept.last().map_or(before.class == Class::Open, |it: &&str| it.is_empty());
        if !(past_summary || after_blank && line.trim().is_empty()) {
            kept.push(line.trim_end());
        }
    }
    if after.class == Class::Close && kept.last() == Some(&"") {
        kept.pop();
    }
    [&[first.trim_end()], &kept[..], &[last]].concat().join("\n")
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn tabs(indent: &str) -> String {
    let spaces = indent.matches(' ').count();
    "\t".repeat(indent.len() - spaces + spaces / SPACES_PER_TAB)
}

/// Whether some edition would read the two tokens differently with nothing between them.
fn would_merge(before: &Token, after: &Token) -> bool {
    use Class::{Literal, Mark, Word};
    let (left, right) = (before.text.as_str(), after.text.as_str());
    match (before.class, after.class) {
        (Word | Literal, Word | Literal) => true,
        // A word may be taken for a prefix, and a point for part of a number.
        (Word, Mark) => matches!(right, "#" | "'"),
        (Literal, Mark) => matches!(right, "#" | "'" | "." | ".."),
        (Mark, Literal) => matches!(left, "#" | "."),
        (Mark, Mark) => {
            let seam = format!("{}{}", &left[left.len() - 1..], &right[..1]);
            COMPOUNDS.split(' ').any(|compound| compound == seam)
        }
        _ => false,
    }
}
