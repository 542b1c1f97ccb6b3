//! The losing and the winning tuples of k heaps, with any modulus.

use super::modular::{power_mod, Modulus};
use super::transform::butterflies;
use crate::Nimber;

/// How often each value occurs, indexed by value. Linear time, and 16 bytes for every number up to
/// the largest value.
///
/// # Panics
/// If a value is 2^31 or more.
#[track_caller]
pub fn histogram(values: impl IntoIterator<Item = Nimber>) -> Vec<u128> {
    let mut counts = Vec::new();
    for Nimber(value) in values {
        assert!(value < 1 << 31, "the value {} is too large for a histogram", value);
        counts.resize(counts.len().max(value as usize + 1), 0);
        counts[value as usize] += 1;
    }
    counts
}

/// How many ordered `k`-tuples of heaps have the sum 0, modulo `modulus`, where `histogram[v]`
/// heaps have the value v. The modulus may be even or composite.
///
/// It takes O(V log V + V log k) steps for a histogram of length V, by the Walsh-Hadamard transform.
///
/// # Panics
/// If `modulus` is 0.
#[track_caller]
pub fn losing_tuples(histogram: &[u128], k: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus must be positive");
    // The inverse transform divides by `size`, which is exact modulo `size * modulus`.
    let size = histogram.len().next_power_of_two();
    let ring = Ring(size as u128 * u128::from(modulus));
    let mut spectrum: Vec<u128> = histogram.iter().map(|count| count % ring.0).collect();
    spectrum.resize(size, 0);
    butterflies(&mut spectrum, |a, b| (ring.add(a, b), ring.add(a, ring.0 - b)));
    let total = spectrum.iter().fold(0, |total, &term| ring.add(total, ring.power(term, k)));
    (total / size as u128) as u64
}

/// How many ordered `k`-tuples of heaps have a sum other than 0, modulo `modulus`. These are the
/// tuples that [`losing_tuples`] does not count, and the arguments and the cost are the same.
///
/// ```
/// // Of the nine pairs of heaps with the values 0, 1 and 1, four win.
/// assert_eq!(sg_core::counting::winning_tuples(&[1, 2], 2, 1000), 4);
/// ```
///
/// # Panics
/// If `modulus` is 0.
#[track_caller]
pub fn winning_tuples(histogram: &[u128], k: u64, modulus: u64) -> u64 {
    let ring = Modulus::new(modulus);
    let counts = histogram.iter().map(|count| (count % u128::from(modulus)) as u64);
    let heaps = counts.fold(0, |heaps, count| ring.plus(heaps, count));
    ring.minus(power_mod(heaps, k, modulus), losing_tuples(histogram, k, modulus))
}

/// Arithmetic modulo a number below 2^127.
struct Ring(u128);

impl Ring {
    fn add(&self, a: u128, b: u128) -> u128 {
        (a + b).checked_sub(self.0).unwrap_or(a + b)
    }

    fn times(&self, a: u128, b: u128) -> u128 {
        match a.checked_mul(b) {
            Some(product) => product % self.0,
            None => self.add(self.times(self.add(a, a), b / 2), a * (b % 2)),
        }
    }

    fn power(&self, base: u128, exponent: u64) -> u128 {
        (0..64 - exponent.leading_zeros()).rev().fold(1, |power, bit| {
            let square = self.times(power, power);
            self.times(square, if exponent >> bit & 1 == 1 { base } else { 1 })
        })
    }
}
