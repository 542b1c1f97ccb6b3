//! Moves that are written down, to be solved afterwards.

use super::moves::only_part;
use super::{Receiver, SumReceiver};
use crate::Nimber;
use std::mem::replace;

/// Some moves, in the order listed. It is reused, so a move costs no allocation.
pub(crate) struct Listing<P, L> {
    /// What the moves leave, one move after another.
    pub parts: Vec<P>,
    pub moves: Vec<Listed<L>>,
    /// The unsolved positions whose values the rule has read. If there are any, the moves are void.
    pub wanted: Vec<P>,
}

pub(crate) struct Listed<L> {
    pub label: L,
    /// Where its parts end.
    pub(super) end: usize,
    /// The value that the rule gave it, in place of parts.
    pub given: Nimber,
}

impl<P, L> Default for Listing<P, L> {
    fn default() -> Self {
        Listing { parts: Vec::new(), moves: Vec::new(), wanted: Vec::new() }
    }
}

impl<P, L> Listing<P, L> {
    /// Ends a move that leaves `parts`, and any that were pushed since the move before.
    #[inline]
    pub fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>, given: Nimber) {
        self.parts.extend(parts);
        self.moves.push(Listed { label, end: self.parts.len(), given });
    }

    /// Each move with its parts.
    pub fn drain(&mut self) -> impl Iterator<Item = (Listed<L>, &[P])> {
        let (parts, mut start) = (&self.parts, 0);
        self.moves.drain(..).map(move |listed| {
            let own = replace(&mut start, listed.end)..listed.end;
            (listed, &parts[own])
        })
    }

    pub fn truncate(&mut self, moves: usize, parts: usize) {
        self.moves.truncate(moves);
        self.parts.truncate(parts);
    }
}

/// The receiver that fills a listing. `Game` has the one with sums, and `Misere` the other.
pub struct List<'a, P, L, const HAS_SUMS: bool = true> {
    pub(super) listing: &'a mut Listing<P, L>,
    pub(super) known: &'a dyn Fn(&P) -> Option<Nimber>,
}

impl<P, L, const HAS_SUMS: bool> Receiver<P, L> for List<'_, P, L, HAS_SUMS> {
    #[inline]
    #[track_caller]
    fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>) {
        match HAS_SUMS {
            true => self.listing.add(label, parts, Nimber::ZERO),
            false => self.listing.add(label, Some(only_part(parts)), Nimber::ZERO),
        }
    }
}

impl<P, L> SumReceiver<P, L> for List<'_, P, L> {
    fn value(&mut self, position: P) -> Nimber {
        (self.known)(&position).unwrap_or_else(|| {
            self.listing.wanted.push(position);
            Nimber::ZERO
        })
    }

    fn add_value(&mut self, label: L, value: Nimber) {
        self.listing.add(label, None, value);
    }
}
