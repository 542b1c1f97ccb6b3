//! The forms that the arguments of [`Moves`](super::Moves) may take. The compiler infers each
//! `IS_ITERATOR`, which is there to keep the implementations from overlapping.

use super::range;
use std::ops::{Bound, Range, RangeFull, RangeTo, RangeToInclusive};

/// Says that two labels have one type. Its name is the compiler's advice for a rule that mixes them.
pub trait LabelEveryMoveOrNone<L> {
    fn into_label(self) -> L;
}

impl<L> LabelEveryMoveOrNone<L> for L {
    #[inline(always)]
    fn into_label(self) -> L {
        self
    }
}

/// What one move leaves: a position, or an iterator of them.
pub trait Parts<P, const IS_ITERATOR: bool> {
    type List: IntoIterator<Item = P>;
    fn into_list(self) -> Self::List;
}

impl<P> Parts<P, false> for P {
    type List = Option<P>;

    #[inline(always)]
    fn into_list(self) -> Option<P> {
        Some(self)
    }
}

impl<P, I: IntoIterator<Item = P>> Parts<P, true> for I {
    type List = I;

    #[inline(always)]
    fn into_list(self) -> I {
        self
    }
}

/// Where several moves lead: an iterator, or one of the ranges that are not iterators.
pub trait Positions<P, const IS_ITERATOR: bool> {
    type List: IntoIterator<Item = P>;
    /// The positions, in a rule that lists the moves of `from`.
    fn before(self, from: &P) -> Self::List;
}

impl<P, I: IntoIterator<Item = P>> Positions<P, true> for I {
    type List = I;

    #[inline(always)]
    fn before(self, _: &P) -> I {
        self
    }
}

impl Positions<usize, false> for RangeFull {
    type List = Range<usize>;

    fn before(self, from: &usize) -> Range<usize> {
        range::half_open(&self, from)
    }
}

impl Positions<usize, false> for RangeTo<usize> {
    type List = Range<usize>;

    fn before(self, from: &usize) -> Range<usize> {
        range::half_open(&self, from)
    }
}

impl Positions<usize, false> for RangeToInclusive<usize> {
    type List = Range<usize>;

    fn before(self, from: &usize) -> Range<usize> {
        range::half_open(&self, from)
    }
}

impl Positions<usize, false> for (Bound<usize>, Bound<usize>) {
    type List = Range<usize>;

    fn before(self, from: &usize) -> Range<usize> {
        range::half_open(&self, from)
    }
}
