use crate::{seeded, tuples};
use proptest::prelude::*;
use sg_core::counting::{histogram, losing_tuples};
use sg_core::Nimber;

/// Adds one heap at a time.
fn by_convolution(counts: &[u128], k: u64, modulus: u64) -> u64 {
    let modulus = u128::from(modulus);
    let mut ways = [0; 16];
    ways[0] = 1 % modulus;
    for _ in 0..k {
        let term =
            |sum: usize, value: usize| ways[sum ^ value] * (counts[value] % modulus) % modulus;
        ways = std::array::from_fn(|sum| {
            (0..counts.len()).map(|value| term(sum, value)).sum::<u128>() % modulus
        });
    }
    ways[0] as u64
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_modulus_works(
        counts in prop::collection::vec(prop_oneof![0..5u128, any::<u128>()], 0..=16),
        k in 0..20u64,
        modulus in prop_oneof![1..20u64, 1..=u64::MAX, Just(1 << 63), Just(u64::MAX)],
    ) {
        prop_assert_eq!(losing_tuples(&counts, k, modulus), by_convolution(&counts, k, modulus));
    }
}

#[test]
fn counts_agree_with_listing_the_tuples() {
    let values = [0, 1, 1, 5, 2, 7].map(Nimber);
    assert_eq!(histogram(values), [1, 2, 1, 0, 0, 1, 0, 1]);
    let loses = |heaps: &Vec<u64>| {
        !heaps.iter().map(|&heap| values[heap as usize]).sum::<Nimber>().is_win()
    };
    assert_eq!(
        losing_tuples(&histogram(values), 5, 1 << 40),
        tuples(5, 6).filter(loses).count() as u64
    );
}

/// With one heap of each value below 4, the last heap is forced: 4^(k - 1), and 4^3 = 1 modulo 9.
#[test]
fn k_may_be_huge() {
    assert_eq!(losing_tuples(&[1; 4], u64::MAX, 9), 4 * 4 % 9);
}

#[test]
#[should_panic(expected = "too large for a histogram")]
fn a_huge_value_is_refused() {
    histogram([Nimber(1 << 31)]);
}

#[test]
#[should_panic(expected = "must be positive")]
fn modulus_zero_is_refused() {
    losing_tuples(&[1], 1, 0);
}
