//! Fits a [`Progression`] to some places, such as the losing heaps of a game.
//!
//! Its expressions are kept as fitted, with every zero coefficient, so that two of one kind differ
//! only in their numbers. They are simplified when they are used.

mod closed;
mod recurrence;

pub use closed::{beatty_term, fit as fit_closed};

use super::search::Scored;
use crate::formula::Progression;

/// More terms only slow the fitting.
const MOST_FITTED: usize = 150;

/// The progressions that give `terms`, except perhaps the first two.
pub fn fit(terms: &[u64]) -> Vec<Scored<Progression>> {
    let terms: Vec<i128> = terms.iter().take(MOST_FITTED).map(|&term| term.into()).collect();
    let mut found = Vec::new();
    for skipped in 0..terms.len().min(3) {
        let terms = &terms[skipped..];
        found.extend(recurrence::fit(terms));
        // Evenly spaced places are a period, which other families write more simply.
        let closed = (0..3).flat_map(|first_index| closed::fit(first_index, terms, 2));
        found.extend(closed.map(|Scored { item: term, bits }| Scored {
            item: Progression { start: Vec::new(), term },
            bits,
        }));
    }
    found
}
