//! Fractions whose denominator is a power of two.

use super::Player;
use crate::io::{Io, Print};
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

const FRACTION_BITS: u32 = 64;
const ONE: i128 = 1 << FRACTION_BITS;

/// An exact fraction whose denominator is a power of two up to 2^64, and whose integer part fits
/// in an `i64`. Arithmetic that leaves this range panics.
///
/// ```
/// use sg_core::partisan::Dyadic;
///
/// let (low, high) = (Dyadic::new(1, 4), Dyadic::new(1, 2));
/// let between = Dyadic::simplest_between(Some(low), Some(high)).unwrap();
/// assert_eq!(between.to_string(), "3/8");
/// assert_eq!(between * 8 - Dyadic::from(3), Dyadic::ZERO);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic {
    /// The value times 2^64.
    scaled: i128,
}

impl Dyadic {
    /// The value of every position in which the player to move loses.
    pub const ZERO: Dyadic = Dyadic { scaled: 0 };

    /// The fraction `numerator / denominator`.
    ///
    /// # Panics
    /// If `denominator` is not a power of two up to 2^64, or the fraction is too large.
    pub fn new(numerator: i128, denominator: i128) -> Dyadic {
        assert!(
            (1..=ONE).contains(&denominator) && denominator.count_ones() == 1,
            "the denominator must be a power of two up to 2^64"
        );
        Dyadic::checked(numerator.checked_mul(ONE >> denominator.trailing_zeros()))
    }

    /// The numerator, in lowest terms.
    pub fn numerator(self) -> i128 {
        self.scaled >> self.scaled.trailing_zeros().min(FRACTION_BITS)
    }

    /// The denominator, in lowest terms.
    pub fn denominator(self) -> i128 {
        ONE >> self.scaled.trailing_zeros().min(FRACTION_BITS)
    }

    /// Whether `mover` wins a position of this value by moving first.
    pub fn is_win(self, mover: Player) -> bool {
        match mover {
            Player::Left => self.scaled > 0,
            Player::Right => self.scaled < 0,
        }
    }

    /// The simplest number above `low` and below `high`: the integer nearest to 0 if there is one,
    /// and else the fraction with the least denominator. `None` stands for no bound.
    ///
    /// Returns `None` if no `Dyadic` lies between them. Constant time.
    pub fn simplest_between(low: Option<Dyadic>, high: Option<Dyadic>) -> Option<Dyadic> {
        let first = low.map_or(Some(i128::MIN), |low| low.scaled.checked_add(1))?;
        let last = high.map_or(Some(i128::MAX), |high| high.scaled.checked_sub(1))?;
        let scaled = if first > last {
            return None;
        } else if first <= 0 && 0 <= last {
            0
        } else {
            // The range holds a multiple of 2^bit exactly if its two bounds differ in that bit or a
            // higher one. Of those multiples, take the nearest to 0.
            let bit = (127 - (first.wrapping_sub(1) ^ last).leading_zeros()).min(FRACTION_BITS);
            (if first > 0 { ((first - 1) >> bit) + 1 } else { last >> bit }) << bit
        };
        Some(Dyadic { scaled })
    }

    fn checked(scaled: Option<i128>) -> Dyadic {
        Dyadic { scaled: scaled.expect("a dyadic number is too large") }
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Dyadic {
        Dyadic { scaled: i128::from(integer) << FRACTION_BITS }
    }
}

impl Add for Dyadic {
    type Output = Dyadic;

    fn add(self, other: Dyadic) -> Dyadic {
        Dyadic::checked(self.scaled.checked_add(other.scaled))
    }
}

impl AddAssign for Dyadic {
    fn add_assign(&mut self, other: Dyadic) {
        *self = *self + other;
    }
}

impl Sub for Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Dyadic) -> Dyadic {
        Dyadic::checked(self.scaled.checked_sub(other.scaled))
    }
}

impl Neg for Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic::checked(self.scaled.checked_neg())
    }
}

/// The value of that many copies of a position.
impl Mul<i64> for Dyadic {
    type Output = Dyadic;

    fn mul(self, copies: i64) -> Dyadic {
        Dyadic::checked(self.scaled.checked_mul(copies.into()))
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Dyadic>>(values: I) -> Dyadic {
        values.fold(Dyadic::ZERO, Dyadic::add)
    }
}

/// As in `-3/8` or `2`.
impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.denominator() {
            1 => self.numerator().to_string(),
            denominator => format!("{}/{}", self.numerator(), denominator),
        })
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Print for Dyadic {
    fn print_to(self, io: &mut Io) {
        io.print(self.to_string());
    }
}
