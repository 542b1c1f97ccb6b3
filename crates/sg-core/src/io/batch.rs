//! Converts runs of digits ahead of the reader.
//!
//! Finding the ends of all the numbers in 64 bytes first lets the processor convert several at
//! once, and a solver that branches on a number need not wait for its conversion.

use super::{scanner::is_blank, Input, SIZE};

/// Runs `next..len` follow the cursor. Each has a blank or `mark` after it, and only blanks between
/// it and that byte of the run before. The batch is emptied when the cursor moves in any other way.
pub struct Batch {
    pub values: [u64; 256],
    /// Where the byte after each run is.
    pub ends: [u16; 256],
    pub next: usize,
    pub len: usize,
    pub mark: u8,
    /// Whether one of the runs has more than eight digits.
    pub long: bool,
    /// How many more signed numbers to read without a batch, since a minus sign ends every batch.
    pub pause: u8,
}

pub const EMPTY: Batch =
    Batch { values: [0; 256], ends: [0; 256], next: 0, len: 0, mark: b' ', long: false, pause: 0 };

impl Batch {
    /// Stops at the first thing that is neither a blank nor a `u64`.
    #[cfg(not(sg_compact))]
    #[inline(never)]
    pub fn fill(&mut self, input: &Input, at: u16) {
        let (mut start, mut block, mut len) = (at as usize, at as usize, 0);
        let mut coming = non_digits(input, block);
        self.long = false;
        'fill: while len < 224 && block < SIZE {
            let mut ends = coming;
            coming = non_digits(input, block + 64);
            while ends != 0 {
                let end = block + ends.trailing_zeros() as usize;
                if !is_blank(input[end]) && (input[end] != self.mark || end == start) {
                    break 'fill;
                }
                if end != start {
                    self.values[len % 256] = if end - start <= 8 {
                        join(word(input, start), end - start)
                    } else if let Some(value) = long_number(input, start, end) {
                        self.long = true;
                        value
                    } else {
                        break 'fill;
                    };
                    self.ends[len % 256] = end as u16;
                    len += 1;
                }
                (start, ends) = (end + 1, ends & (ends - 1));
            }
            block += 64;
        }
        (self.next, self.len) = (0, len);
    }

    /// A bundle that is short of room converts one run at a time.
    #[cfg(sg_compact)]
    pub fn fill(&mut self, input: &Input, at: u16) {
        let mut start = at as usize;
        while is_blank(input[start]) {
            start += 1;
        }
        let (mut end, mut value) = (start, 0u64);
        while input[end].is_ascii_digit() && end - start < 19 {
            value = 10 * value + (input[end] - b'0') as u64;
            end += 1;
        }
        let is_whole = end > start && (is_blank(input[end]) || input[end] == self.mark);
        (self.values[0], self.ends[0]) = (value, end as u16);
        (self.next, self.len) = (0, is_whole as usize);
    }
}

const BYTES: u64 = u64::MAX / 255;

/// One bit for each of the 64 bytes at `at`. Bits after a byte that is not ASCII may be false.
#[inline(always)]
fn non_digits(input: &Input, at: usize) -> u64 {
    let mut bits = 0;
    for k in 0..8 {
        // A byte above 9 has its top bit set, before or after adding 0x76.
        let word = word(input, at + 8 * k);
        let tops = (word | word.wrapping_add(0x76 * BYTES)) & (0x80 * BYTES);
        bits = bits >> 8 | tops.wrapping_mul(0x2_0408_1020_4081) & 0xFF << 56;
    }
    bits
}

/// Eight bytes of input, with each digit turned into its value.
#[inline(always)]
fn word(input: &Input, at: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&input[at..at + 8]);
    u64::from_le_bytes(word) ^ (0x30 * BYTES)
}

/// Joins the first one to eight digits into pairs, fours and one number.
#[inline(always)]
fn join(word: u64, length: usize) -> u64 {
    if length <= 4 {
        let twos = (((word as u32) << (32 - 8 * length)).wrapping_mul(10 << 8 | 1) >> 8) & 0xFF00FF;
        return (twos.wrapping_mul(100 << 16 | 1) >> 16) as u64;
    }
    let ones = word << (64 - 8 * length);
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

#[inline(never)]
fn long_number(input: &Input, start: usize, end: usize) -> Option<u64> {
    let head = (end - start - 1) % 8 + 1;
    (start + head..end).step_by(8).try_fold(join(word(input, start), head), |value, at| {
        value.checked_mul(100_000_000)?.checked_add(join(word(input, at), 8))
    })
}
