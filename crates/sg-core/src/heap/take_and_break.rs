//! The form that octal games, subtraction games and Grundy's game have in common.

/// An amount that a move may take from a heap, and what the move may then leave.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Take {
    pub(crate) amount: usize,
    pub(crate) leaves_nothing: bool,
    pub(crate) leaves_one_heap: bool,
    pub(crate) leaves_two_heaps: bool,
}

impl Take {
    /// The meaning of the digit at place `amount` of an octal code.
    pub(crate) fn of_digit(amount: usize, digit: u8) -> Take {
        Take {
            amount,
            leaves_nothing: digit & 1 != 0,
            leaves_one_heap: digit & 2 != 0,
            leaves_two_heaps: digit & 4 != 0,
        }
    }
}

/// A game whose moves take some amount from a heap, and leave at most two heaps.
#[derive(Clone, Debug)]
pub(crate) struct TakeAndBreak {
    /// In rising order of amount.
    pub(crate) takes: Vec<Take>,
    /// Whether the two heaps that a move leaves must differ.
    pub(crate) unequal: bool,
}
