//! Everything that can be seen in a sequence of values, on one screen.

use super::guess;
use super::rows::Rows;
use crate::heap::{Rule, Table, Values};
use crate::period::repeat::Repeat;
use crate::period::{ObservedPeriod, ProvedPeriod};
use crate::Nimber;
use std::fmt;

/// How many losing heaps a report keeps.
const LOSSES_KEPT: usize = 100;
/// The most characters that a list in the text may take.
const LIST_WIDTH: usize = 110;

/// The values in rows, the losing heaps, the largest value, the period and the formulas that fit.
/// Print it to read it. It describes the values given, and is proved only where it says so.
///
/// Making one takes linear time, and O(n √n) if the values count prime factors.
#[derive(Clone, Debug)]
pub struct Report<'a> {
    values: Values<'a>,
    proved: Option<ProvedPeriod>,
    observed: Option<ObservedPeriod>,
    largest: Nimber,
    largest_at: usize,
    first_losses: Vec<usize>,
    last_loss: usize,
    losses: usize,
    guesses: Vec<String>,
    width: Option<usize>,
}

impl<'a> Report<'a> {
    /// The report on `values`. Without a `proved` period it looks for an observed one.
    ///
    /// # Panics
    /// If `values` end before one whole `proved` period does, or do not follow it.
    pub fn new(values: Values<'a>, proved: Option<ProvedPeriod>) -> Report<'a> {
        if let Some((start, length)) = proved.map(|period| (period.preperiod(), period.length())) {
            let follows = |heap| values.at(heap) == values.at(heap - length);
            let holds =
                start + length <= values.len() && (start + length..values.len()).all(follows);
            assert!(holds, "the period is not that of these values");
        }
        let (mut largest, mut largest_at) = (Nimber::ZERO, 0);
        let (mut first_losses, mut last_loss, mut losses) = (Vec::new(), 0, 0);
        for (heap, value) in values.iter().enumerate() {
            if value > largest {
                (largest, largest_at) = (value, heap);
            } else if !value.is_win() {
                first_losses.extend((losses < LOSSES_KEPT).then_some(heap));
                (last_loss, losses) = (heap, losses + 1);
            }
        }
        let observed = if proved.is_none() { ObservedPeriod::find(values) } else { None };
        let guesses = guess::fitting(values);
        Report {
            values,
            proved,
            observed,
            largest,
            largest_at,
            first_losses,
            last_loss,
            losses,
            guesses,
            width: None,
        }
    }

    /// The same report with `width` values in each row, whatever the period.
    ///
    /// # Panics
    /// If `width` is 0.
    pub fn with_width(self, width: usize) -> Report<'a> {
        assert!(width > 0, "a row must hold at least one value");
        Report { width: Some(width), ..self }
    }

    /// The same report without the observed period and the guesses that `longer` refutes. Those are
    /// the same values, and then more.
    ///
    /// ```
    /// use sg_core::heap::{Subtraction, Table};
    ///
    /// let [mut short, mut long] = [(); 2].map(|()| Table::of(Subtraction::new([1, 2, 300]).unwrap()));
    /// short.value(200);
    /// long.value(400);
    /// assert_eq!(short.report().guesses(), ["n mod 3"]);
    /// let tested = short.report().tested_on(long.values());
    /// assert!(tested.guesses().is_empty() && tested.observed_period().is_none());
    /// ```
    pub fn tested_on(mut self, longer: Values) -> Report<'a> {
        self.observed = self.observed.filter(|period| {
            let follows = |heap: usize| {
                longer.at(heap).0.checked_sub(period.step())
                    == Some(longer.at(heap - period.length()).0)
            };
            (period.preperiod() + period.length()..longer.len()).all(follows)
        });
        if !self.guesses.is_empty() {
            let fitting = guess::fitting(longer);
            self.guesses.retain(|guess| fitting.contains(guess));
        }
        self
    }

    /// The largest value; 0 if there are none.
    pub fn largest(&self) -> Nimber {
        self.largest
    }

    /// The first hundred losing heaps.
    pub fn first_losing_heaps(&self) -> &[usize] {
        &self.first_losses
    }

    /// The observed period, if no proved one was given.
    pub fn observed_period(&self) -> Option<ObservedPeriod> {
        self.observed
    }

    /// The formulas that fit every value from heap 1 on, such as `"n mod 3"`. None is proved.
    pub fn guesses(&self) -> &[String] {
        &self.guesses
    }

    fn period(&self) -> Option<Repeat> {
        let proved = self.proved.map(|it| Repeat { start: it.preperiod(), length: it.length() });
        proved.or(self.observed.map(|it| Repeat { start: it.preperiod(), length: it.length() }))
    }

    fn write_losses(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "losing heaps: {}", list(self.first_losses.iter().copied()))?;
        if self.losses > 1 {
            write!(f, " ({} in all, the last at {})", self.losses, self.last_loss)?;
        }
        writeln!(f)?;
        if let Some(period) = self.proved {
            let (start, length) = (period.preperiod(), period.length());
            let loses = |&rest: &usize| {
                !self.values.at(period.reduce(start as u64 * length as u64 + rest as u64)).is_win()
            };
            match list((0..length).filter(loses)).as_str() {
                "none" => writeln!(f, "  from n = {} on, no heap loses", start)?,
                rests => writeln!(
                    f,
                    "  from n = {} on, n loses if n mod {} is in: {}",
                    start, length, rests
                )?,
            }
        }
        Ok(())
    }
}

fn list(numbers: impl Iterator<Item = usize>) -> String {
    let mut text = String::new();
    for number in numbers {
        if text.len() > LIST_WIDTH {
            return text + "...";
        }
        text += &format!("{} ", number);
    }
    if text.is_empty() { "none" } else { text.trim_end() }.into()
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = match self.values.len().checked_sub(1) {
            Some(last) => last,
            None => return writeln!(f, "no values"),
        };
        let (period, step) = (self.period(), self.observed.map_or(0, ObservedPeriod::step));
        let marked = period.map_or(false, |period| period.start > 0);
        let legend = if marked { ", * breaks the period" } else { "" };
        writeln!(f, "values for n = 0 to {} (. is 0{})", last, legend)?;
        let Report { values, largest, width, .. } = *self;
        write!(f, "{}", Rows { values, largest, period, step, width })?;
        self.write_losses(f)?;
        writeln!(f, "largest value: {}, first at n = {}", self.largest, self.largest_at)?;
        match (self.proved, self.observed) {
            (Some(proved), _) => writeln!(f, "{}", proved)?,
            (None, Some(observed)) => writeln!(f, "{}", observed)?,
            (None, None) => writeln!(f, "no period found up to n = {}", last)?,
        }
        for guess in &self.guesses {
            writeln!(f, "guess (not proved): g(n) = {}, for n = 1 to {}", guess, last)?;
        }
        Ok(())
    }
}

impl<L, R: Rule<L>> Table<R, L> {
    /// The [`Report`] on the values computed so far. It proves nothing.
    pub fn report(&self) -> Report<'_> {
        Report::new(self.values(), None)
    }
}
