//! Moves the window of input that is in memory, and counts the lines that leave it.

use super::{Io, Result, SIZE};

/// What is remembered of the input that has left the window.
#[derive(Default)]
pub struct Past {
    /// Whether any has left.
    pub any: bool,
    /// Whether there is no more to read.
    pub all: bool,
    /// Whether [`Io::line`] has been called, which leaves no other trace on an empty first line.
    pub line_taken: bool,
    /// The counts of LF and of CR.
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
    pub(super) fn line_number(&self) -> u64 {
        1 + match self.past.feeds + self.passed(b'\n') {
            0 => self.past.returns + self.passed(b'\r'),
            feeds => feeds,
        }
    }

    /// Counts `byte` before the cursor.
    #[inline(never)]
    fn passed(&self, byte: u8) -> u64 {
        count(&self.input[..self.at as usize], byte)
    }
}

/// Counts in byte-sized sums, which the compiler vectorises. A call of `sum` here would keep the
/// arithmetic of `Nimber` in bundles that do not use it.
#[cfg(not(target_arch = "wasm64"))]
fn count(bytes: &[u8], byte: u8) -> u64 {
    let count = |part: &[u8]| part.iter().fold(0, |all, &b| all + (b == byte) as u8);
    bytes.chunks(224).fold(0, |all, part| all + count(part) as u64)
}

#[cfg(target_arch = "wasm64")]
use count_by_words as count;

/// Counts eight bytes at a time, since a C bundle has no vectors.
#[cfg(any(test, target_arch = "wasm64"))]
fn count_by_words(bytes: &[u8], byte: u8) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    let words = bytes.chunks_exact(8);
    let rest = words.remainder().iter().filter(|&&b| b == byte).count() as u64;
    words.fold(rest, |sum, word| {
        let mut array = [0; 8];
        array.copy_from_slice(word);
        // A byte that differs gets its top bit set. The product then adds up those that did not.
        let differences = u64::from_le_bytes(array) ^ (ONES * byte as u64);
        let tops = ((differences & (0x7F * ONES)) + 0x7F * ONES) | differences;
        sum + ((!tops >> 7 & ONES).wrapping_mul(ONES) >> 56)
    })
}

#[test]
fn counting_by_words_agrees_with_counting_by_bytes() {
    let bytes: Vec<u8> =
        (0..=255).flat_map(|b| [b'\n', b, b, b'\n', b'\n']).chain([b'\n'; 20]).collect();
    for end in 0..=bytes.len() {
        assert_eq!(count_by_words(&bytes[..end], b'\n'), count(&bytes[..end], b'\n'));
    }
}
