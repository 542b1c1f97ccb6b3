//! The value of an impartial game.

mod field;
pub(crate) mod product;

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, BitXor, BitXorAssign};

/// A Grundy value: the size of the Nim heap that a position is equivalent to.
///
/// `+` and `^` are both the sum of games, which is XOR. `*` is the nim product. With these two the
/// nimbers below 2^64 form a field, so there are also `/`, [`pow`](Nimber::pow),
/// [`inverse`](Nimber::inverse), [`sqrt`](Nimber::sqrt) and [`log`](Nimber::log).
///
/// ```
/// use sg_core::Nimber;
///
/// let sum: Nimber = [3, 4, 5].iter().map(|&heap| Nimber(heap)).sum();
/// assert_eq!(sum, Nimber(2));
/// assert!(sum.is_win());
/// assert_eq!(sum ^ Nimber(3), Nimber(1));
/// assert_eq!(sum * Nimber(3), Nimber(1));
/// assert_eq!(Nimber::mex([0, 1, 3].map(Nimber)), Nimber(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The value of every position that the player to move loses.
    pub const ZERO: Nimber = Nimber(0);

    /// Whether the player to move wins under normal play.
    #[inline]
    pub fn is_win(self) -> bool {
        self.0 != 0
    }

    /// The least value that is not among `options`, in time and memory linear in their number.
    pub fn mex(options: impl IntoIterator<Item = Nimber>) -> Nimber {
        let options: Vec<Nimber> = options.into_iter().collect();
        Mex::default().of(options.iter().copied())
    }
}

impl Add for Nimber {
    type Output = Nimber;

    #[inline]
    #[allow(clippy::suspicious_arithmetic_impl)]
    fn add(self, other: Nimber) -> Nimber {
        Nimber(self.0 ^ other.0)
    }
}

impl AddAssign for Nimber {
    #[inline]
    fn add_assign(&mut self, other: Nimber) {
        *self = *self + other;
    }
}

impl BitXor for Nimber {
    type Output = Nimber;

    #[inline]
    fn bitxor(self, other: Nimber) -> Nimber {
        Nimber(self.0 ^ other.0)
    }
}

impl BitXorAssign for Nimber {
    #[inline]
    fn bitxor_assign(&mut self, other: Nimber) {
        self.0 ^= other.0;
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Nimber>>(values: I) -> Nimber {
        values.fold(Nimber::ZERO, Nimber::add)
    }
}

impl From<Nimber> for u64 {
    fn from(value: Nimber) -> u64 {
        value.0
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

/// Scratch space for taking many mexes without allocating for each.
#[derive(Default)]
pub(crate) struct Mex {
    seen: Vec<bool>,
}

impl Mex {
    /// The mex of k options is at most k, so larger options share one spare slot.
    #[inline]
    pub(crate) fn of(&mut self, options: impl ExactSizeIterator<Item = Nimber>) -> Nimber {
        let spare = options.len() + 1;
        self.seen.clear();
        self.seen.resize(spare + 1, false);
        let seen = &mut self.seen[..=spare];
        for option in options {
            seen[option.0.min(spare as u64) as usize] = true;
        }
        Nimber(seen.iter().take_while(|&&seen| seen).count() as u64)
    }
}
