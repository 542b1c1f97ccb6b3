//! Splits standard input into words as it arrives, so that an endless input can be left unread.

use anyhow::{Context, Result};
use std::io::BufRead;
use std::iter::Peekable;

/// A longer word is cut here, and is no number.
const MOST_BYTES: usize = 40;

#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub line: usize,
    pub before: Gap,
}

/// What stands between a word and the one before it.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// How many bytes it has.
    pub length: usize,
    pub has_comma: bool,
    /// A comma, a semicolon or a bar.
    pub has_separator: bool,
    /// `:`, `=` or an arrow.
    pub has_colon: bool,
    pub ends_line: bool,
    /// Whether the line that it ends has a separator after its last word.
    pub follows_separator: bool,
    pub blank_lines: usize,
    /// Whether it has two commas or semicolons in a line, or one at the start of the word's line.
    pub has_empty_cell: bool,
    /// The same for tabs.
    pub has_empty_tab_cell: bool,
    pub closes_bracket: bool,
    /// Whether it closes brackets that hold several words, and whether it then opens others.
    pub closes_group: bool,
    pub opens_group: bool,
    /// The fewest brackets that are open anywhere in it.
    pub depth: usize,
}

impl Word {
    /// A fraction of zeros is allowed, unless it looks like a group of thousands.
    pub fn parsed(&self) -> Option<u64> {
        match self.text.split_once('.') {
            Some((whole, zeros)) if zeros.len() != 3 && zeros.bytes().all(|it| it == b'0') => whole,
            _ => &self.text,
        }
        .parse()
        .ok()
    }

    /// `wanted` says what the number is, as in "a value".
    pub fn number(&self, wanted: &str) -> Result<u64> {
        self.parsed().with_context(|| {
            let hint = if self.text.contains('\0') { "; save the input as UTF-8" } else { "" };
            format!("{}{hint}", expected(self.line, wanted, &format!("{:?}", self.text)))
        })
    }
}

pub fn expected(line: usize, wanted: &str, found: &str) -> String {
    format!("standard input, line {line}: expected {wanted} in 0..={}, found {found}", u64::MAX)
}

/// Quotes and comments are skipped, and so are the lines that frame a table, and a name before a
/// bracket, as in `g(3)`.
pub struct Words<R: BufRead> {
    bytes: Peekable<std::io::Bytes<R>>,
    /// The line that is being read.
    pub line: usize,
    /// For each open bracket, how many words came before it.
    brackets: Vec<usize>,
    count: usize,
}

/// What the present line has had since its last word.
#[derive(Default)]
struct Marks {
    has_word: bool,
    has_comment: bool,
    commas: usize,
    tabs: usize,
    has_bracket: bool,
}

impl<R: BufRead> Words<R> {
    pub fn new(input: R) -> Words<R> {
        Words { bytes: input.bytes().peekable(), line: 1, brackets: Vec::new(), count: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Word>> {
        let mut gap = Gap { depth: self.brackets.len(), ..Gap::default() };
        let mut marks = Marks { has_word: self.count > 0, ..Marks::default() };
        while let Some(byte) =
            self.bytes.next().transpose().context("cannot read standard input")?
        {
            match byte {
                b'\n' | b'\r' => {
                    self.bytes.next_if(|next| byte == b'\r' && matches!(next, Ok(b'\n')));
                    self.line += 1;
                    gap.end_line(&std::mem::take(&mut marks));
                }
                b',' | b';' => {
                    marks.commas += 1;
                    gap.has_comma |= byte == b',';
                    gap.has_separator = true;
                }
                b'|' => gap.has_separator = true,
                b'\t' => marks.tabs += 1,
                b':' | b'=' => gap.has_colon = true,
                b'(' | b'[' | b'{' => {
                    self.brackets.push(self.count);
                    (gap.opens_group, marks.has_bracket) = (true, true);
                }
                b')' | b']' | b'}' => {
                    gap.closes_group |= self.brackets.pop().is_some_and(|it| self.count > it + 1);
                    gap.closes_bracket = true;
                    gap.depth = gap.depth.min(self.brackets.len());
                    (marks.commas, marks.has_bracket) = (0, true);
                }
                _ if is_separator(byte) => {}
                _ => {
                    let text = self.word(byte);
                    if is_comment(&text) {
                        while self
                            .bytes
                            .next_if(|it| !matches!(it, Ok(b'\n' | b'\r') | Err(_)))
                            .is_some()
                        {}
                        marks.has_comment = true;
                    } else if matches!(&*text, "->" | ">") {
                        gap.has_colon = true;
                    } else if !self.is_skipped(&text) {
                        let allowed = usize::from(marks.has_word || marks.has_bracket);
                        gap.has_empty_cell |= marks.commas > allowed;
                        gap.has_empty_tab_cell |= marks.has_word && marks.tabs > 1;
                        self.count += 1;
                        return Ok(Some(Word { text, line: self.line, before: gap }));
                    }
                }
            }
            gap.length += 1;
        }
        Ok(None)
    }

    /// Reads the word that starts with `first`. White space outside ASCII ends it too.
    fn word(&mut self, first: u8) -> String {
        let mut bytes = vec![first];
        let is_part = |next: &std::io::Result<u8>| {
            next.as_ref().is_ok_and(|&it| !is_separator(it) && it != b'#')
        };
        while bytes.len() < MOST_BYTES {
            let text = std::str::from_utf8(&bytes).unwrap_or_default();
            if let Some(text) = text.strip_suffix(|c: char| c.is_whitespace() || c == '\u{feff}') {
                return text.into();
            }
            match self.bytes.next_if(is_part) {
                Some(Ok(byte)) => bytes.push(byte),
                _ => return String::from_utf8_lossy(&bytes).into(),
            }
        }
        format!("{}...", String::from_utf8_lossy(&bytes))
    }

    fn is_skipped(&mut self, text: &str) -> bool {
        let is_frame = text.len() > 1 && text.bytes().all(|byte| b"-+".contains(&byte));
        let is_name = text.starts_with(char::is_alphabetic)
            && matches!(self.bytes.peek(), Some(Ok(b'(' | b'[')));
        text.is_empty() || is_frame || is_name
    }
}

impl Gap {
    fn end_line(&mut self, marks: &Marks) {
        if marks.has_word {
            self.follows_separator = marks.commas + marks.tabs > 0 && !marks.has_comment;
        }
        self.blank_lines +=
            usize::from(!(marks.has_word || marks.has_comment || marks.has_bracket));
        self.ends_line = true;
    }
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",;:=[]{}()\"'|".contains(&byte)
}

/// A spreadsheet's error, such as `#N/A` or `#DIV/0!`, is no comment.
fn is_comment(word: &str) -> bool {
    let Some(rest) = word.strip_prefix('#') else { return false };
    let is_error = rest.ends_with(['!', '?']) || rest.starts_with("N/") || rest == "NV";
    !is_error || rest.contains(char::is_lowercase)
}
