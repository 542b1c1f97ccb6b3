//! The receiver of `Dense`. Each move is looked up and marked as it is listed.

use super::marks::Row;
use super::values::ValueStore;
use crate::search::list::Listing;
use crate::search::store::{with_number, Coordinates, Entry, Store};
use crate::search::{rarely, Receiver, SumReceiver};
use crate::Nimber;
use std::cell::{Cell, RefCell};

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

    /// A single number is its own index, and the length of the array is its only bound.
    #[inline(always)]
    #[track_caller]
    fn index(&self, position: P) -> usize {
        match *position.numbers() {
            [number] => number,
            _ => self.store.sizes.index(position),
        }
    }

    /// The value of a part that the array did not give.
    #[inline(always)]
    #[track_caller]
    fn solve(&self, part: P) -> usize {
        rarely();
        let sizes = self.store.sizes;
        sizes.index(part);
        self.fallback.part(sizes.copy(part)).into()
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
        let (ValueStore { bytes, words, .. }, parts, mut sum) = (self.store, parts.into_iter(), 0);
        if self.is_narrow {
            // Solved entries hold complements. Undoing those once, at the end, is free for two parts.
            let mut complements = 0;
            for part in parts {
                sum ^= match bytes.get(self.index(part)).map(Cell::get) {
                    Some(byte) if byte > 1 => usize::from(byte),
                    _ => !self.solve(part),
                };
                complements = !complements;
            }
            self.bits |= 1 << ((sum ^ complements) % 64);
            return;
        }
        // Only a solved entry gives a value within the row, so a single part needs one check.
        let is_single = parts.size_hint().1 == Some(1);
        for part in parts {
            let entry = words.get(self.index(part)).map(|word| usize::from(!word.get()));
            sum ^= match entry.filter(|&value| value < self.row.marks.len()) {
                Some(value) if is_single => return self.row.marks[value].set(self.row.stamp),
                Some(value) => value,
                None => self.solve(part),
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
    fn add_splits(&mut self, whole: P, axis: usize, least: usize) -> bool {
        if !self.is_narrow {
            return false;
        }
        let ValueStore { bytes, sizes, .. } = self.store;
        let (total, last) = (whole.numbers()[axis], whole.numbers().len() - 1);
        // Along the last axis the parts are next to each other in memory, so turn `whole` if we may.
        let (turned, along) = match self.symmetric {
            true => (with_number(whole, axis, whole.numbers()[last]), last),
            false => (whole, axis),
        };
        let first = sizes.index(with_number(turned, along, least));
        let line = &bytes[first..=sizes.index(with_number(turned, along, total - least))];
        let step =
            (0..=last).map(|at| if at > along { sizes.0.numbers()[at] } else { 1 }).product();
        let sums = sums_of_ends(line, step).or_else(|| {
            for at in 0..total - 2 * least + 1 {
                if line[at * step].get() <= 1 {
                    self.fallback.part(with_number(turned, along, least + at));
                }
            }
            sums_of_ends(line, step)
        });
        self.bits |= sums.unwrap_or(0);
        true
    }
}

/// Pairs every `step`th entry of `line` with its mirror image, and sets a bit for the XOR of each
/// pair's values. `None` if an entry is unsolved.
fn sums_of_ends(line: &[Cell<u8>], step: usize) -> Option<u64> {
    // The top bit of each byte of `common` stays set while all entries are solved.
    let (mut sums, mut common) = ([0u64; 4], u64::MAX);
    if step == 1 && line.len() >= 8 {
        // Whole words go a little past the middle, which only repeats some pairs.
        let word = |cells: &[Cell<u8>]| {
            u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7].map(|at| cells[at].get()))
        };
        for (left, right) in
            line.chunks_exact(8).zip(line.rchunks_exact(8)).take((line.len() + 15) / 16)
        {
            let (left, right) = (word(left), word(right).swap_bytes());
            common &= left & right;
            (0..8).for_each(|at| sums[at % 4] |= 1 << (((left ^ right) >> (8 * at)) % 64));
        }
    } else {
        for at in (0..line.len() / 2 + 1).step_by(step) {
            let (left, right) = (line[at].get(), line[line.len() - 1 - at].get());
            common &= u64::from(left & right) | !0xFF;
            sums[0] |= 1 << ((left ^ right) % 64);
        }
    }
    (!common & 0x8080_8080_8080_8080 == 0).then_some(sums[0] | sums[1] | sums[2] | sums[3])
}
