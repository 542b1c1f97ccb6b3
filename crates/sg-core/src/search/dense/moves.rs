//! What the closure of a `Dense` game calls. Each move is looked up and marked as it is listed.

use super::coordinates::{Coordinates, Sizes};
use super::marks::{Marks, SpareMarks};
use super::recursion::is_solved;
use crate::search::Moves;
use std::cell::{Cell, RefCell};

/// Receives the moves from one position of a [`Dense`](super::Dense) game. `L` is the type of their
/// labels, if they have any.
///
/// # Panics
/// Every method panics if a position is not below the game's sizes.
pub struct DenseMoves<'a, P, L = ()> {
    /// Empty if the moves are only being listed, so that all of them go to `fallback`.
    entries: &'a [Cell<u16>],
    sizes: Sizes<P>,
    symmetric: bool,
    /// A move of a value below `small_end` sets that bit of `small`. Any other is marked in `large`.
    small: u64,
    small_end: usize,
    large: Option<Box<Marks>>,
    fallback: &'a dyn Fallback<P, L>,
}

/// Handles what the inlined code of [`DenseMoves`] does not.
pub(super) trait Fallback<P, L> {
    /// The value of a part that has none in the array.
    fn part(&self, position: P, index: usize) -> u16;
    /// Ends a move whose value does not fit `large`, and returns marks that hold it.
    fn end_move(&self, label: L, value: usize, large: Option<Box<Marks>>) -> Option<Box<Marks>>;
}

/// Lists the moves, and solves nothing.
impl<P, L> Fallback<P, L> for RefCell<Moves<P, L>> {
    fn part(&self, position: P, _: usize) -> u16 {
        self.borrow_mut().parts.push(position);
        0
    }

    fn end_move(&self, label: L, _: usize, _: Option<Box<Marks>>) -> Option<Box<Marks>> {
        self.borrow_mut().labelled(label, None);
        None
    }
}

impl<P: Coordinates> DenseMoves<'_, P> {
    /// A move to one position.
    #[inline(always)]
    pub fn to(&mut self, position: P) {
        self.labelled((), Some(position));
    }

    /// A move to each of `positions`, such as `n / 2..n`. It costs one step for each.
    #[inline(always)]
    pub fn to_range(&mut self, positions: impl IntoIterator<Item = P>) {
        for position in positions {
            self.to(position);
        }
    }

    /// A move that leaves any number of independent positions, or none.
    #[inline(always)]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        self.labelled((), parts);
    }

    /// [`split`](Self::split) for a slice.
    #[inline(always)]
    pub fn leave(&mut self, parts: &[P]) {
        self.split(parts.iter().copied());
    }

    /// All moves that cut `whole` in two along `axis`, the smaller part first. The parts share out
    /// `whole[axis]`, each getting at least `least`, and both keep the other numbers.
    ///
    /// While values are below 32, this is several times as fast as a loop of [`split`](Self::split).
    #[inline(always)]
    pub fn split_anywhere(&mut self, whole: P, axis: usize, least: usize) {
        let (total, last) = (whole.numbers()[axis], whole.numbers().len() - 1);
        if total / 2 < least {
            return;
        }
        // Along the last axis the parts are next to each other in memory, so turn `whole` if we may.
        let (turned, along) = match self.symmetric {
            true => (with(whole, axis, whole.numbers()[last]), last),
            false => (whole, axis),
        };
        let [first, end] = [least, total - least].map(|n| self.sizes.index(with(turned, along, n)));
        let step = (0..=last).map(|at| if at > along { self.sizes.0.numbers()[at] } else { 1 });
        let step = step.product();
        if let Some(line) = self.entries.get(first..=end) {
            let sums = sums_of_ends(line, step).or_else(|| {
                for at in 0..total - 2 * least + 1 {
                    if !is_solved(line[at * step].get()) {
                        self.fallback.part(with(turned, along, least + at), first + at * step);
                    }
                }
                sums_of_ends(line, step)
            });
            if let Some(sums) = sums {
                self.small |= u64::from(sums);
                return;
            }
        }
        for n in least..total / 2 + 1 {
            self.split([with(whole, axis, n), with(whole, axis, total - n)]);
        }
    }
}

impl<'a, P: Coordinates, L> DenseMoves<'a, P, L> {
    /// A move that leaves `parts`, and is reported with `label` if it wins.
    #[inline(always)]
    pub fn labelled(&mut self, label: L, parts: impl IntoIterator<Item = P>) {
        // Solved entries hold complements. Undoing those once, at the end, is free for two parts.
        let (mut sum, mut complements) = (0, 0);
        for part in parts {
            let index = self.sizes.index(part);
            sum ^= usize::from(match self.entries.get(index).map(Cell::get) {
                Some(bits) if is_solved(bits) => bits,
                _ => {
                    rarely();
                    !self.fallback.part(self.sizes.copy(part), index)
                }
            });
            complements ^= 0xFFFF;
        }
        let value = sum ^ complements;
        if value < self.small_end {
            self.small |= 1 << (value % 64);
            return;
        }
        rarely();
        match self.large.as_mut().and_then(|marks| marks.0.get_mut(value)) {
            Some(mark) => *mark = true,
            None => {
                // From here on all values go to `large`, which keeps the branch above predictable.
                self.small_end = 0;
                self.large = self.fallback.end_move(label, value, self.large.take());
            }
        }
    }

    #[inline(always)]
    pub(super) fn new(
        entries: &'a [Cell<u16>],
        sizes: Sizes<P>,
        symmetric: bool,
        fallback: &'a dyn Fallback<P, L>,
    ) -> Self {
        let small_end = if entries.is_empty() { 0 } else { 64 };
        DenseMoves { entries, sizes, symmetric, small: 0, small_end, large: None, fallback }
    }

    #[inline(always)]
    pub(super) fn mex(self, spare: &SpareMarks) -> u16 {
        match self.large {
            None => self.small.trailing_ones() as u16,
            Some(large) => spare.mex(self.small, large),
        }
    }
}

/// Tells the compiler to keep the path that calls this out of the way.
#[cold]
#[inline(always)]
pub(super) fn rarely() {}

/// `position` with `number` on `axis`. Unlike an indexed store, the loop keeps it in registers.
#[inline(always)]
fn with<P: Coordinates>(mut position: P, axis: usize, number: usize) -> P {
    for (at, old) in position.numbers_mut().iter_mut().enumerate() {
        *old = if at == axis { number } else { *old };
    }
    position
}

/// Pairs every `step`th entry of `line` with its mirror image, and sets a bit for the XOR of each
/// pair's values. `None` if an entry is unsolved or has a value above 31.
fn sums_of_ends(line: &[Cell<u16>], step: usize) -> Option<u32> {
    let (mut sums, mut common_bits) = (0u32, !0);
    let mut mark = |left: &Cell<u16>, right: &Cell<u16>| {
        common_bits &= left.get() & right.get();
        sums |= 1 << ((left.get() ^ right.get()) % 32);
    };
    if step == 1 {
        // Whole vectors go a little past the middle, which only repeats some pairs.
        let count = ((line.len() / 2 + 8) / 8 * 8).min(line.len());
        let right = line[line.len() - count..].iter().rev();
        line[..count].iter().zip(right).for_each(|(left, right)| mark(left, right));
    } else {
        for at in (0..=line.len() / 2).step_by(step) {
            mark(&line[at], &line[line.len() - 1 - at]);
        }
    }
    (!common_bits < 32).then_some(sums)
}
