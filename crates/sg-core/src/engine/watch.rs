//! Decides when to look for a period.

use super::Value;
use crate::heap::Octal;
use crate::period::repeat::{last_repeat_with, Pause};
use crate::period::ProvedPeriod;
use std::ops::ControlFlow;

/// A look costs a pass over all values, so looks are far apart. Yet the engine stops on the very
/// heap that completes a proof: a period shows when the table is half as long as its proof needs,
/// so an earlier look sees it coming.
pub(super) struct Watch {
    code: Octal,
    period: Option<ProvedPeriod>,
    /// No table shorter than this proves a period.
    earliest: usize,
    next_look: usize,
}

impl Watch {
    pub(super) fn new(code: &Octal) -> Watch {
        Watch { code: code.clone(), period: None, earliest: 1, next_look: 1 }
    }

    pub(super) fn period(&self) -> Option<ProvedPeriod> {
        self.period
    }

    /// The length of table at which [`look`](Watch::look) is next due.
    pub(super) fn next_look(&self) -> usize {
        self.next_look
    }

    /// Looks for a period if a look is due. With `thorough`, it misses no proof that `values` hold.
    pub(super) fn look(
        &mut self,
        values: &[Value],
        thorough: bool,
        pause: Pause,
    ) -> ControlFlow<()> {
        let len = values.len();
        let at = |heap: usize| u64::from(values[heap]);
        if self.period.is_none() && len >= self.next_look {
            // Should this look be broken off, the engine gets on with some heaps before the next.
            self.next_look = len + len / 16 + 1;
            let window = len / 8 + 1;
            if let Some(repeat) = last_repeat_with(len, window, at, pause)? {
                self.period = ProvedPeriod::of_octal_repeat(&self.code, repeat, len);
                self.next_look = ProvedPeriod::octal_proof_len(&self.code, repeat);
            } else {
                // Any preperiod and period together reach into the window.
                self.earliest = 2 * (len - window + 1);
                self.next_look = self.earliest.max(len + 1);
            }
        }
        if self.period.is_none() && thorough && len >= self.earliest {
            // A short period that will not last can hide a long one from the short window.
            self.period = ProvedPeriod::of_octal_with(&self.code, len, at, pause)?;
            self.earliest = len + 1;
        }
        ControlFlow::Continue(())
    }
}
