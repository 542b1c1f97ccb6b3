use crate::panics::assert_panics;
use crate::{seeded, tuples};
use proptest::prelude::*;
use sg_core::classic::moore;
use sg_core::counting::{count_by_value, histogram, losing_tuples, power_mod, power_sum_mod};
use sg_core::counting::{inverse_walsh_hadamard, winning_tuples, FixedTotal, XorBasis};
use sg_core::Nimber;

/// How many tuples have each value, by adding one heap at a time.
fn by_convolution(counts: &[u128], k: u64, modulus: u64) -> [u64; 16] {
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
    ways.map(|count| count as u64)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_modulus_works(
        counts in prop::collection::vec(prop_oneof![0..5u128, any::<u128>()], 0..=16),
        k in 0..20u64,
        modulus in prop_oneof![1..20u64, 1..=u64::MAX, Just(1 << 63), Just(u64::MAX)],
    ) {
        prop_assert_eq!(losing_tuples(&counts, k, modulus), by_convolution(&counts, k, modulus)[0]);
        let winning: u128 = by_convolution(&counts, k, modulus)[1..].iter().map(|&ways| u128::from(ways)).sum();
        prop_assert_eq!(u128::from(winning_tuples(&counts, k, modulus)), winning % u128::from(modulus));
    }

    #[test]
    fn every_value_is_counted(
        counts in prop::collection::vec(prop_oneof![0..5u128, any::<u128>()], 0..=16),
        k in 0..12u64,
        modulus in prop_oneof![1..20u64, 1..=u64::MAX, Just(u64::MAX)].prop_map(|any| any | 1),
    ) {
        let size = counts.len().next_power_of_two();
        let exactly = count_by_value(&counts, modulus, |x| power_mod(x, k, modulus));
        prop_assert_eq!(&exactly[..], &by_convolution(&counts, k, modulus)[..size]);
        let each: Vec<_> = (1..=k).map(|heaps| by_convolution(&counts, heaps, modulus)).collect();
        let total = |value: usize| each.iter().map(|ways| u128::from(ways[value])).sum::<u128>();
        let up_to: Vec<_> = (0..size).map(|value| (total(value) % u128::from(modulus)) as u64).collect();
        prop_assert_eq!(count_by_value(&counts, modulus, |x| power_sum_mod(x, k, modulus)), up_to);
    }

    /// The binomial coefficients of a small modulus skip its primes; those of a large prime do not.
    #[test]
    fn totals_work_with_any_modulus(heaps in 0..20u64, free in 0..4u64, total in 0..20u64, modulus in 1..400u64) {
        let positions = FixedTotal::new(heaps, total).with_free_heaps(free);
        prop_assert_eq!(positions.count_losing(modulus), positions.count_losing((1 << 61) - 1) % modulus);
    }

    #[test]
    fn a_basis_knows_every_subset(heaps in prop::collection::vec(0..32u64, 0..8), shift in 0..60u32) {
        let heaps: Vec<u64> = heaps.iter().map(|heap| heap << shift).collect();
        let (mut basis, mut sums) = (XorBasis::new(), vec![0]);
        for &heap in &heaps {
            prop_assert_eq!(basis.insert(heap), !sums.contains(&heap));
            sums = sums.iter().flat_map(|&sum| [sum, sum ^ heap]).collect();
        }
        prop_assert_eq!(Some(&basis.largest().0), sums.iter().max());
        prop_assert_eq!(basis.count_subsets(0, 1000) << basis.rank(), sums.len() as u64);
        for value in (0..32u64).map(|value| value << shift) {
            let count = sums.iter().filter(|&&sum| sum == value).count() as u64;
            prop_assert_eq!(basis.count_subsets(value, 7), count % 7);
            let sum = basis.subset(value).map(|subset| subset.iter().fold(0, |sum, &at| sum ^ heaps[at]));
            prop_assert_eq!(sum, (count > 0).then_some(value));
        }
    }
}

#[test]
fn a_basis_reaches_rank_64() {
    let basis: XorBasis = (0..64).map(|bit| u64::MAX >> bit).chain([5]).collect();
    assert_eq!((basis.rank(), basis.largest()), (64, Nimber(u64::MAX)));
    assert_eq!(basis.subset(2), Some(vec![62, 63]));
}

#[test]
fn totals_agree_with_listing_the_positions() {
    for (length, k) in (0..=5).flat_map(|length| [1, 2, 3].map(|k| (length, k))) {
        for heaps in 0..=length {
            let mut listed = [[0; 2]; 8];
            for sizes in tuples(length, 8).filter(|sizes| sizes.iter().sum::<u64>() < 8) {
                let wins = moore::is_win(&sizes[..heaps as usize], k);
                listed[sizes.iter().sum::<u64>() as usize][usize::from(wins)] += 1;
            }
            for (total, listed) in (0..).zip(listed) {
                let positions = FixedTotal::new(heaps.into(), total).with_heaps_per_move(k);
                let positions = positions.with_free_heaps((length - heaps).into());
                for modulus in [1, 2, 12, 97, u64::MAX] {
                    let counted =
                        [positions.count_losing(modulus), positions.count_winning(modulus)];
                    assert_eq!(counted, listed.map(|count| count % modulus), "{:?}", positions);
                }
            }
        }
    }
}

#[test]
fn either_the_total_or_the_number_of_heaps_may_be_huge() {
    // Each 1 of half the total is in two of the three heaps.
    assert_eq!(FixedTotal::new(3, 0b1011 << 60).count_losing(1000), 27);
    // Two heaps hold one counter each.
    assert_eq!(FixedTotal::new(1 << 32, 2).count_losing(u64::MAX), (1 << 31) * ((1 << 32) - 1));
    // One heap holds both.
    assert_eq!(FixedTotal::new(1 << 32, 2).count_winning(u64::MAX), 1 << 32);
    // The counter is on a heap that is not free.
    assert_eq!(FixedTotal::new(u64::MAX, 1).with_free_heaps(u64::MAX).count_winning(1000), 615);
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
    for (k, modulus) in (0..=5).flat_map(|k| [1, 2, 12, 97, u64::MAX].map(|modulus| (k, modulus))) {
        let winning = tuples(k, 6).filter(|heaps| !loses(heaps)).count() as u64;
        assert_eq!(winning_tuples(&histogram(values), k.into(), modulus), winning % modulus);
    }
}

/// With one heap of each value below 4, the last heap is forced: 4^(k - 1), and 4^3 = 1 modulo 9.
#[test]
fn k_may_be_huge() {
    assert_eq!(losing_tuples(&[1; 4], u64::MAX, 9), 4 * 4 % 9);
}

#[test]
fn misuse_is_reported_at_the_callers_line() {
    assert_panics("must be odd, not 10", || count_by_value(&[1, 1], 10, |x| x));
    assert_panics("a power of two, not 3", || inverse_walsh_hadamard(&mut [0; 3], 7));
    assert_panics("the value 2147483648 is too large", || histogram([Nimber(1 << 31)]));
    assert_panics("must be positive", || losing_tuples(&[1], 1, 0));
    assert_panics("must be positive", || winning_tuples(&[1], 1, 0));
    assert_panics("must be positive", || FixedTotal::new(1, 1).count_winning(0));
    assert_panics("must be positive", || FixedTotal::new(1, 1).count_losing(0));
    assert_panics("must be positive", || XorBasis::new().count_subsets(0, 0));
    assert_panics("the negative size -1", || XorBasis::new().insert(-1));
}
