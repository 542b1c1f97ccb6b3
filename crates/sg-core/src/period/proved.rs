//! The two theorems that turn a finite table into a period.

use super::repeat::{last_repeat, Repeat};
use crate::heap::{Octal, Subtraction, Values};
use std::fmt;

/// A period that holds for ever: g(n + length) = g(n) for every n from the preperiod on.
/// Both numbers are the least possible. Only a proof makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProvedPeriod(pub(super) Repeat);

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

    /// The period that `values` prove by [`octal_proof_len`]. They must be those of `game`.
    pub(crate) fn of_octal(game: &Octal, values: Values) -> Option<ProvedPeriod> {
        let len = values.len();
        let half = len.saturating_sub(game.longest_move()) / 2;
        let repeat = last_repeat(len, len - half, |n| values.at(n).0)?;
        (len >= octal_proof_len(repeat, game.longest_move())).then_some(ProvedPeriod(repeat))
    }

    /// A value depends only on the t values before it, where t is the largest amount, so once t
    /// values in a row repeat, all later ones do. `values` must be those of `game`.
    pub(crate) fn of_subtraction(game: &Subtraction, values: Values) -> Option<ProvedPeriod> {
        last_repeat(values.len(), game.longest_move(), |n| values.at(n).0).map(ProvedPeriod)
    }
}

/// Through how many values `repeat` must hold to be proved for an octal game.
///
/// Guy and Smith: if no move takes more than t, a period p that holds from q ≥ 1 through the first
/// 2q + 2p + t values holds for ever.
pub(super) fn octal_proof_len(repeat: Repeat, longest_move: usize) -> usize {
    2 * (repeat.start.max(1) + repeat.length) + longest_move
}

impl fmt::Display for ProvedPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "proved period {} from n = {}", self.0.length, self.0.start)
    }
}
