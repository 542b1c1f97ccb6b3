//! How a heap game states its moves.

use crate::Nimber;
use std::fmt;

/// The moves of a heap game. Closures of the form `|heap, moves|` are rules.
pub trait Rule {
    /// Lists every move from `heap`. Each heap that a move leaves must be smaller than `heap`.
    fn list_moves(&mut self, heap: usize, moves: &mut Moves);
}

impl<F: FnMut(usize, &mut Moves)> Rule for F {
    fn list_moves(&mut self, heap: usize, moves: &mut Moves) {
        self(heap, moves);
    }
}

/// Is called with the heaps that a move leaves, and their value.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&[usize], Nimber);

/// Receives the moves from one heap.
///
/// # Panics
/// Every method panics if a heap that it would leave is not smaller than the heap moved from.
pub struct Moves<'a> {
    /// The values of all smaller heaps.
    pub(super) values: &'a [u32],
    /// The heaps from 1 on whose value differs from the next one's.
    pub(super) run_ends: &'a [usize],
    /// `seen[v] == values.len()` says that some move has value v.
    pub(super) seen: &'a mut [usize],
    /// If the moves themselves are wanted, this gets them in place of `seen`.
    pub(super) visit: Option<Visit<'a>>,
}

impl Moves<'_> {
    /// A move that leaves one heap.
    #[inline(always)]
    pub fn to(&mut self, heap: usize) {
        self.leave(&[heap]);
    }

    /// A move that leaves two heaps.
    #[inline(always)]
    pub fn split(&mut self, left: usize, right: usize) {
        self.leave(&[left, right]);
    }

    /// A move that leaves any number of heaps, or none.
    #[inline(always)]
    pub fn leave(&mut self, heaps: &[usize]) {
        let mut value = 0;
        for &heap in heaps {
            assert!(heap < self.values.len(), "a move must leave only smaller heaps");
            value ^= self.values[heap];
        }
        match &mut self.visit {
            None => self.seen[value as usize] = self.values.len(),
            Some(visit) => visit(heaps, Nimber(value.into())),
        }
    }

    /// All moves that leave two non-empty heaps of `total` together, the smaller first.
    ///
    /// This costs `total / 2` steps, or one for each run of equal values if that is fewer.
    #[inline(always)]
    pub fn split_anywhere(&mut self, total: usize) {
        let heap = self.values.len();
        if self.visit.is_some() || total < 2 || total > heap {
            return (1..total / 2 + 1).for_each(|left| self.split(left, total - left));
        }
        let (parts, seen) = (&self.values[1..total], &mut *self.seen);
        // The length is a power of two above every sum, so the mask only spares a bounds check.
        let mask = seen.len() - 1;
        let mut mark = |(left, right): (&u32, &u32)| seen[(left ^ right) as usize & mask] = heap;
        if self.run_ends.len() >= total / 2 {
            return parts[..total / 2].iter().zip(parts.iter().rev()).for_each(mark);
        }
        let mut split = |at: usize| mark((&parts[at], &parts[parts.len() - 1 - at]));
        // Sliding a split keeps its value until the smaller part starts a run or the larger part
        // ends one.
        split(0);
        for &end in self.run_ends.iter().take_while(|&&end| end < total) {
            split(end - (end >= total / 2) as usize);
        }
    }
}

/// Grundy's game: split a heap into two unequal, non-empty heaps. Heap n has about n / 2 moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GrundysGame;

impl Rule for GrundysGame {
    fn list_moves(&mut self, heap: usize, moves: &mut Moves) {
        for left in 1..(heap + 1) / 2 {
            moves.split(left, heap - left);
        }
    }
}

/// Why an octal code or a subtraction set was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError(pub(super) String);

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for RuleError {}
