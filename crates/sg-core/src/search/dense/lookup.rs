//! The receiver of `Dense`. Each move is looked up and marked as it is listed.

use super::cuts::sums_of_line;
use super::marks::Row;
use super::values::ValueStore;
use crate::search::list::Listing;
use crate::search::store::{cuts, number_on, with_number, Coordinates, Entry, Store};
use crate::search::{rarely, Receiver, SumReceiver};
use crate::Nimber;
use std::cell::RefCell;

/// A narrow game marks its moves in `bits`, and a wide one in `row`. If the moves are only being
/// listed, `is_narrow` is false and `row` is empty, so that all of them go to `fallback`.
pub struct Lookup<'a, P, L> {
    store: ValueStore<'a, P>,
    symmetric: bool,
    pub(super) is_narrow: bool,
    bits: u64,
    pub(super) row: Row<'a>,
    fallback: &'a dyn Fallback<P, L>,
}

/// Handles what the inlined code of [`Lookup`] does not.
pub(super) trait Fallback<P, L> {
    /// The value of a part that has none in the array.
    fn part(&self, position: P) -> u16;

    /// The same, for a value that the rule reads.
    fn value(&self, position: P) -> u16 {
        self.part(position)
    }

    /// Ends a move that could not be marked. A search needs none of those for its mex.
    fn end_move(&self, _label: L, _value: Nimber) {}
}

/// Lists the moves, and solves nothing.
impl<P, L> Fallback<P, L> for RefCell<&mut Listing<P, L>> {
    fn part(&self, position: P) -> u16 {
        self.borrow_mut().parts.push(position);
        0
    }

    fn value(&self, position: P) -> u16 {
        self.borrow_mut().wanted.push(position);
        0
    }

    fn end_move(&self, label: L, value: Nimber) {
        self.borrow_mut().add(label, None, value);
    }
}

impl<'a, P: Coordinates, L> Lookup<'a, P, L> {
    /// A receiver that only lists.
    #[inline(always)]
    pub(super) fn new(
        store: ValueStore<'a, P>,
        symmetric: bool,
        fallback: &'a dyn Fallback<P, L>,
    ) -> Self {
        Lookup { store, symmetric, is_narrow: false, bits: 0, row: Row::default(), fallback }
    }

    #[inline(always)]
    pub(super) fn mex(&self) -> usize {
        match self.is_narrow {
            true => self.bits.trailing_ones() as usize,
            false => self.row.mex(),
        }
    }

    /// The entry of a narrow game. Only its low byte matters.
    #[inline(always)]
    #[track_caller]
    fn narrow_entry(&self, position: P) -> usize {
        let ValueStore { sizes, bytes, words } = self.store;
        match *position.numbers() {
            // The length of the array is the only bound of a single number.
            [number] if number < bytes.len() => bytes[number].get().into(),
            _ => words[sizes.index(position)].get().into(),
        }
    }

    /// Marks `value` in the row, or else ends a move that was `given` a value besides its parts.
    #[inline(always)]
    fn mark_wide(&self, label: L, value: usize, given: Nimber) {
        match self.row.marks.get(value) {
            Some(mark) => mark.set(self.row.stamp),
            None => {
                rarely();
                self.fallback.end_move(label, given);
            }
        }
    }
}

impl<P: Coordinates, L> Receiver<P, L> for Lookup<'_, P, L> {
    #[inline(always)]
    #[track_caller]
    fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>) {
        let (ValueStore { sizes, words, .. }, parts, mut sum) = (self.store, parts.into_iter(), 0);
        if self.is_narrow {
            // Solved entries hold complements. Undoing those once, at the end, is free for two parts.
            let mut complements = 0;
            for part in parts {
                let mut entry = self.narrow_entry(part);
                if entry <= 1 {
                    rarely();
                    entry = !usize::from(self.fallback.part(sizes.copy(part)));
                }
                sum ^= entry;
                complements = !complements;
            }
            self.bits |= 1 << ((sum ^ complements) % 64);
            return;
        }
        rarely();
        // Only a solved entry gives a value within the row, so a single part needs one check.
        let is_single = parts.size_hint().1 == Some(1);
        for part in parts {
            let entry = words.get(sizes.index(part)).map(|word| usize::from(!word.get()));
            sum ^= match entry.filter(|&value| value < self.row.marks.len()) {
                Some(value) if is_single => return self.row.marks[value].set(self.row.stamp),
                Some(value) => value,
                None => {
                    rarely();
                    self.fallback.part(sizes.copy(part)).into()
                }
            };
        }
        self.mark_wide(label, sum, Nimber::ZERO);
    }
}

impl<P: Coordinates, L> SumReceiver<P, L> for Lookup<'_, P, L> {
    #[inline(always)]
    #[track_caller]
    fn value(&mut self, position: P) -> Nimber {
        Nimber(u64::from(match self.store.get(&position) {
            Entry::Solved(value) => value,
            _ => {
                rarely();
                self.fallback.value(self.store.sizes.copy(position))
            }
        }))
    }

    #[inline(always)]
    fn add_value(&mut self, label: L, value: Nimber) {
        match self.is_narrow {
            true => self.bits |= u64::from(value.0 < 64) << (value.0 % 64),
            false => self.mark_wide(label, value.0.min(1 << 16) as usize, value),
        }
    }

    #[inline(always)]
    #[track_caller]
    fn add_splits(&mut self, whole: P, axis: usize, least: usize, label: impl Fn() -> L) -> bool {
        let sums = if self.is_narrow { self.sums_of_cuts(whole, axis, least) } else { None };
        self.bits = match sums {
            Some(sums) => self.bits | u64::from(sums),
            None => {
                Lookup { ..*self }.add_each_cut(self.store.sizes.copy(whole), axis, least, label)
            }
        };
        true
    }
}

impl<P: Coordinates, L> Lookup<'_, P, L> {
    /// Returns the new `bits`. As a call on a copy, it leaves the rule short and its receiver in
    /// registers.
    #[inline(never)]
    #[track_caller]
    fn add_each_cut(mut self, whole: P, axis: usize, least: usize, label: impl Fn() -> L) -> u64 {
        for parts in cuts(whole, axis, least) {
            self.add(label(), parts);
        }
        self.bits
    }

    #[inline(always)]
    #[track_caller]
    fn sums_of_cuts(&self, whole: P, axis: usize, least: usize) -> Option<u32> {
        let ValueStore { sizes, bytes, words } = self.store;
        let (total, last) = (number_on(whole, axis), whole.numbers().len() - 1);
        // Along the last axis the parts are next to each other in memory, so turn `whole` if we may.
        let (turned, along) = match self.symmetric {
            true => (with_number(whole, axis, whole.numbers()[last]), last),
            false => (whole, axis),
        };
        let first = sizes.index(with_number(turned, along, least));
        let end = sizes.index(with_number(turned, along, total - least));
        let step =
            (0..=last).map(|at| if at > along { sizes.0.numbers()[at] } else { 1 }).product();
        let fallback = self.fallback;
        let solve = |at| _ = fallback.part(with_number(turned, along, least + at));
        match sizes.is_one_number() {
            true => sums_of_line(&bytes[first..=end], step, solve),
            false => sums_of_line(&words[first..=end], step, solve),
        }
    }
}
