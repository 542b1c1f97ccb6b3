//! Cuts the input into tokens.

use super::error::{unexpected, SHOWN};
use super::{Io, Result};
use std::ops::RangeInclusive;

#[inline]
pub(super) fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\n' || byte == b'\r' || byte == b'\t'
}

impl Io<'_> {
    /// Whether another token follows. This is the loop condition for "until end of file".
    ///
    /// # Errors
    /// If the input cannot be read.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool> {
        if self.batch.next < self.batch.len {
            return Ok(true);
        }
        self.skip_separators()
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
        self.skip_separators()
    }

    /// Takes the next byte of the current token. Past its first byte, `stop` ends a token too.
    #[inline]
    pub(super) fn token_byte(&mut self, stop: u8) -> Result<Option<u8>> {
        let mut byte = self.input.bytes[self.input.at as usize];
        if !byte.is_ascii_graphic() {
            match self.peek(0)? {
                Some(next) if self.separator()? == 0 => byte = next,
                _ => return Ok(None),
            }
        }
        if byte == stop && !self.token.is_empty() {
            return Ok(None);
        }
        self.input.at += 1;
        Ok(Some(byte))
    }

    fn skip_separators(&mut self) -> Result<bool> {
        if !self.input.moved && self.input.at == 0 && self.sees(b"\xEF\xBB\xBF")? {
            self.input.at += 3;
        }
        loop {
            match self.separator()? {
                0 => return Ok(self.peek(0)?.is_some()),
                length => self.input.at += length,
            }
        }
    }

    /// The length of the separator at the cursor, or 0.
    fn separator(&mut self) -> Result<u16> {
        Ok(match self.peek(0)? {
            Some(byte) if is_blank(byte) => 1,
            Some(0xC2) if self.sees(b"\xC2\xA0")? => 2,
            Some(0xE3) if self.sees(b"\xE3\x80\x80")? => 3,
            Some(0x1A) => {
                // Ctrl-Z counts only at the end, where an editor may have put a line end after it.
                let mut length = 1;
                while length < 8 && self.peek(length)?.map_or(false, is_blank) {
                    length += 1;
                }
                u16::from(self.peek(length)?.is_none())
            }
            _ => 0,
        })
    }

    fn sees(&mut self, text: &[u8]) -> Result<bool> {
        for (ahead, &byte) in text.iter().enumerate() {
            if self.peek(ahead as u16)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn peek(&mut self, ahead: u16) -> Result<Option<u8>> {
        while self.input.end - self.input.at <= ahead {
            if self.input.ended {
                return Ok(None);
            }
            self.flush();
            self.input.refill(self.channel)?;
        }
        Ok(Some(self.input.bytes[(self.input.at + ahead) as usize]))
    }
}
