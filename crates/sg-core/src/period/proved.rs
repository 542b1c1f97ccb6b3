//! The two theorems that turn a finite table into a period.

use super::repeat::{last_repeat, last_repeat_with, without_pause, Pause, Repeat};
use crate::heap::{Octal, Subtraction, Values};
use std::fmt;
use std::ops::ControlFlow;

/// A period that holds for ever: g(n + length) = g(n) for every n from the preperiod on.
/// Both numbers are the least possible. Only a proof makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProvedPeriod(Repeat);

impl ProvedPeriod {
    /// The first heap of the periodic part.
    pub fn preperiod(self) -> usize {
        self.0.start
    }

    /// The number of heaps in one period.
    pub fn length(self) -> usize {
        self.0.length
    }

    /// The least heap that `heap` is equal to by this period. It is below preperiod + length.
    pub fn reduce(self, heap: u64) -> usize {
        match heap.checked_sub(self.0.start as u64) {
            Some(past) => self.0.start + (past % self.0.length as u64) as usize,
            None => heap as usize,
        }
    }

    /// Guy and Smith: if no move takes more than t, a period p that holds from q ≥ 1 through the
    /// first 2q + 2p + t values holds for ever. `values` must be those of `game`.
    pub(crate) fn of_octal(game: &Octal, values: Values) -> Option<ProvedPeriod> {
        without_pause(|pause| Self::of_octal_with(game, values.len(), |n| values.at(n).0, pause))
    }

    /// [`of_octal`](Self::of_octal) with pauses, on the `len` values that `at` gives.
    pub(crate) fn of_octal_with(
        game: &Octal,
        len: usize,
        at: impl Fn(usize) -> u64,
        pause: Pause,
    ) -> ControlFlow<(), Option<ProvedPeriod>> {
        let half = len.saturating_sub(game.digits().len() - 1) / 2;
        let repeat = last_repeat_with(len, len - half, at, pause)?;
        ControlFlow::Continue(repeat.and_then(|repeat| Self::of_octal_repeat(game, repeat, len)))
    }

    /// The proof, if the first `len` values of `game` suffice for `repeat`. That must be their
    /// [`last_repeat`] for some window, which makes it the least period.
    pub(crate) fn of_octal_repeat(game: &Octal, repeat: Repeat, len: usize) -> Option<Self> {
        (len >= Self::octal_proof_len(game, repeat)).then_some(ProvedPeriod(repeat))
    }

    /// Through how many values `repeat` must hold to be proved.
    pub(crate) fn octal_proof_len(game: &Octal, repeat: Repeat) -> usize {
        2 * (repeat.start.max(1) + repeat.length) + game.digits().len() - 1
    }

    /// A value depends only on the t values before it, where t is the largest amount, so once t
    /// values in a row repeat, all later ones do. `values` must be those of `game`.
    pub(crate) fn of_subtraction(game: &Subtraction, values: Values) -> Option<ProvedPeriod> {
        last_repeat(values.len(), *game.amounts().last()?, |n| values.at(n).0).map(ProvedPeriod)
    }
}

impl fmt::Display for ProvedPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "proved period {} from n = {}", self.0.length, self.0.start)
    }
}
