//! The kernels for any processor. [`Kernel`](super::Kernel) says what each one does.

use super::{Parts, Strip, Tier, BLOCK, PROBES_PER_ROUND, TIER_RANKS};
use crate::engine::Value;

pub(super) fn find_pair(parts: &[Value], partners: &[Value], wanted: Value) -> Option<usize> {
    const RUN: usize = 32;
    // A run is compared without branches, which lets the compiler use what vectors there are.
    let lacks = |&(parts, partners): &(&[Value], &[Value])| {
        (0..RUN).fold(true, |lacks, i| lacks & (parts[i] ^ partners[RUN - 1 - i] != wanted))
    };
    let runs = parts.chunks_exact(RUN).zip(partners.rchunks_exact(RUN));
    let passed = RUN * runs.take_while(lacks).count();
    (passed..parts.len()).find(|&i| parts[i] ^ partners[partners.len() - 1 - i] == wanted)
}

pub(super) fn mark_ranks(page: &[u8], index: usize, parts: &Parts, least: u8, reached: &mut Tier) {
    for part in parts.list() {
        let rank = part.rank as u8 ^ least;
        let partners = &page[index - part.offset.unsigned_abs()..][..BLOCK];
        for (reached, &partner) in reached.iter_mut().zip(partners) {
            let bit = partner ^ rank;
            *reached |= u32::from(usize::from(bit) < TIER_RANKS) << (usize::from(bit) % TIER_RANKS);
        }
    }
}

pub(super) fn apply_probes(unwitnessed: &mut Strip, bytes: &[u8], probes: &[u32]) {
    for round in probes.chunks(PROBES_PER_ROUND) {
        let before = *unwitnessed;
        round.iter().for_each(|&probe| unwitnessed.remove(&Strip::read(&bytes[probe as usize..])));
        if *unwitnessed == before || unwitnessed.is_empty() {
            return;
        }
    }
}

pub(super) fn pack(bytes: &[u8], bits: &mut [u64]) {
    for (word, bytes) in bits.iter_mut().zip(bytes.chunks_exact(64)) {
        *word = bytes.rchunks_exact(8).fold(0, |word, eight| {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(eight);
            // The product adds a shifted copy for each byte, and those put the eight top bits side
            // by side in its top byte.
            let tops = u64::from_le_bytes(bytes) & 0x8080_8080_8080_8080;
            (word << 8) | (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56)
        });
    }
}
