//! Reads integers: plain ones from the batch, all others byte by byte.

use super::batch::Batch;
use super::error::{unexpected, SHOWN};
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
        let (least, most) = range.into_inner();
        match self.batched(least, most, b' ') {
            Some(value) => Ok(value),
            None => self.unusual(what, least, most, b' '),
        }
    }

    /// Like [`read`](Io::read), then takes the ASCII punctuation `mark`, as in `3*4` or `3 * 4`.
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
        let (least, most) = range.into_inner();
        let value = match self.batched(least, most, mark) {
            Some(value) => value,
            None => self.unusual(what, least, most, mark)?,
        };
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
        let (least, most) = range.into_inner();
        list.clear();
        while list.len() < count {
            list.push(self.read(what, least..=most)?);
            let Batch { values, ends, next, len, mark } = &mut self.batch;
            let wanted = if *mark == b' ' { count - list.len() } else { 0 };
            let values = &values[*next..*next + wanted.min(*len - *next)];
            let (done, mut fit) = (list.len(), true);
            list.extend(values.iter().map(|&value| {
                within(value.into(), least, most).unwrap_or_else(|| {
                    fit = false;
                    least
                })
            }));
            if fit && !values.is_empty() {
                *next += values.len();
                self.input.at = ends[*next - 1];
            } else {
                list.truncate(done);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn batched<T: Integer>(&mut self, least: T, most: T, mark: u8) -> Option<T> {
        let batch = &mut self.batch;
        if batch.next == batch.len {
            batch.fill(&self.input);
        }
        let (value, end) = (batch.values[batch.next % 256], batch.ends[batch.next % 256]);
        let after = self.input.bytes[end as usize];
        if batch.next == batch.len || if mark == b' ' { after > b' ' } else { after != mark } {
            return None;
        }
        let value = within(value.into(), least, most)?;
        self.input.at = end;
        batch.next += 1;
        Some(value)
    }

    /// Leaves the cursor at `mark`, unless that is a space.
    #[cold]
    fn unusual<T: Integer>(&mut self, what: &str, least: T, most: T, mark: u8) -> Result<T> {
        self.batch.mark = self.batch.mark.max(mark);
        let signed = T::try_from(0).map_or(false, |zero| least < zero);
        let value = self.bytewise(signed, mark)?.and_then(|value| within(value, least, most));
        let wrong = || unexpected(format_args!("{} in {}..={}", what, least, most), &self.token);
        let value = value.ok_or_else(wrong)?;
        if mark != b' ' && (!self.has_more()? || self.input.bytes[self.input.at as usize] != mark) {
            self.bytewise(false, b' ')?;
            return Err(unexpected(format_args!("\"{}\"", char::from(mark)), &self.token));
        }
        Ok(value)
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
