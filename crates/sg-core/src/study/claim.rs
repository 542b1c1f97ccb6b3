//! What a formula may claim about a position that has a Grundy value.

use crate::Nimber;
use std::convert::TryInto;
use std::ops::Add;

/// A number is a guess of the Grundy value, and a `bool` of whether the player to move wins. The
/// compiler infers `IS_NUMBER`, which is there to keep the implementations from overlapping.
pub trait Claim<const IS_NUMBER: bool> {
    /// What the guess and the truth are compared as.
    type Answer: PartialEq;
    /// The name of the function that was guessed.
    const NAME: &'static str;
    fn guessed(self) -> Self::Answer;
    fn of(value: Nimber) -> Self::Answer;
}

/// `Add` leaves out `bool`.
impl<T: TryInto<u64> + Add> Claim<true> for T {
    type Answer = Nimber;
    const NAME: &'static str = "g";

    fn guessed(self) -> Nimber {
        Nimber(self.try_into().ok().expect("the formula gave a number outside u64"))
    }

    fn of(value: Nimber) -> Nimber {
        value
    }
}

impl Claim<false> for bool {
    type Answer = bool;
    const NAME: &'static str = "is_win";

    fn guessed(self) -> bool {
        self
    }

    fn of(value: Nimber) -> bool {
        value.is_win()
    }
}
