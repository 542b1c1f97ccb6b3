//! The Walsh-Hadamard transform, which turns sums of games into products of numbers.

use super::modular::Modulus;
use super::power_mod;

/// How many sequences of heaps have each value, modulo `modulus`, where `histogram[v]` heaps have
/// the value v. Entry 0 counts the losing ones, and the length is the next power of two.
///
/// `polynomial` says which sequences are counted: the term x^k stands for those of k heaps. So
/// [`power_mod`] gives exactly k heaps, and [`power_sum_mod`](super::power_sum_mod) 1 to k. It is
/// called once at each point of the transform, with a number below the modulus.
///
/// The rest takes O(V log V) steps for a histogram of length V. Verified by `abc-212h`.
///
/// ```
/// use sg_core::counting::{count_by_value, histogram, power_sum_mod};
/// use sg_core::Nimber;
///
/// // One or two heaps, each of size 1 or 2.
/// let heaps = histogram([1, 2].map(Nimber));
/// assert_eq!(count_by_value(&heaps, 101, |x| power_sum_mod(x, 2, 101)), [2, 1, 1, 2]);
/// ```
///
/// # Panics
/// If `modulus` is even. [`losing_tuples`](super::losing_tuples) takes any modulus.
#[track_caller]
pub fn count_by_value(
    histogram: &[u128],
    modulus: u64,
    mut polynomial: impl FnMut(u64) -> u64,
) -> Vec<u64> {
    assert!(modulus % 2 == 1, "the modulus must be odd, not {}", modulus);
    let reduced = histogram.iter().map(|count| (count % u128::from(modulus)) as u64);
    let mut counts: Vec<u64> = reduced.collect();
    counts.resize(histogram.len().next_power_of_two(), 0);
    walsh_hadamard(&mut counts, modulus);
    counts.iter_mut().for_each(|point| *point = polynomial(*point));
    inverse_walsh_hadamard(&mut counts, modulus);
    counts
}

/// Replaces `counts` by their Walsh-Hadamard transform modulo `modulus`, in O(V log V) steps.
///
/// Multiplying two transforms point by point gives the transform of the XOR convolution.
///
/// ```
/// use sg_core::counting::{inverse_walsh_hadamard, walsh_hadamard};
///
/// // One heap of size 1 or 2, and one of size 2 or 3.
/// let (mut first, mut second) = ([0, 1, 1, 0], [0, 0, 1, 1]);
/// walsh_hadamard(&mut first, 101);
/// walsh_hadamard(&mut second, 101);
/// let mut both: Vec<u64> = first.iter().zip(second).map(|(a, b)| a * b).collect();
/// inverse_walsh_hadamard(&mut both, 101);
/// assert_eq!(both, [1, 1, 1, 1]);
/// ```
///
/// # Panics
/// If the length is not a power of two, or `modulus` is 0.
#[track_caller]
pub fn walsh_hadamard(counts: &mut [u64], modulus: u64) {
    let ring = Modulus::new(modulus);
    counts.iter_mut().for_each(|count| *count %= modulus);
    butterflies(counts, |a, b| (ring.plus(a, b), ring.minus(a, b)));
}

/// Undoes [`walsh_hadamard`], at the same cost.
///
/// # Panics
/// If the length is not a power of two, or `modulus` is even.
#[track_caller]
pub fn inverse_walsh_hadamard(points: &mut [u64], modulus: u64) {
    assert!(modulus % 2 == 1, "the modulus must be odd, not {}", modulus);
    walsh_hadamard(points, modulus);
    let one_half = modulus / 2 + 1;
    let scale = power_mod(one_half, points.len().trailing_zeros().into(), modulus);
    points.iter_mut().for_each(|point| *point = Modulus(modulus).times(*point, scale));
}

/// For each bit in turn, replaces every two entries whose indices differ only in that bit.
#[track_caller]
pub(crate) fn butterflies<T: Copy>(entries: &mut [T], sum_and_difference: impl Fn(T, T) -> (T, T)) {
    let length = entries.len();
    assert!(length.is_power_of_two(), "the length must be a power of two, not {}", length);
    for half in (0..length.trailing_zeros()).map(|bit| 1 << bit) {
        for block in entries.chunks_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = sum_and_difference(*a, *b);
            }
        }
    }
}
