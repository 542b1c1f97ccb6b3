//! Reads integers: plain ones eight bytes at a time, all others byte by byte.

use super::error::{unexpected, SHOWN};
use super::scanner::is_blank;
use super::window::Window;
use super::{Io, Result};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A primitive integer type. Magnitudes up to `u64::MAX` can be read into it.
pub trait Integer: Copy + PartialOrd + Display + TryFrom<i128> {}

impl<T: Copy + PartialOrd + Display + TryFrom<i128>> Integer for T {}

impl Io<'_> {
    /// Reads a decimal integer in `range`. `what` names it in an error, as in `"a heap"`.
    ///
    /// `+7` and `007` are 7. A minus sign is taken only if `range` has negative numbers.
    ///
    /// # Errors
    /// If the next token is not such an integer, or there is none.
    #[inline(always)]
    pub fn read<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        self.integer(what, *range.start(), *range.end(), b' ')
    }

    /// Like [`read`](Io::read), then takes the ASCII character `mark`, as in `3*4` or `3 * 4`.
    ///
    /// # Errors
    /// If the integer or the mark is missing or wrong.
    #[inline(always)]
    pub fn read_before<T: Integer>(
        &mut self,
        mark: u8,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let value = self.integer(what, *range.start(), *range.end(), mark)?;
        if !self.has_more()? || self.input.bytes[self.input.at as usize] != mark {
            return Err(self.missing(mark));
        }
        self.input.at += 1;
        Ok(value)
    }

    /// Replaces the contents of `list` with `count` integers, each as [`read`](Io::read) takes it.
    /// The list grows with the data, so a false `count` reserves nothing.
    ///
    /// # Errors
    /// If one of the integers is missing or wrong.
    pub fn read_list<T: Integer>(
        &mut self,
        count: usize,
        what: &str,
        range: RangeInclusive<T>,
        list: &mut Vec<T>,
    ) -> Result<()> {
        list.clear();
        for _ in 0..count {
            list.push(self.integer(what, *range.start(), *range.end(), b' ')?);
        }
        Ok(())
    }

    #[cold]
    fn missing(&mut self, mark: u8) -> super::Error {
        match self.bytewise(false, b' ') {
            Ok(_) => unexpected(format_args!("\"{}\"", char::from(mark)), &self.token),
            Err(error) => error,
        }
    }

    #[inline(always)]
    fn integer<T: Integer>(&mut self, what: &str, least: T, most: T, stop: u8) -> Result<T> {
        let input = &mut self.input;
        let mut at = input.at;
        while is_blank(input.bytes[at as usize]) {
            at += 1;
        }
        let (mut value, mut length) = digits(input, at);
        if length == 8 {
            (value, length) = more_digits(input, at, value);
        }
        let after = input.bytes[(at + length) as usize];
        match within(i128::from(value), least, most) {
            Some(value) if length > 0 && (after == stop || is_blank(after)) => {
                input.at = at + length;
                Ok(value)
            }
            _ => self.unusual_integer(what, least, most, stop),
        }
    }

    #[cold]
    fn unusual_integer<T: Integer>(
        &mut self,
        what: &str,
        least: T,
        most: T,
        stop: u8,
    ) -> Result<T> {
        let signed = T::try_from(0).map_or(false, |zero| least < zero);
        let value = self.bytewise(signed, stop)?.and_then(|value| within(value, least, most));
        value.ok_or_else(|| {
            unexpected(format_args!("{} in {}..={}", what, least, most), &self.token)
        })
    }

    fn bytewise(&mut self, signed: bool, stop: u8) -> Result<Option<i128>> {
        self.start_token()?;
        let (mut magnitude, mut complete, mut negative) = (Some(0u64), false, false);
        while let Some(byte) = self.token_byte(stop)? {
            complete = byte.is_ascii_digit();
            match byte {
                b'+' if self.token.is_empty() => {}
                b'-' if self.token.is_empty() && signed => negative = true,
                _ if complete => magnitude = magnitude.and_then(|value| append(value, byte)),
                _ => magnitude = None,
            }
            if self.token.len() <= SHOWN {
                self.token.push(byte);
            } else if magnitude.is_none() {
                break;
            }
        }
        let value = magnitude.filter(|_| complete).map(i128::from);
        Ok(value.map(|value| if negative { -value } else { value }))
    }
}

fn append(value: u64, digit: u8) -> Option<u64> {
    value.checked_mul(10)?.checked_add(u64::from(digit - b'0'))
}

#[inline(always)]
fn within<T: Integer>(value: i128, least: T, most: T) -> Option<T> {
    T::try_from(value).ok().filter(|&value| least <= value && value <= most)
}

/// The value and the number of the digits at `at`, up to eight. Without digits the value is junk.
#[inline(always)]
fn digits(input: &Window, at: u16) -> (u64, u16) {
    let mut word = [0; 8];
    word.copy_from_slice(&input.bytes[at as usize..at as usize + 8]);
    let word = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
    // Only a byte above 9 has its top bit set, before or after adding 0x76.
    let others = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let length = others.trailing_zeros() / 8;
    // Three multiplications join the digits into pairs, fours and one eight.
    let ones = word.wrapping_shl(64 - 8 * length);
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, length as u16)
}

/// Continues after eight digits worth `value`. On overflow it stops before a digit.
fn more_digits(input: &Window, at: u16, mut value: u64) -> (u64, u16) {
    let mut length = 8;
    if let (low, 8) = digits(input, at + 8) {
        (value, length) = (value * 100_000_000 + low, 16);
    }
    while let digit @ b'0'..=b'9' = input.bytes[(at + length) as usize] {
        match append(value, digit) {
            Some(longer) => (value, length) = (longer, length + 1),
            None => break,
        }
    }
    (value, length)
}
