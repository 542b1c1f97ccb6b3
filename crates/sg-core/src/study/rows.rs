//! Lays values out in rows that wrap at their period.

use crate::heap::Values;
use crate::period::repeat::Repeat;
use crate::Nimber;
use std::fmt;
use std::ops::Range;

/// The columns for values, beside the margin.
const WIDTH: usize = 72;
const HEIGHT: usize = 14;
/// Of a longer listing, this many rows come from its end.
const TAIL: usize = 4;

pub(super) struct Rows<'a> {
    pub(super) values: Values<'a>,
    pub(super) largest: Nimber,
    pub(super) period: Option<Repeat>,
    /// What each period adds.
    pub(super) step: u64,
    /// How many values a row has, if the reader chose that.
    pub(super) width: Option<usize>,
}

pub(super) fn symbol(value: Nimber) -> String {
    if value.is_win() {
        value.to_string()
    } else {
        ".".into()
    }
}

impl Rows<'_> {
    /// Whether `heap` differs from what the period, carried backwards, would give it.
    fn is_exception(&self, heap: usize) -> bool {
        self.period.filter(|period| heap < period.start).map_or(
            false,
            |Repeat { start, length }| {
                let laps = (start - heap + length - 1) / length;
                let rise = laps as u128 * u128::from(self.step);
                u128::from(self.values.at(heap).0) + rise
                    != self.values.at(heap + laps * length).0.into()
            },
        )
    }

    fn write_row(
        &self,
        f: &mut fmt::Formatter<'_>,
        heaps: Range<usize>,
        widths: [usize; 2],
    ) -> fmt::Result {
        let mut row = format!("{:>1$} | ", heaps.start, widths[0]);
        for heap in heaps {
            row += &format!("{:>1$}", symbol(self.values.at(heap)), widths[1]);
            row.push(if self.is_exception(heap) { '*' } else { ' ' });
        }
        writeln!(f, "{}", row.trim_end())
    }
}

/// A lap is one period, or several short ones. It takes one row, or as many as it needs.
impl fmt::Display for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.largest.to_string().len();
        let fit = WIDTH / (digits + 1);
        let round = if fit >= 20 { 20 } else { fit.min(10) };
        let (lap, end) = match (self.width, self.period) {
            (Some(width), _) => (width.min(self.values.len()), self.values.len()),
            (None, Some(Repeat { start, length })) => {
                let lap = length * (round.min(12) / length).max(1);
                (lap, self.values.len().min(((start + lap - 1) / lap + 2) * lap))
            }
            (None, None) => (round, self.values.len()),
        };
        let columns = if lap <= fit || self.width.is_some() { lap } else { round };
        // A second space where there is room keeps a mark clear of the next value.
        let cell = digits + usize::from(columns * (digits + 2) <= WIDTH);
        let rows_a_lap = (lap + columns - 1) / columns;
        let heaps_of = |row: usize| {
            let (lap_start, offset) = (row / rows_a_lap * lap, row % rows_a_lap * columns);
            lap_start + offset..end.min(lap_start + lap.min(offset + columns))
        };
        let rows = end / lap * rows_a_lap + (end % lap + columns - 1) / columns;
        let margin = end.to_string().len().max(3);
        let head = if rows > HEIGHT { HEIGHT - TAIL - 1 } else { rows };
        (0..head).try_for_each(|row| self.write_row(f, heaps_of(row), [margin, cell]))?;
        if head < rows {
            writeln!(f, "{:>1$}", "...", margin)?;
            (rows - TAIL..rows)
                .try_for_each(|row| self.write_row(f, heaps_of(row), [margin, cell]))?;
        }
        Ok(())
    }
}
