//! Cuts the input into tokens.

use super::error::{unexpected, SHOWN};
use super::{Decimal, Io, Result};
use std::ops::RangeInclusive;

#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t')
}

/// How many of `eight` bytes are graphic ASCII before the first that is not.
#[inline(always)]
fn graphic_prefix(eight: [u8; 8]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(eight);
    // The top bit marks a byte above 0x7F, then 0x7F itself, then a byte below 0x21.
    let others = (word | word.wrapping_add(ONES) | !word.wrapping_add(0x5F * ONES)) & (0x80 * ONES);
    others.trailing_zeros() as usize / 8
}

impl Io<'_> {
    /// Whether another token follows. This is the loop condition for "until end of file".
    ///
    /// It takes nothing, so [`line`](Io::line) still sees blank lines and indentation.
    ///
    /// # Errors
    /// If the input cannot be read.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool> {
        Ok(self.batch.next < self.batch.len || self.token_is_ahead()?)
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
    #[inline]
    pub fn read_word(
        &mut self,
        what: &str,
        lengths: RangeInclusive<usize>,
        allowed: impl Fn(u8) -> bool,
    ) -> Result<&[u8]> {
        // The usual case: plain ASCII between blanks, all in the buffer. It is not copied.
        let mut start = self.at;
        while is_blank(self.input[start as usize]) {
            start += 1;
        }
        // Up to eight bytes are taken without a branch on their number, which is hard to predict.
        let (mut end, mut eight) = (start, [0; 8]);
        eight.copy_from_slice(&self.input[start as usize..][..8]);
        let length = graphic_prefix(eight);
        if length > 0 && (0..8).fold(true, |all, at| all & allowed(eight[at.min(length - 1)])) {
            end += length as u16;
        }
        while self.input[end as usize].is_ascii_graphic() && allowed(self.input[end as usize]) {
            end += 1;
        }
        if is_blank(self.input[end as usize]) && lengths.contains(&((end - start) as usize)) {
            (self.at, self.batch.next) = (end, self.batch.len);
            return Ok(&self.input[start as usize..end as usize]);
        }
        self.read_word_slowly(what, lengths, allowed)
    }

    #[cold]
    fn read_word_slowly(
        &mut self,
        what: &str,
        lengths: RangeInclusive<usize>,
        allowed: impl Fn(u8) -> bool,
    ) -> Result<&[u8]> {
        let (least, most) = lengths.into_inner();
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
            return Ok(&self.token);
        }
        let (low, high) = (Decimal::unsigned(least as u64), Decimal::unsigned(most as u64));
        let wanted: &[&[u8]] =
            &[what.as_bytes(), b" of length ", low.as_bytes(), b"..=", high.as_bytes()];
        Err(unexpected(if least == most { &wanted[..3] } else { wanted }, &self.token))
    }

    /// Looks past the separators at the cursor. It moves only if they fill half of the buffer.
    fn token_is_ahead(&mut self) -> Result<bool> {
        let mut ahead = 0;
        while let length @ 1.. = self.separator(ahead)? {
            ahead += length;
            if ahead > u16::MAX / 2 {
                self.at += std::mem::take(&mut ahead);
            }
        }
        Ok(self.at + ahead < self.end)
    }

    /// Moves the cursor to the next token, and tells whether there is one.
    pub(super) fn start_token(&mut self) -> Result<bool> {
        self.token.clear();
        self.batch.next = self.batch.len;
        while let length @ 1.. = self.separator(0)? {
            self.at += length;
        }
        Ok(self.at < self.end)
    }

    /// Takes the next byte of the current token. Past its first byte, `stop` ends a token too.
    #[inline]
    pub(super) fn token_byte(&mut self, stop: u8) -> Result<Option<u8>> {
        let byte = |io: &Io| io.input[io.at as usize];
        let apart =
            !byte(self).is_ascii_graphic() && (self.separator(0)? > 0 || self.at == self.end);
        if apart || byte(self) == stop && !self.token.is_empty() {
            return Ok(None);
        }
        self.at += 1;
        Ok(Some(self.input[self.at as usize - 1]))
    }

    /// The length of the separator that is `ahead` of the cursor, or 0.
    pub(super) fn separator(&mut self, ahead: u16) -> Result<u16> {
        let first = self.at + ahead == 0 && !self.past.any;
        Ok(match self.peek(ahead)? {
            Some(byte) if is_blank(byte) => 1,
            Some(0xC2) if self.sees(ahead, "\u{A0}")? => 2,
            Some(0xE3) if self.sees(ahead, "\u{3000}")? => 3,
            Some(0xEF) if first && self.sees(ahead, "\u{FEFF}")? => 3,
            // Ctrl-Z counts only at the end, where an editor may have put a line end after it.
            Some(0x1A) => {
                let next = ahead + 1;
                let rest = if self.sees(next, "\r\n")? { 2 } else { self.sees(next, "\n")? as u16 };
                self.peek(next + rest)?.is_none() as u16
            }
            _ => 0,
        })
    }

    /// Whether `text` is `ahead` of the cursor. No more is read than it takes to tell.
    pub(super) fn sees(&mut self, ahead: u16, text: &str) -> Result<bool> {
        for (ahead, byte) in (ahead..).zip(text.as_bytes().iter().copied()) {
            if self.peek(ahead)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

#[test]
fn a_prefix_ends_at_the_first_byte_that_is_not_graphic() {
    for (at, byte) in (0..8).flat_map(|at| (0..=255u8).map(move |byte| (at, byte))) {
        let mut eight = *b"!~abcd~!";
        eight[at] = byte;
        assert_eq!(graphic_prefix(eight), if byte.is_ascii_graphic() { 8 } else { at });
    }
}
