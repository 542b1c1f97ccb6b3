//! The first position at which a formula fails.

use crate::heap::{Rule, Table};
use crate::search::{Game, Moves};
use crate::{Cycle, Nimber};
use std::convert::TryInto;
use std::fmt;
use std::hash::Hash;
use std::ops::{Bound, RangeBounds};

/// A position whose value is not what a formula says. Printing it shows the first 20 options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample<P> {
    /// The position.
    pub position: P,
    /// Its true value.
    pub value: Nimber,
    /// The formula's value.
    pub guess: Nimber,
    /// Its moves, in the order listed. The true value is the mex of theirs.
    pub options: Vec<Choice<P>>,
}

/// What one move leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<P> {
    /// The positions left.
    pub leaves: Vec<P>,
    /// The value of their sum.
    pub value: Nimber,
}

impl<R: Rule> Table<R> {
    /// The least of `heaps` at which `formula` is wrong. A range without an end stops at the end of
    /// the table; any other grows the table as far as it has to.
    ///
    /// # Panics
    /// If there is no heap to check, or `formula` gives a number outside `u64`.
    pub fn counterexample<T: TryInto<u64>>(
        &mut self,
        heaps: impl RangeBounds<usize>,
        mut formula: impl FnMut(usize) -> T,
    ) -> Option<Counterexample<usize>> {
        let end =
            if heaps.end_bound() == Bound::Unbounded { self.values().len() } else { usize::MAX };
        let first = match heaps.start_bound() {
            Bound::Included(&heap) => heap,
            Bound::Excluded(&heap) => heap.saturating_add(1),
            Bound::Unbounded => 0,
        };
        assert!(first < end && heaps.contains(&first), "there is no heap to check");
        (first..end).take_while(|heap| heaps.contains(heap)).find_map(|position| {
            let (value, guess) = (self.value(position), nimber(formula(position)));
            (value != guess).then(|| {
                let mut options = Vec::new();
                self.each_move(position, &mut |leaves, value| {
                    options.push(Choice::of(leaves, value))
                });
                Counterexample { position, value, guess, options }
            })
        })
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Game<P, L, F> {
    /// The first of `positions` at which `formula` is wrong.
    ///
    /// # Panics
    /// If `formula` gives a number outside `u64`.
    pub fn counterexample<T: TryInto<u64>>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut formula: impl FnMut(&P) -> T,
    ) -> Result<Option<Counterexample<P>>, Cycle<P>> {
        for position in positions {
            let (value, guess) = (self.value(&position)?, nimber(formula(&position)));
            if value != guess {
                let mut options = Vec::new();
                self.each_move(&position, |_, leaves, value| {
                    options.push(Choice::of(leaves, value))
                })?;
                return Ok(Some(Counterexample { position, value, guess, options }));
            }
        }
        Ok(None)
    }
}

fn nimber(guess: impl TryInto<u64>) -> Nimber {
    Nimber(guess.try_into().ok().expect("the formula gave a number outside u64"))
}

impl<P: Clone> Choice<P> {
    fn of(leaves: &[P], value: Nimber) -> Choice<P> {
        Choice { leaves: leaves.to_vec(), value }
    }
}

impl<P: fmt::Debug> fmt::Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        write!(f, "g({:?}) = {}, not {}; ", self.position, self.value, self.guess)?;
        let option = |option: &Choice<P>| format!("{:?} = {}", option.leaves, option.value);
        let shown = self.options.iter().take(SHOWN).map(option).collect::<Vec<_>>().join(", ");
        match self.options.len() {
            0 => write!(f, "it has no moves"),
            1..=SHOWN => write!(f, "its moves leave {}", shown),
            all => write!(f, "its moves leave {} and {} more", shown, all - SHOWN),
        }
    }
}
