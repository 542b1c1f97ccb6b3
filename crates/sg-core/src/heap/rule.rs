//! How a heap game states its moves.

use super::{Moves, Take, TakeAndBreak};
use std::fmt;

/// The moves of a heap game, with labels of type `L`. Closures of the form `|heap, moves|` are rules.
pub trait Rule<L = ()> {
    /// Lists every move from `heap`. Each heap that a move leaves must be smaller than `heap`.
    fn list_moves(&mut self, heap: usize, moves: &mut Moves<L>);

    /// The value of the next heap, if the rule has a faster way to it than listing the moves.
    #[doc(hidden)]
    #[inline(always)]
    fn value_without_listing(&mut self, _smaller: SmallerHeaps) -> Option<u32> {
        None
    }
}

/// The values of all smaller heaps. It is not exported, so only a table can ask a rule for a value.
pub struct SmallerHeaps<'a>(pub(super) &'a [u32]);

impl<L, F: FnMut(usize, &mut Moves<L>)> Rule<L> for F {
    #[inline(always)]
    fn list_moves(&mut self, heap: usize, moves: &mut Moves<L>) {
        self(heap, moves);
    }
}

/// Grundy's game: split a heap into two unequal, non-empty heaps. Heap n has about n / 2 moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GrundysGame;

impl GrundysGame {
    /// This is the octal game 4.0 without its equal splits.
    pub(crate) fn take_and_break(self) -> TakeAndBreak {
        TakeAndBreak { takes: vec![Take::of_digit(0, 4)], unequal: true }
    }
}

impl Rule for GrundysGame {
    fn list_moves(&mut self, heap: usize, moves: &mut Moves) {
        for left in 1..(heap + 1) / 2 {
            moves.split([left, heap - left]);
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
