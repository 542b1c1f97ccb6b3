//! Each kernel against its definition.

use super::{Kernel, Parts, Strip, ABSENT, BLOCK, PAGE_RANKS, PROBES_PER_ROUND, STRIP, TIER_RANKS};
use crate::engine::tests::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

fn bit(bytes: &[u8], index: usize) -> bool {
    (bytes[index / 8] >> (index % 8)) & 1 == 1
}

fn members(strip: &Strip) -> Vec<usize> {
    std::iter::successors(strip.next(0), |&last| strip.next(last + 1)).collect()
}

/// Bytes with one bit in 32 set.
fn sparse_bytes(len: usize) -> impl Strategy<Value = Vec<u8>> {
    vec((0..32u32).prop_map(|bit| 1u8.checked_shl(bit).unwrap_or(0)), len)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn find_pair_gives_the_first_match(
        pairs in vec((0..64u16, 0..64u16), 0..300),
        wanted in 0..64u16,
        shift in 0..=10,
    ) {
        let (parts, mut partners): (Vec<u16>, Vec<u16>) =
            pairs.iter().map(|&(part, partner)| (part << shift, partner << shift)).unzip();
        partners.reverse();
        let expected = pairs.iter().position(|&(part, partner)| part ^ partner == wanted);
        for kernel in Kernel::all() {
            prop_assert_eq!(kernel.find_pair(&parts, &partners, wanted << shift), expected);
        }
    }

    #[test]
    fn mark_ranks_sets_the_sums_in_its_tier(
        page in vec(prop_oneof![3 => 0..ABSENT, 1 => Just(ABSENT)], 100 + BLOCK),
        list in vec((0..=100usize, 0..4 * PAGE_RANKS), 0..60),
        tier in 0..PAGE_RANKS / TIER_RANKS,
        before in any::<[u32; BLOCK]>(),
    ) {
        let mut parts = Parts::default();
        let mut expected = before;
        for &(heap, rank) in &list {
            parts.push(heap, rank).unwrap();
            for (reached, &partner) in expected.iter_mut().zip(&page[100 - heap..]) {
                let sum = usize::from(partner) ^ (rank % PAGE_RANKS);
                if partner != ABSENT && sum / TIER_RANKS == tier {
                    *reached |= 1 << (sum % TIER_RANKS);
                }
            }
        }
        for kernel in Kernel::all() {
            let mut reached = before;
            kernel.mark_ranks(&page, 100, &parts, tier * TIER_RANKS, &mut reached);
            prop_assert_eq!(reached, expected);
        }
    }

    #[test]
    fn apply_probes_removes_what_probes_show_until_a_round_removes_nothing(
        heaps in vec(any::<u8>(), STRIP / 8),
        bytes in sparse_bytes(400 + STRIP / 8),
        probes in vec(0..=400u32, 0..400),
    ) {
        let mut expected: Vec<usize> = (0..STRIP).filter(|&heap| bit(&heaps, heap)).collect();
        for round in probes.chunks(PROBES_PER_ROUND) {
            let before = expected.len();
            expected.retain(|&heap| !round.iter().any(|&at| bit(&bytes[at as usize..], heap)));
            if expected.len() == before {
                break;
            }
        }
        for kernel in Kernel::all() {
            let mut unwitnessed = Strip::read(&heaps);
            kernel.apply_probes(&mut unwitnessed, &bytes, &probes);
            prop_assert_eq!(&members(&unwitnessed), &expected);
        }
    }

    #[test]
    fn a_strip_reads_from_any_bit(bytes in sparse_bytes(10 + STRIP / 8), from in 0..80usize) {
        let expected: Vec<usize> = (0..STRIP).filter(|i| bit(&bytes, from + i)).collect();
        prop_assert_eq!(members(&Strip::read_from_bit(&bytes, from)), expected);
    }

    #[test]
    fn pack_gathers_top_bits(bytes in vec(any::<u8>(), 192)) {
        for kernel in Kernel::all() {
            let mut words = [u64::MAX; 3];
            kernel.pack(&bytes, &mut words);
            for (i, &byte) in bytes.iter().enumerate() {
                prop_assert_eq!((words[i / 64] >> (i % 64)) & 1, u64::from(byte >> 7));
            }
        }
    }
}

#[test]
fn mark_ranks_refuses_to_read_outside_its_page() {
    let mut parts = Parts::default();
    parts.push(10, 0).unwrap();
    for kernel in Kernel::all() {
        for index in [9, 43] {
            let mark = || kernel.mark_ranks(&[0; 64], index, &parts, 0, &mut [0; BLOCK]);
            assert!(std::panic::catch_unwind(mark).is_err(), "{:?} at {}", kernel, index);
        }
    }
}
