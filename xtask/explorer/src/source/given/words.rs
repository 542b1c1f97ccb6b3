//! Splits standard input into words as it arrives, so that an endless input can be left unread.

use anyhow::{Context, Result};
use std::collections::VecDeque;
use std::io::{BufRead, Bytes};

/// A longer word is cut here, and is no number.
const MOST_BYTES: usize = 40;

#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub line: usize,
}

impl Word {
    /// `wanted` says what the number is, as in "a value".
    pub fn number(&self, wanted: &str) -> Result<u64> {
        self.text.parse().ok().with_context(|| {
            let hint = if self.text.contains('\0') { "; save the input as UTF-8" } else { "" };
            format!("{}{hint}", expected(self.line, wanted, &format!("{:?}", self.text)))
        })
    }
}

pub fn expected(line: usize, wanted: &str, found: &str) -> String {
    format!("standard input, line {line}: expected {wanted} in 0..={}, found {found}", u64::MAX)
}

/// Brackets and quotes are skipped, and so is the rest of a line from `#` on.
pub struct Words<R> {
    bytes: Bytes<R>,
    /// The line that is being read.
    pub line: usize,
    previous: u8,
    in_comment: bool,
    /// Whether a comma here would follow a word.
    after_word: bool,
    ahead: VecDeque<Word>,
}

impl<R: BufRead> Words<R> {
    pub fn new(input: R) -> Words<R> {
        let ahead = VecDeque::new();
        Words {
            bytes: input.bytes(),
            line: 1,
            previous: 0,
            in_comment: false,
            after_word: false,
            ahead,
        }
    }

    pub fn next(&mut self) -> Result<Option<Word>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The word that comes `skipped` words after the next.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Word>> {
        while self.ahead.len() <= skipped && self.read_more()? {}
        Ok(self.ahead.get(skipped))
    }

    /// Reads up to the end of a word. False at the end of the input.
    fn read_more(&mut self) -> Result<bool> {
        let (mut word, mut end) = (Vec::new(), None);
        for byte in self.bytes.by_ref() {
            let byte = byte.context("cannot read standard input")?;
            let byte = match (std::mem::replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => continue,
                (_, b'\r') => b'\n',
                _ => byte,
            };
            self.in_comment = byte != b'\n' && (self.in_comment || byte == b'#');
            if self.in_comment {
                continue;
            }
            if byte.is_ascii_whitespace()
                || b",;:=[]{}()\"".contains(&byte)
                || word.len() == MOST_BYTES
            {
                end = Some(byte);
                break;
            }
            word.push(byte);
        }
        let line = self.line;
        let text = String::from_utf8_lossy(&word);
        for text in
            text.split(|c: char| c.is_whitespace() || c == '\u{feff}').filter(|it| !it.is_empty())
        {
            let cut = if word.len() == MOST_BYTES { "..." } else { "" };
            self.ahead.push_back(Word { text: format!("{text}{cut}"), line });
            self.after_word = true;
        }
        match end {
            Some(b'\n') => self.line += 1,
            // Skipping an empty field would shift every later value, so it is a word, and is refused.
            Some(comma @ (b',' | b';')) if !std::mem::take(&mut self.after_word) => {
                self.ahead.push_back(Word { text: char::from(comma).into(), line });
            }
            _ => {}
        }
        Ok(end.is_some())
    }
}
