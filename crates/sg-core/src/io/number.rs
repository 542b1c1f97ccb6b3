//! Reads integers: plain ones from the batch, negative ones from the buffer, others byte by byte.

use super::error::{unexpected, SHOWN};
use super::scanner::is_blank;
use super::{Decimal, Error, Io, Result};
use std::{
    convert::{TryFrom, TryInto},
    fmt::Display,
    ops::RangeInclusive,
};

/// A primitive integer type. [`Io::read`] takes magnitudes up to `u64::MAX`; for larger ones use
/// [`Io::next`].
pub trait Integer: Copy + PartialOrd + Display + TryFrom<i128> + TryInto<i128> {}

impl<T: Copy + PartialOrd + Display + TryFrom<i128> + TryInto<i128>> Integer for T {}

impl Io<'_> {
    /// Reads a decimal integer in `range`. `what` names it in an error, as in `"a heap"`.
    ///
    /// `+7` and `007` are 7. A minus sign is taken only if `range` has negative numbers.
    ///
    /// # Errors
    /// If the next token is not such an integer, or there is none.
    #[inline(always)]
    pub fn read<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let (least, most) = range.into_inner();
        if is_negative(least) && self.batch.pause > 0 {
            if let Some(value) = self.unbatched(least, most) {
                return Ok(value);
            }
        }
        match self.batched(least, most, b' ') {
            Some(value) => Ok(value),
            None => self.read_slowly(what, least, most, b' '),
        }
    }

    /// Like [`read`](Io::read), then takes the ASCII punctuation `mark`, as in `3*4` or `3 * 4`.
    ///
    /// # Errors
    /// If the integer or the mark is missing or wrong.
    ///
    /// # Panics
    /// If `mark` is not punctuation.
    #[inline(always)]
    pub fn read_before<T: Integer>(
        &mut self,
        mark: u8,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let (least, most) = range.into_inner();
        assert!(mark.is_ascii_punctuation(), "the mark must be punctuation");
        self.batch.mark = mark;
        let value = match self.batched(least, most, mark) {
            Some(value) => value,
            None => self.read_slowly(what, least, most, mark)?,
        };
        if self.input[self.at as usize] != mark {
            self.start_token()?;
            if self.input[self.at as usize] != mark {
                self.parse_token(false, b' ')?;
                return Err(unexpected(&[&[b'"', mark, b'"']], &self.token));
            }
        }
        self.at += 1;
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
        let (least, most) = range.into_inner();
        let [low, high] =
            [least, most].map(|n| n.try_into().unwrap_or(i128::MAX).clamp(-1, 1 << 32) as i64);
        list.clear();
        while list.len() < count {
            list.push(self.read(what, least..=most)?);
            // The rest of the batch is taken at once if all of it fits. Both loops vectorise.
            let batch = &mut self.batch;
            let runs =
                &batch.values[batch.next..][..(count - list.len()).min(batch.len - batch.next)];
            let margins = |all, &run| all | (run as i64 - low) | (high - run as i64);
            if batch.mark == b' '
                && !batch.long
                && !runs.is_empty()
                && runs.iter().fold(0, margins) >= 0
            {
                list.extend(
                    runs.iter().map(|&run| T::try_from((run as u32).into()).unwrap_or(least)),
                );
                batch.next += runs.len();
                self.at = batch.ends[batch.next - 1];
            }
        }
        Ok(())
    }

    /// Takes the next number of the batch, if it is in range and `mark` or a blank follows it.
    #[inline(always)]
    fn batched<T: Integer>(&mut self, least: T, most: T, mark: u8) -> Option<T> {
        let batch = &mut self.batch;
        if batch.next >= batch.len {
            batch.fill(&self.input, self.at);
            batch.len.checked_sub(1)?;
        }
        let (value, end) = (batch.values[batch.next % 256], batch.ends[batch.next % 256]);
        let after = self.input[end as usize];
        if (mark == b' ' && after > b' ') || (mark != b' ' && after != mark) {
            return None;
        }
        let value = within(value.into(), least, most)?;
        self.at = end;
        batch.next += 1;
        Some(value)
    }

    /// Takes a number of up to 18 digits, if it is in range and in the buffer with a blank after it.
    #[inline]
    fn unbatched<T: Integer>(&mut self, least: T, most: T) -> Option<T> {
        let mut start = self.at;
        while is_blank(self.input[start as usize]) {
            start += 1;
        }
        let minus = self.input[start as usize] == b'-';
        start += minus as u16;
        let (mut end, mut magnitude) = (start, 0i64);
        while let digit @ 0..=9 = self.input[end as usize].wrapping_sub(b'0') {
            magnitude = magnitude.wrapping_mul(10).wrapping_add(digit.into());
            end += 1;
        }
        if !(1..=18).contains(&(end - start)) || !is_blank(self.input[end as usize]) {
            return None;
        }
        let value = within(magnitude.wrapping_mul(1 - 2 * minus as i64).into(), least, most)?;
        self.batch.pause = (self.batch.pause - 1) | (PAUSE * minus as u8);
        (self.at, self.batch.next) = (end, self.batch.len);
        Some(value)
    }

    #[cold]
    fn read_slowly<T: Integer>(&mut self, what: &str, least: T, most: T, stop: u8) -> Result<T> {
        let value = self.parse_token(is_negative(least), stop)?;
        let value = value.and_then(|value| within(value, least, most));
        if value.map_or(false, is_negative) {
            self.batch.pause = PAUSE;
        }
        value.ok_or_else(|| self.not_in_range(what, least, most))
    }

    pub(super) fn not_in_range<T: Integer>(&self, what: &str, least: T, most: T) -> Error {
        let error = |least: &[u8], most: &[u8]| {
            unexpected(&[what.as_bytes(), b" in ", least, b"..=", most], &self.token)
        };
        if std::mem::size_of::<T>() > 8 {
            return error(least.to_string().as_bytes(), most.to_string().as_bytes());
        }
        let decimal = |bound: T| {
            let bound: i128 = bound.try_into().unwrap_or(0);
            Decimal::new(bound < 0, bound.unsigned_abs() as u64)
        };
        error(decimal(least).as_bytes(), decimal(most).as_bytes())
    }

    /// Reads a token byte by byte, and returns its value if it is an integer.
    fn parse_token(&mut self, signed: bool, stop: u8) -> Result<Option<i128>> {
        self.start_token()?;
        let (mut value, mut negative, mut complete) = (Some(0u64), false, false);
        while let Some(byte) = self.token_byte(stop)? {
            complete = byte.is_ascii_digit();
            match (byte, self.token.len()) {
                (b'+', 0) => {}
                (b'-', 0) if signed => negative = true,
                _ if !complete => value = None,
                _ => value = value.and_then(|n| n.checked_mul(10)?.checked_add(byte as u64 - 48)),
            }
            if self.token.len() <= SHOWN {
                self.token.push(byte);
            } else if value.is_none() {
                break;
            }
        }
        Ok(value.filter(|_| complete).map(i128::from).map(|n| if negative { -n } else { n }))
    }
}

/// The value of `Batch::pause` after a negative number. All its bits are set, so `|` can restore it.
const PAUSE: u8 = 31;

#[inline(always)]
fn is_negative<T: Integer>(number: T) -> bool {
    T::try_from(0).map_or(false, |zero| number < zero)
}

#[inline(always)]
fn within<T: Integer>(value: i128, least: T, most: T) -> Option<T> {
    T::try_from(value).ok().filter(|&value| least <= value && value <= most)
}
