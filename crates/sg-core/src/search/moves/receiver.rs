//! What [`Moves`](super::Moves) needs from a solver.

use crate::Nimber;
use std::ops::Range;

/// The part of [`Moves`](super::Moves) that belongs to a solver. Name it as a bound, to write one
/// function that serves every solver. Its methods are for the library alone.
pub trait Receiver<P, L = ()> {
    /// Takes one move.
    #[doc(hidden)]
    fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>);

    /// Takes the moves to `heaps` at once if it can, and says whether it did.
    #[doc(hidden)]
    #[inline(always)]
    fn add_heaps(&mut self, _heaps: Range<usize>) -> bool {
        false
    }

    /// Whether further moves would change nothing.
    #[doc(hidden)]
    #[inline(always)]
    fn is_decided(&self) -> bool {
        false
    }
}

/// The [`Receiver`] of a solver that computes Grundy values, whose moves may leave sums:
/// [`Table`](crate::heap::Table), [`Dense`](crate::search::Dense) or [`Game`](crate::search::Game).
pub trait SumReceiver<P, L = ()>: Receiver<P, L> {
    #[doc(hidden)]
    fn value(&mut self, position: P) -> Nimber;

    #[doc(hidden)]
    fn add_value(&mut self, label: L, value: Nimber);

    /// Takes the moves of `split_anywhere` at once if it can, and says whether it did. There is at
    /// least one.
    #[doc(hidden)]
    #[inline(always)]
    fn add_splits(
        &mut self,
        _whole: P,
        _axis: usize,
        _least: usize,
        _label: impl Fn() -> L,
    ) -> bool {
        false
    }
}

/// What a move leaves in a solver that has no sums.
#[inline(always)]
#[track_caller]
pub(in crate::search) fn only_part<P>(parts: impl IntoIterator<Item = P>) -> P {
    let mut parts = parts.into_iter();
    match (parts.next(), parts.next()) {
        (Some(part), None) => part,
        _ => panic!("this solver has no sums, so a move must leave exactly one position"),
    }
}
