//! Reads tokens, and knows whose fault a bad one is.

use super::{Error, Result};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::str::FromStr;

/// The tokens of the input, the output or the reference answer. A bad or missing token in the
/// output is the program's fault; in the other two, the case gets no verdict.
pub struct Reader {
    name: &'static str,
    is_programs: bool,
    source: Box<dyn BufRead>,
    line: usize,
    /// What is left of that line.
    tokens: VecDeque<String>,
}

impl Reader {
    pub(super) fn of_program() -> Reader {
        Reader::new("output", true, Box::new(std::io::stdin().lock()))
    }

    pub(super) fn open(name: &'static str, path: &Path) -> Result<Reader> {
        let failed = |error| Error::Failed(format!("cannot open {}: {error}", path.display()));
        Ok(Reader::new(name, false, Box::new(BufReader::new(File::open(path).map_err(failed)?))))
    }

    fn new(name: &'static str, is_programs: bool, source: Box<dyn BufRead>) -> Reader {
        Reader { name, is_programs, source, line: 0, tokens: VecDeque::new() }
    }

    /// The next token as a number, a `String`, or any other type that can be parsed.
    pub fn read<T: FromStr>(&mut self) -> Result<T> {
        self.has_more()?;
        let token = self.tokens.pop_front();
        token.as_ref().and_then(|token| token.parse().ok()).ok_or_else(|| {
            let expected = std::any::type_name::<T>().replace("alloc::string::String", "a word");
            let found = token.map_or("the end".into(), |token| format!("{token:?}"));
            self.error(format!("expected {expected}, found {found}"))
        })
    }

    /// The next `count` tokens.
    pub fn vec<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.read()).collect()
    }

    /// Whether a token is left.
    pub fn has_more(&mut self) -> Result<bool> {
        while self.tokens.is_empty() {
            let mut bytes = Vec::new();
            let failed = |error| Error::Failed(format!("cannot read the {}: {error}", self.name));
            if self.source.read_until(b'\n', &mut bytes).map_err(failed)? == 0 {
                return Ok(false);
            }
            self.line += 1;
            // Files may be pasted from web pages or saved on Windows. A program may not print such
            // spaces.
            let separates = |symbol: char| {
                let is_pasted = symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\x1a');
                symbol.is_ascii_whitespace() || is_pasted && !self.is_programs
            };
            let text = String::from_utf8_lossy(&bytes);
            let tokens = text.split(separates).filter(|token| !token.is_empty());
            self.tokens = tokens.map(String::from).collect();
        }
        Ok(true)
    }

    pub(super) fn expect_end(&mut self) -> Result<()> {
        match self.has_more()? {
            true => Err(self.error(format!("expected the end, found {:?}", self.tokens[0]))),
            false => Ok(()),
        }
    }

    fn error(&self, cause: String) -> Error {
        let message = format!("line {} of the {}: {cause}", self.line.max(1), self.name);
        if self.is_programs {
            Error::Wrong(message)
        } else {
            Error::Failed(message)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Error, Reader};

    fn reader(name: &'static str, text: &'static str) -> Reader {
        Reader::new(name, name == "output", Box::new(text.as_bytes()))
    }

    #[test]
    fn a_bad_token_is_located_and_blamed_on_its_writer() {
        let mut output = reader("output", "1\n\n-2 x");
        let wrong = |message: &str| Error::Wrong(message.into());
        assert_eq!(
            output.vec::<u8>(2),
            Err(wrong("line 3 of the output: expected u8, found \"-2\""))
        );
        assert_eq!(
            output.expect_end(),
            Err(wrong("line 3 of the output: expected the end, found \"x\""))
        );
        let failed = Error::Failed("line 1 of the answer: expected a word, found the end".into());
        assert_eq!(reader("answer", "").read::<String>(), Err(failed));
    }

    #[test]
    fn only_files_may_hold_pasted_spaces() {
        const TEXT: &str = "\u{feff}1\u{a0}2\r\n\x1a";
        let mut input = reader("input", TEXT);
        assert_eq!((input.vec(2), input.has_more()), (Ok(vec![1, 2]), Ok(false)));
        assert!(reader("output", TEXT).read::<u8>().is_err());
    }
}
