//! Reads words, characters, grids and lines.

use super::error::unexpected;
use super::{Decimal, Io, Result};

impl Io<'_> {
    /// Reads a word: everything up to the next separator.
    ///
    /// # Errors
    /// If there is none, or it is not UTF-8.
    pub fn word(&mut self) -> Result<String> {
        self.take_token(b"a word")?;
        self.token_as_string()
    }

    /// Reads a word as bytes, which can be indexed: `io.bytes()?[0] == b'#'`.
    ///
    /// # Errors
    /// If there is none.
    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        Ok(self.take_token(b"a word")?.to_vec())
    }

    /// Reads `rows` words of one length as bytes: `board[row][column] == b'#'`.
    ///
    /// For rows of different lengths use [`bytes`](Io::bytes), for rows with spaces in them
    /// [`line`](Io::line), and for cells with spaces between them [`matrix`](Io::matrix).
    ///
    /// # Errors
    /// If a row is missing, or is not as long as the first.
    pub fn grid(&mut self, rows: usize) -> Result<Vec<Vec<u8>>> {
        let mut grid: Vec<Vec<u8>> = Vec::new();
        for _ in 0..rows {
            let row = self.take_token(b"a row of the grid")?;
            if let Some(first) = grid.first().filter(|first| first.len() != row.len()) {
                let length = Decimal::unsigned(first.len() as u64);
                return Err(unexpected(&[b"a row of length ", length.as_bytes()], row));
            }
            grid.push(row.to_vec());
        }
        Ok(grid)
    }

    /// Reads a line, without its LF, CRLF or CR.
    ///
    /// If an earlier read stopped inside a line, this returns the rest of that line from its next
    /// token on. If only separators remain there, it returns the next line. A whole line keeps its
    /// leading spaces, and may be empty. Trailing ones are dropped, since nobody sees them in a
    /// file. No-break and ideographic spaces become plain ones.
    ///
    /// ```
    /// let printed = sg_core::io::run_on("2 \r\n a b\r\n\r\nsay good day\r\n", |io| {
    ///     for _ in 0..io.next()? {
    ///         let line = io.line()?;
    ///         write!(io, "[{}]", line);
    ///     }
    ///     let (verb, rest) = (io.word()?, io.line()?);
    ///     write!(io, "[{}][{}]", verb, rest);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "[ a b][][say][good day]");
    /// ```
    ///
    /// # Errors
    /// If no line is left, or it is not UTF-8.
    pub fn line(&mut self) -> Result<String> {
        self.start_line()?;
        if self.peek(0)?.is_none() || self.at_final_ctrl_z()? {
            return Err(unexpected(&[b"a line"], b""));
        }
        // The line end is left unread, so that an error of the solver's names this line.
        while let Some(byte) = self.peek(0)?.filter(|byte| !b"\r\n".contains(byte)) {
            if self.at_final_ctrl_z()? {
                break;
            }
            let wide_space = if byte.is_ascii() { 0 } else { self.separator(0)? };
            self.token.push(if wide_space > 0 { b' ' } else { byte });
            self.at += wide_space.max(1);
        }
        while let Some(b' ' | b'\t') = self.token.last() {
            self.token.pop();
        }
        self.token_as_string()
    }

    /// Moves the cursor to where [`line`](Io::line) starts.
    fn start_line(&mut self) -> Result<()> {
        self.token.clear();
        self.batch.next = self.batch.len;
        let first = self.at == 0 && !self.past.any && !self.past.line_taken;
        self.past.line_taken = true;
        if first {
            self.at += 3 * self.sees(0, "\u{FEFF}")? as u16;
            return Ok(());
        }
        while let length @ 1.. = self.separator(0)? {
            let byte = self.input[self.at as usize];
            self.at += length;
            if byte == b'\r' && self.sees(0, "\n")? {
                self.at += 1;
            }
            if byte == b'\r' || byte == b'\n' {
                break;
            }
        }
        Ok(())
    }

    fn at_final_ctrl_z(&mut self) -> Result<bool> {
        Ok(self.input[self.at as usize] == 0x1A && self.separator(0)? > 0)
    }

    /// Reads the next character that is not a separator.
    pub(super) fn character(&mut self) -> Result<char> {
        self.start_token()?;
        let length = self.input[self.at as usize].leading_ones().clamp(1, 4);
        for _ in 0..length {
            let byte = self.token_byte(b' ')?;
            self.token.extend(byte);
        }
        if let Some(found) = std::str::from_utf8(&self.token).ok().and_then(|it| it.chars().next())
        {
            if found != '\0' {
                return Ok(found);
            }
        }
        // The rest of the token shows whether this is UTF-16.
        self.extend_token()?;
        Err(unexpected(&[b"a character"], &self.token))
    }

    /// Reads a token of any length. `what` names it in an error.
    pub(super) fn take_token(&mut self, what: &[u8]) -> Result<&[u8]> {
        self.start_token()?;
        self.extend_token()?;
        // No text has a zero byte, except in UTF-16.
        if self.token.is_empty() || self.token.contains(&0) {
            return Err(unexpected(&[what], &self.token));
        }
        Ok(&self.token)
    }

    /// Appends the rest of the current token to `token`. It stops after a zero byte.
    fn extend_token(&mut self) -> Result<()> {
        loop {
            let rest = &self.input[self.at as usize..];
            let plain = rest.iter().take_while(|byte| byte.is_ascii_graphic()).count();
            self.token.extend_from_slice(&rest[..plain]);
            self.at += plain as u16;
            let byte = self.token_byte(b' ')?;
            self.token.extend(byte);
            if byte.is_none() || byte == Some(0) && self.token.len() > 1 {
                return Ok(());
            }
        }
    }

    fn token_as_string(&self) -> Result<String> {
        match std::str::from_utf8(&self.token) {
            Ok(text) if !self.token.contains(&0) => Ok(text.to_owned()),
            _ => Err(unexpected(&[b"UTF-8 text"], &self.token)),
        }
    }
}
