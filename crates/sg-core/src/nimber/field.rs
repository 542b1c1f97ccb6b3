//! The nimbers below 2^64 as a field.

use super::product::multiply;
use super::Nimber;
use std::iter::Product;
use std::ops::{Div, DivAssign, Mul, MulAssign};

/// The prime factors of 2^64 - 1, which is the number of nimbers other than 0. None is repeated.
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

impl Nimber {
    /// The value of a heap of one counter, and the identity of the nim product.
    pub const ONE: Nimber = Nimber(1);

    /// The nim product of `exponent` copies, in at most 128 products. 0 to the power 0 is 1.
    ///
    /// ```
    /// # use sg_core::Nimber;
    /// assert_eq!(Nimber(8).pow(4), Nimber(10));
    /// ```
    pub fn pow(self, mut exponent: u64) -> Nimber {
        let (mut power, mut square) = (Nimber::ONE, self);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= square;
            }
            (square, exponent) = (square * square, exponent / 2);
        }
        power
    }

    /// The nimber whose product with this one is 1; `None` for 0. It takes 12 products.
    ///
    /// ```
    /// # use sg_core::Nimber;
    /// assert_eq!(Nimber(2).inverse(), Some(Nimber(3)));
    /// assert_eq!(Nimber(14994) / Nimber(5926), Nimber(3141));
    /// ```
    pub fn inverse(self) -> Option<Nimber> {
        // A nimber times its conjugate has half the width, so six such steps reach 1.
        let (mut rest, mut inverse) = (self, Nimber::ONE);
        for half in [32, 16, 8, 4, 2, 1] {
            let conjugate = Nimber(rest.0 ^ rest.0 >> half);
            (rest, inverse) = (rest * conjugate, inverse * conjugate);
        }
        self.is_win().then_some(inverse)
    }

    /// The square root. Every nimber has exactly one. It takes 63 products.
    ///
    /// ```
    /// # use sg_core::Nimber;
    /// assert_eq!(Nimber(7).sqrt(), Nimber(5));
    /// ```
    pub fn sqrt(self) -> Nimber {
        // Squaring 64 times gives the nimber back.
        (0..63).fold(self, |root, _| root * root)
    }

    /// The least x with `base.pow(x) == self`; `None` if there is none.
    ///
    /// It takes up to about 7,000 products, by the Pohlig-Hellman method. Verified by `cf-1310f`.
    ///
    /// ```
    /// # use sg_core::Nimber;
    /// assert_eq!(Nimber(10).log(Nimber(8)), Some(4));
    /// assert_eq!(Nimber(2).log(Nimber(8)), None);
    /// ```
    pub fn log(self, base: Nimber) -> Option<u64> {
        if self == Nimber::ONE {
            return Some(0);
        } else if self == Nimber::ZERO || base == Nimber::ZERO {
            return (self == base).then_some(1);
        }
        // The logarithm is `known` modulo `order`, the product of the primes handled so far that
        // divide the order of `base`. Each prime finds how many times `order` to add.
        let (mut known, mut order) = (0, 1);
        for prime in PRIMES {
            let [base, power] = [base, self].map(|nimber| nimber.pow(u64::MAX / prime));
            known += order * small_log(power / base.pow(known), base.pow(order), prime)?;
            order *= if base == Nimber::ONE { 1 } else { prime };
        }
        Some(known)
    }
}

/// The least x with `base.pow(x) == power`, where `base.pow(prime)` is 1. Baby-step giant-step.
fn small_log(power: Nimber, base: Nimber, prime: u64) -> Option<u64> {
    let stride = 1 << ((64 - prime.leading_zeros()) / 2);
    let (mut baby_steps, mut next) = (Vec::new(), Nimber::ONE);
    for exponent in 0..stride {
        baby_steps.push((next, exponent));
        next *= base;
    }
    baby_steps.sort_unstable();
    let (giant_step, mut rest) = (next.inverse()?, power);
    for strides in 0..=prime / stride {
        let at = baby_steps.partition_point(|&(value, _)| value < rest);
        match baby_steps.get(at) {
            Some(&(value, exponent)) if value == rest => return Some(strides * stride + exponent),
            _ => rest *= giant_step,
        }
    }
    None
}

impl Mul for Nimber {
    type Output = Nimber;

    #[inline]
    fn mul(self, other: Nimber) -> Nimber {
        Nimber(multiply(self.0, other.0))
    }
}

impl MulAssign for Nimber {
    #[inline]
    fn mul_assign(&mut self, other: Nimber) {
        *self = *self * other;
    }
}

impl Div for Nimber {
    type Output = Nimber;

    /// # Panics
    /// If `divisor` is 0.
    fn div(self, divisor: Nimber) -> Nimber {
        Nimber(multiply(self.0, divisor.inverse().expect("division by the nimber 0").0))
    }
}

impl DivAssign for Nimber {
    fn div_assign(&mut self, divisor: Nimber) {
        *self = *self / divisor;
    }
}

impl Product for Nimber {
    fn product<I: Iterator<Item = Nimber>>(values: I) -> Nimber {
        values.fold(Nimber::ONE, Nimber::mul)
    }
}
