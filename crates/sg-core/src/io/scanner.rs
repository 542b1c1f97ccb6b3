//! Cuts the input into tokens.

use super::error::{unexpected, SHOWN};
use super::{Io, Result};
use std::ops::RangeInclusive;

#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t')
}

impl Io<'_> {
    /// Whether another token follows. This is the loop condition for "until end of file".
    ///
    /// # Errors
    /// If the input cannot be read.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool> {
        Ok(self.batch.next < self.batch.len || self.start_token()?)
    }

    /// Reads a token whose length in bytes is in `lengths` and whose bytes are all `allowed`.
    /// `what` names it in an error, as in `"a row of . and #"`. Nothing is allocated for each token.
    ///
    /// ```
    /// let shout = sg_core::io::run_on("nim", |io| {
    ///     let word = io.read_word("a word", 1..=8, |byte| byte.is_ascii_lowercase())?;
    ///     let word = String::from_utf8(word.to_ascii_uppercase())?;
    ///     io.print(word.as_str());
    ///     Ok(())
    /// });
    /// assert_eq!(shout.unwrap(), "NIM");
    /// ```
    ///
    /// # Errors
    /// If the next token is not such a word, or there is none.
    pub fn read_word(
        &mut self,
        what: &str,
        lengths: RangeInclusive<usize>,
        allowed: impl Fn(u8) -> bool,
    ) -> Result<&[u8]> {
        let (least, most) = (*lengths.start(), *lengths.end());
        self.start_token()?;
        let mut clean = true;
        while let Some(byte) = self.token_byte(b' ')? {
            clean &= allowed(byte) && self.token.len() < most;
            self.token.push(byte);
            if !clean && self.token.len() > SHOWN {
                break;
            }
        }
        if clean && self.token.len() >= least.max(1) {
            Ok(&self.token)
        } else if least == most {
            Err(unexpected(format_args!("{} of length {}", what, most), &self.token))
        } else {
            Err(unexpected(format_args!("{} of length {}..={}", what, least, most), &self.token))
        }
    }

    /// Moves the cursor to the next token, and tells whether there is one.
    pub(super) fn start_token(&mut self) -> Result<bool> {
        self.token.clear();
        self.batch.next = self.batch.len;
        while let length @ 1.. = self.separator()? {
            self.at += length;
        }
        Ok(self.at < self.end)
    }

    /// Takes the next byte of the current token. Past its first byte, `stop` ends a token too.
    #[inline]
    pub(super) fn token_byte(&mut self, stop: u8) -> Result<Option<u8>> {
        let byte = |io: &Io| io.input[io.at as usize];
        let apart =
            !byte(self).is_ascii_graphic() && (self.separator()? > 0 || self.at == self.end);
        if apart || byte(self) == stop && !self.token.is_empty() {
            return Ok(None);
        }
        self.at += 1;
        Ok(Some(self.input[self.at as usize - 1]))
    }

    /// The length of the separator at the cursor, or 0.
    fn separator(&mut self) -> Result<u16> {
        Ok(match self.peek(0)? {
            Some(byte) if is_blank(byte) => 1,
            Some(0xC2) if self.sees("\u{A0}")? => 2,
            Some(0xE3) if self.sees("\u{3000}")? => 3,
            Some(0xEF) if self.at == 0 && !self.past.any && self.sees("\u{FEFF}")? => 3,
            // Ctrl-Z counts only at the end, where an editor may have put a line end after it.
            Some(0x1A) => {
                let rest = if self.sees("\x1A\r\n")? { 3 } else { 1 + self.sees("\x1A\n")? as u16 };
                self.peek(rest)?.is_none() as u16
            }
            _ => 0,
        })
    }

    /// Whether `text` is next. No more is read than it takes to tell.
    fn sees(&mut self, text: &str) -> Result<bool> {
        for (ahead, byte) in (0..).zip(text.bytes()) {
            if self.peek(ahead)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
