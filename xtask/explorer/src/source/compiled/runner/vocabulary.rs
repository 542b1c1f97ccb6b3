//! The calls that a rule makes, under the names and in the forms of `sg-core`.

use super::nimber::Nimber;
use super::{Moves, COLUMNS};
use std::ops::{RangeFrom, RangeFull, RangeTo, RangeToInclusive};

type Position = [usize; COLUMNS];

/// A position as `sg-core` has it.
#[cfg(one_parameter)]
type Part = usize;
#[cfg(not(one_parameter))]
type Part = Position;

impl Moves {
    pub fn to(&mut self, position: impl Parameters) {
        self.add_all([position]);
    }

    pub fn to_range<const IS_ITERATOR: bool>(&mut self, positions: impl Positions<IS_ITERATOR>) {
        positions.list(self);
    }

    /// The explorer names a move by what it leaves, so it needs no label.
    pub fn labelled<L, const IS_ITERATOR: bool>(&mut self, _: L, parts: impl Parts<IS_ITERATOR>) {
        parts.list(self);
    }

    pub fn value(&mut self, position: impl Parameters) -> Nimber {
        Nimber(self.read_value(&position.over(self.position())).into())
    }

    pub fn to_value(&mut self, value: Nimber) {
        self.add_value(value.0);
    }

    #[inline(always)]
    fn add_all(&mut self, parts: impl IntoIterator<Item = impl Parameters>) {
        let from = self.position();
        self.add(parts.into_iter().map(|part| part.over(from)));
    }

    #[inline(always)]
    fn position(&self) -> Position {
        std::array::from_fn(|at| self.from[at])
    }
}

#[cfg(one_parameter)]
impl Moves {
    pub fn split(&mut self, heaps: impl IntoIterator<Item = usize>) {
        self.add_all(heaps);
    }

    pub fn leave(&mut self, heaps: &[usize]) {
        self.add_all(heaps.iter().copied());
    }

    pub fn split_anywhere(&mut self, total: usize) {
        (1..=total / 2).for_each(|left| self.split([left, total - left]));
    }
}

#[cfg(not(one_parameter))]
impl Moves {
    pub fn split(&mut self, parts: impl IntoIterator<Item = impl Parameters>) {
        self.add_all(parts);
    }

    pub fn leave(&mut self, parts: &[impl Parameters]) {
        self.add_all(parts.iter().copied());
    }

    pub fn split_anywhere(&mut self, whole: Position, axis: usize, least: usize) {
        for cut in least..=whole[axis] / 2 {
            let (mut small, mut large) = (whole, whole);
            (small[axis], large[axis]) = (cut, whole[axis] - cut);
            self.add_all([small, large]);
        }
    }
}

/// An array or a tuple of all the parameters, or the first alone if the others stay as they are.
pub trait Parameters: Copy {
    fn over(self, from: Position) -> Position;
}

impl Parameters for usize {
    fn over(self, mut from: Position) -> Position {
        from[0] = self;
        from
    }
}

impl Parameters for Position {
    fn over(self, _: Position) -> Position {
        self
    }
}

#[cfg(two_parameters)]
impl Parameters for (usize, usize) {
    fn over(self, _: Position) -> Position {
        [self.0, self.1]
    }
}

#[cfg(three_parameters)]
impl Parameters for (usize, usize, usize) {
    fn over(self, _: Position) -> Position {
        [self.0, self.1, self.2]
    }
}

/// What one move leaves: a position, or an iterator of them.
pub trait Parts<const IS_ITERATOR: bool> {
    fn list(self, moves: &mut Moves);
}

impl Parts<false> for Part {
    fn list(self, moves: &mut Moves) {
        moves.to(self);
    }
}

impl<I: IntoIterator<Item = Part>> Parts<true> for I {
    fn list(self, moves: &mut Moves) {
        moves.add_all(self);
    }
}

/// Where several moves lead: an iterator, or one of the ranges that are not iterators.
pub trait Positions<const IS_ITERATOR: bool> {
    fn list(self, moves: &mut Moves);
}

impl<I: IntoIterator> Positions<true> for I
where
    I::Item: Parameters,
{
    fn list(self, moves: &mut Moves) {
        // A range without an upper end stops below the current heap.
        let is_open = std::any::type_name::<I>() == std::any::type_name::<RangeFrom<usize>>();
        let from = moves.position();
        let is_listed = |position: &I::Item| !is_open || position.over(from) < from;
        self.into_iter().take_while(is_listed).for_each(|position| moves.to(position));
    }
}

impl Positions<false> for RangeFull {
    fn list(self, moves: &mut Moves) {
        moves.to_range(0..moves.from[0]);
    }
}

impl Positions<false> for RangeTo<usize> {
    fn list(self, moves: &mut Moves) {
        moves.to_range(0..self.end);
    }
}

impl Positions<false> for RangeToInclusive<usize> {
    fn list(self, moves: &mut Moves) {
        moves.to_range(0..=self.end);
    }
}
