//! Moves the window of input that is in memory, and counts the lines that leave it.

use super::{Io, Result, SIZE};

/// What is remembered of the input that has left the window.
#[derive(Default)]
pub struct Past {
    pub any: bool,
    /// Whether a read has met the end of the input.
    all: bool,
    feeds: u64,
    returns: u64,
}

impl Io<'_> {
    /// The byte that is `ahead` of the cursor. This is the only place that reads.
    pub(super) fn peek(&mut self, ahead: u16) -> Result<Option<u8>> {
        while self.end - self.at <= ahead {
            if self.past.all {
                return Ok(None);
            }
            self.flush();
            self.past.any |= self.at > 0;
            self.past.feeds += self.passed(b'\n');
            if self.past.feeds == 0 {
                self.past.returns += self.passed(b'\r');
            }
            self.input.copy_within(self.at as usize..=self.end as usize, 0);
            (self.at, self.end) = (0, self.end - self.at);
            let count = self.channel.receive(&mut self.input[self.end as usize..SIZE])?;
            self.past.all = count == 0;
            self.end += count as u16;
            self.input[self.end as usize] = 0;
        }
        Ok(Some(self.input[(self.at + ahead) as usize]))
    }

    /// The line of the cursor, from 1. CR ends a line only in a text without LF.
    pub(super) fn line(&self) -> u64 {
        1 + match self.past.feeds + self.passed(b'\n') {
            0 => self.past.returns + self.passed(b'\r'),
            feeds => feeds,
        }
    }

    /// Counts `byte` before the cursor, in byte-sized sums that the compiler vectorises.
    fn passed(&self, byte: u8) -> u64 {
        let count = |part: &[u8]| part.iter().map(|&b| (b == byte) as u8).sum::<u8>() as u64;
        self.input[..self.at as usize].chunks(224).map(count).sum()
    }
}
