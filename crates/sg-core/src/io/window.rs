//! The part of the input that is in memory.

use super::{Channel, Result};

/// Positions are `u16`, which lets the compiler drop the bounds checks.
const CAPACITY: usize = u16::MAX as usize;

/// `bytes[at..end]` is unread. `bytes[end]` is 0, which stops every scan for blanks or digits.
pub(super) struct Window {
    pub(super) bytes: Box<[u8; CAPACITY + 144]>,
    pub(super) at: u16,
    pub(super) end: u16,
    pub(super) ended: bool,
    /// Whether anything before `bytes[0]` has been dropped.
    pub(super) moved: bool,
    feeds: u64,
    returns: u64,
}

impl Window {
    pub(super) fn empty() -> Window {
        let bytes = Box::new([0; CAPACITY + 144]);
        Window { bytes, at: 0, end: 0, ended: false, moved: false, feeds: 0, returns: 0 }
    }

    /// Drops what has been read, and appends what one read gives.
    pub(super) fn refill(&mut self, channel: &mut dyn Channel) -> Result<()> {
        self.feeds += self.passed(b'\n');
        if self.feeds == 0 {
            self.returns += self.passed(b'\r');
        }
        self.moved |= self.at > 0;
        self.bytes.copy_within(self.at as usize..=self.end as usize, 0);
        self.end -= self.at;
        self.at = 0;
        let count = channel.receive(&mut self.bytes[self.end as usize..CAPACITY])?;
        self.end += count as u16;
        self.ended = count == 0;
        self.bytes[self.end as usize] = 0;
        Ok(())
    }

    /// The line of the cursor, from 1. CR ends a line only in a text without LF.
    pub(super) fn line(&self) -> u64 {
        match self.feeds + self.passed(b'\n') {
            0 => 1 + self.returns + self.passed(b'\r'),
            feeds => 1 + feeds,
        }
    }

    /// Counts `wanted` before the cursor, in byte-sized sums that the compiler vectorises.
    fn passed(&self, wanted: u8) -> u64 {
        let count = |chunk: &[u8]| chunk.iter().map(|&b| u8::from(b == wanted)).sum::<u8>();
        self.bytes[..self.at as usize].chunks(224).map(|chunk| u64::from(count(chunk))).sum()
    }
}
