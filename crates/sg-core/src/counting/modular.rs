//! Arithmetic modulo any positive `u64`.

/// The arguments of its methods must be below the modulus, except those of `times`.
#[derive(Clone, Copy)]
pub(super) struct Modulus(pub(super) u64);

impl Modulus {
    #[inline]
    #[track_caller]
    pub(super) fn new(modulus: u64) -> Modulus {
        assert!(modulus > 0, "the modulus must be positive");
        Modulus(modulus)
    }

    #[inline]
    pub(super) fn plus(self, a: u64, b: u64) -> u64 {
        self.minus(a, self.0 - b)
    }

    /// `b` may also equal the modulus.
    #[inline]
    pub(super) fn minus(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.0 } else { 0 })
    }

    #[inline]
    pub(super) fn times(self, a: u64, b: u64) -> u64 {
        if (a | b) >> 32 == 0 {
            a * b % self.0
        } else {
            (u128::from(a) * u128::from(b) % u128::from(self.0)) as u64
        }
    }

    /// The inverse of a number that is coprime to the modulus, by Euclid's extended algorithm.
    pub(super) fn inverse(self, number: u64) -> u64 {
        // Throughout, a = x * number and b = y * number.
        let (mut a, mut b, mut x, mut y) = (self.0, number, 0, 1 % self.0);
        while b > 0 {
            (a, b, x, y) = (b, a % b, y, self.minus(x, self.times(a / b, y)));
        }
        x
    }
}

/// x^n modulo `modulus`, in O(log n) steps.
///
/// # Panics
/// If `modulus` is 0.
#[inline]
#[track_caller]
pub fn power_mod(x: u64, n: u64, modulus: u64) -> u64 {
    let ring = Modulus::new(modulus);
    (0..64 - n.leading_zeros()).rev().fold(1 % modulus, |power, bit| {
        let square = ring.times(power, power);
        if n >> bit & 1 == 1 {
            ring.times(square, x)
        } else {
            square
        }
    })
}

/// x + x² + ... + x^n modulo `modulus`, in O(log n) steps. The modulus need not be prime.
///
/// # Panics
/// If `modulus` is 0.
#[inline]
#[track_caller]
pub fn power_sum_mod(x: u64, n: u64, modulus: u64) -> u64 {
    let ring = Modulus::new(modulus);
    // For the number m that the bits so far make, these are x^m and x + ... + x^m.
    let (mut power, mut sum) = (1 % modulus, 0);
    for bit in (0..64 - n.leading_zeros()).rev() {
        (power, sum) = (ring.times(power, power), ring.plus(sum, ring.times(sum, power)));
        if n >> bit & 1 == 1 {
            power = ring.times(power, x);
            sum = ring.plus(sum, power);
        }
    }
    sum
}
