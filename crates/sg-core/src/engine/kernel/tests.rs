//! Each kernel against its definition.

use super::{Kernel, Parts, Strip, ABSENT, BLOCK, PAGE_CODES, STRIP, TIER_CODES, VOLLEY};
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
fn thin_bytes(len: usize) -> impl Strategy<Value = Vec<u8>> {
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
    fn mark_codes_sets_the_sums_in_its_tier(
        page in vec(prop_oneof![3 => 0..ABSENT, 1 => Just(ABSENT)], 100 + BLOCK),
        list in vec((0..=100usize, 0..4 * PAGE_CODES), 0..60),
        tier in 0..PAGE_CODES / TIER_CODES,
        before in any::<[u32; BLOCK]>(),
    ) {
        let mut parts = Parts::default();
        let mut expected = before;
        for &(heap, code) in &list {
            parts.push(heap, code).unwrap();
            for (reached, &partner) in expected.iter_mut().zip(&page[100 - heap..]) {
                let sum = usize::from(partner) ^ (code % PAGE_CODES);
                if partner != ABSENT && sum / TIER_CODES == tier {
                    *reached |= 1 << (sum % TIER_CODES);
                }
            }
        }
        for kernel in Kernel::all() {
            let mut reached = before;
            kernel.mark_codes(&page, 100, &parts, tier * TIER_CODES, &mut reached);
            prop_assert_eq!(reached, expected);
        }
    }

    #[test]
    fn strike_removes_what_probes_show_until_a_volley_is_in_vain(
        heaps in vec(any::<u8>(), STRIP / 8),
        bytes in thin_bytes(400 + STRIP / 8),
        probes in vec(0..=400u32, 0..400),
    ) {
        let mut expected: Vec<usize> = (0..STRIP).filter(|&heap| bit(&heaps, heap)).collect();
        for volley in probes.chunks(VOLLEY) {
            let before = expected.len();
            expected.retain(|&heap| !volley.iter().any(|&at| bit(&bytes[at as usize..], heap)));
            if expected.len() == before {
                break;
            }
        }
        for kernel in Kernel::all() {
            let mut lacking = Strip::read(&heaps);
            kernel.strike(&mut lacking, &bytes, &probes);
            prop_assert_eq!(&members(&lacking), &expected);
        }
    }

    #[test]
    fn a_strip_reads_from_any_bit(bytes in thin_bytes(10 + STRIP / 8), from in 0..80usize) {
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
fn mark_codes_refuses_to_read_outside_its_page() {
    let mut parts = Parts::default();
    parts.push(10, 0).unwrap();
    for kernel in Kernel::all() {
        for index in [9, 43] {
            let mark = || kernel.mark_codes(&[0; 64], index, &parts, 0, &mut [0; BLOCK]);
            assert!(std::panic::catch_unwind(mark).is_err(), "{:?} at {}", kernel, index);
        }
    }
}
