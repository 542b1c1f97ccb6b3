//! Reads integers: plain ones from the batch, all others byte by byte.

use super::error::{unexpected, SHOWN};
use super::{Io, Result};
use std::{
    convert::{TryFrom, TryInto},
    fmt::Display,
    ops::RangeInclusive,
};

/// A primitive integer type. Magnitudes up to `u64::MAX` can be read into it.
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
        match self.batched(least, most, b' ') {
            Some(value) => Ok(value),
            None => self.unusual(what, least, most, b' '),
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
            None => self.unusual(what, least, most, mark)?,
        };
        if self.input[self.at as usize] != mark {
            self.start_token()?;
            if self.input[self.at as usize] != mark {
                self.bytewise(false, b' ')?;
                return Err(unexpected(format_args!("\"{}\"", char::from(mark)), &self.token));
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

    #[cold]
    fn unusual<T: Integer>(&mut self, what: &str, least: T, most: T, stop: u8) -> Result<T> {
        let signed = T::try_from(0).map_or(false, |zero| least < zero);
        let value = self.bytewise(signed, stop)?.and_then(|value| within(value, least, most));
        value.ok_or_else(|| {
            unexpected(format_args!("{} in {}..={}", what, least, most), &self.token)
        })
    }

    fn bytewise(&mut self, signed: bool, stop: u8) -> Result<Option<i128>> {
        self.start_token()?;
        let (mut value, mut sign, mut complete) = (Some(0u64), 1, false);
        while let Some(byte) = self.token_byte(stop)? {
            complete = byte.is_ascii_digit();
            match (byte, self.token.len()) {
                (b'+', 0) => {}
                (b'-', 0) if signed => sign = -1,
                _ if !complete => value = None,
                _ => value = value.and_then(|n| n.checked_mul(10)?.checked_add(byte as u64 - 48)),
            }
            if self.token.len() <= SHOWN {
                self.token.push(byte);
            } else if value.is_none() {
                break;
            }
        }
        Ok(value.filter(|_| complete).map(|value| sign * value as i128))
    }
}

#[inline(always)]
fn within<T: Integer>(value: i128, least: T, most: T) -> Option<T> {
    T::try_from(value).ok().filter(|&value| least <= value && value <= most)
}
