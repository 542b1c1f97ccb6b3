//! The kernels for AVX2. [`Kernel`](super::Kernel) says what each one does.
//!
//! Every function checks its own bounds, so all that it requires of its caller is AVX2 itself.

// Compilers disagree on which of these blocks they need.
#![allow(unused_unsafe)]

use super::{portable, Parts, Strip, Tier, BLOCK, PROBES_PER_ROUND, STRIP};
use crate::engine::Value;
use std::arch::x86_64::*;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    pub(super) fn find_pair(
        self,
        parts: &[Value],
        partners: &[Value],
        wanted: Value,
    ) -> Option<usize> {
        // SAFETY: `self` proves AVX2.
        unsafe { find_pair(parts, partners, wanted) }
    }

    pub(super) fn mark_ranks(
        self,
        page: &[u8],
        index: usize,
        parts: &Parts,
        least: u8,
        reached: &mut Tier,
    ) {
        // SAFETY: `self` proves AVX2.
        unsafe { mark_ranks(page, index, parts, least, reached) }
    }

    pub(super) fn apply_probes(self, unwitnessed: &mut Strip, bytes: &[u8], probes: &[u32]) {
        // SAFETY: `self` proves AVX2.
        unsafe { apply_probes(unwitnessed, bytes, probes) }
    }

    pub(super) fn pack(self, bytes: &[u8], bits: &mut [u64]) {
        // SAFETY: `self` proves AVX2.
        unsafe { pack(bytes, bits) }
    }
}

/// The integer types: any bits are valid, and none is padding.
trait Integer: Copy {}
impl Integer for u8 {}
impl Integer for u16 {}
impl Integer for u32 {}
impl Integer for u64 {}

/// The first 32 bytes of `lanes`. It panics if there are fewer.
#[inline(always)]
fn load<T: Integer>(lanes: &[T]) -> __m256i {
    let lanes = &lanes[..32 / std::mem::size_of::<T>()];
    // SAFETY: `lanes` is 32 initialised bytes, and the read needs no alignment.
    unsafe { lanes.as_ptr().cast::<__m256i>().read_unaligned() }
}

/// Overwrites the first 32 bytes of `lanes`. It panics if there are fewer.
#[inline(always)]
fn store<T: Integer>(lanes: &mut [T], vector: __m256i) {
    let lanes = &mut lanes[..32 / std::mem::size_of::<T>()];
    // SAFETY: `lanes` is 32 bytes that may hold any bits, and the write needs no alignment.
    unsafe { lanes.as_mut_ptr().cast::<__m256i>().write_unaligned(vector) }
}

/// Compares 64 splits in each pass.
///
/// ```text
/// for each 64 parts:
///     equal = (parts ^ the next 64 partners from the end, reversed) == wanted
///     if any lane is equal: return the first
/// try the last few with the portable loop
/// ```
#[target_feature(enable = "avx2")]
unsafe fn find_pair(parts: &[Value], partners: &[Value], wanted: Value) -> Option<usize> {
    const REVERSE: [u8; 32] = [
        14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1, //
        14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1,
    ];
    let mut passed = 0;
    // SAFETY: the caller guarantees AVX2.
    unsafe {
        let target = _mm256_set1_epi16(wanted as i16);
        for (parts, partners) in parts.chunks_exact(64).zip(partners.rchunks_exact(64)) {
            let mut equal = [_mm256_setzero_si256(); 4];
            for (i, equal) in equal.iter_mut().enumerate() {
                let partners = _mm256_shuffle_epi8(load(&partners[48 - 16 * i..]), load(&REVERSE));
                let partners = _mm256_permute4x64_epi64::<0b01_00_11_10>(partners);
                let sums = _mm256_xor_si256(load(&parts[16 * i..]), partners);
                *equal = _mm256_cmpeq_epi16(sums, target);
            }
            let [a, b, c, d] = equal;
            let any = _mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d));
            if _mm256_movemask_epi8(any) != 0 {
                let bits = u64::from(top_bits(a, b)) | (u64::from(top_bits(c, d)) << 32);
                return Some(passed + bits.trailing_zeros() as usize);
            }
            passed += 64;
        }
    }
    let rest = portable::find_pair(&parts[passed..], &partners[..partners.len() - passed], wanted);
    rest.map(|index| passed + index)
}

/// The top bit of each 16-bit lane of `low`, then of `high`.
///
/// ```text
/// narrow each lane to a byte; this alternates between `low` and `high` every 8 lanes
/// swap the middle quarters back, and gather the top bit of each byte
/// ```
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn top_bits(low: __m256i, high: __m256i) -> u32 {
    // SAFETY: the caller guarantees AVX2.
    unsafe {
        let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(low, high));
        _mm256_movemask_epi8(bytes) as u32
    }
}

/// Marks one tier for 32 heaps, with a byte for each heap in each of four vectors.
///
/// ```text
/// for each part:
///     ranks = the 32 bytes at page[index - part] ^ rank(part) ^ least
///     for p in 0..4: planes[p] |= 1 << (ranks - 8p) where that is in 0..8, by a byte shuffle
/// reached[i] |= byte i of the four planes, joined into a u32
/// ```
#[target_feature(enable = "avx2")]
unsafe fn mark_ranks(page: &[u8], index: usize, parts: &Parts, least: u8, reached: &mut Tier) {
    const BITS: i64 = i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
    assert!(parts.largest() <= index && page[index..].len() >= BLOCK);
    // SAFETY: the caller guarantees AVX2. Each read is of BLOCK bytes, from at most
    // `parts.largest()` before `index`, which the assertion puts within `page`.
    unsafe {
        let origin = page.as_ptr().add(index);
        // A shuffle looks up 16 ranks, so two of them turn those into one-hot bytes.
        let one_hot = [_mm256_set_epi64x(0, BITS, 0, BITS), _mm256_set_epi64x(BITS, 0, BITS, 0)];
        let halves = [_mm256_set1_epi8(least as i8), _mm256_set1_epi8(least as i8 + 16)];
        // Plane p holds ranks 8p to 8p + 7, a byte for each heap.
        let mut planes = [_mm256_setzero_si256(); 4];
        for part in parts.list() {
            let partners = origin.offset(part.offset).cast::<__m256i>().read_unaligned();
            let ranks = _mm256_xor_si256(partners, _mm256_set1_epi32(part.rank as i32));
            for (&half, planes) in halves.iter().zip(planes.chunks_exact_mut(2)) {
                // From 16 on this sets the top bit, for which a shuffle gives zero.
                let keys = _mm256_adds_epu8(_mm256_xor_si256(ranks, half), _mm256_set1_epi8(0x70));
                planes[0] = _mm256_or_si256(planes[0], _mm256_shuffle_epi8(one_hot[0], keys));
                planes[1] = _mm256_or_si256(planes[1], _mm256_shuffle_epi8(one_hot[1], keys));
            }
        }
        for (sets, reached) in interleave(planes).iter().zip(reached.chunks_exact_mut(8)) {
            store(reached, _mm256_or_si256(load(reached), *sets));
        }
    }
}

/// Joins byte i of the four planes into 32-bit lane i of the result.
///
/// ```text
/// pair the bytes of a with b, and of c with d
/// pair those pairs, which gives lanes 0..4 and 16..20 in one vector, 4..8 and 20..24, ...
/// regroup the halves of those vectors in rising order
/// ```
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn interleave([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    // SAFETY: the caller guarantees AVX2.
    unsafe {
        let (ab, cd) = (_mm256_unpacklo_epi8(a, b), _mm256_unpacklo_epi8(c, d));
        let (from_0, from_4) = (_mm256_unpacklo_epi16(ab, cd), _mm256_unpackhi_epi16(ab, cd));
        let (ab, cd) = (_mm256_unpackhi_epi8(a, b), _mm256_unpackhi_epi8(c, d));
        let (from_8, from_12) = (_mm256_unpacklo_epi16(ab, cd), _mm256_unpackhi_epi16(ab, cd));
        // Unpacking stays within each half, so the upper halves hold the lanes from 16 on.
        [
            _mm256_permute2x128_si256::<0x20>(from_0, from_4),
            _mm256_permute2x128_si256::<0x20>(from_8, from_12),
            _mm256_permute2x128_si256::<0x31>(from_0, from_4),
            _mm256_permute2x128_si256::<0x31>(from_8, from_12),
        ]
    }
}

/// Keeps the strip in four registers.
///
/// ```text
/// for each round of 32 probes:
///     for each probe: heaps &= !(the 1024 bits at bytes[probe])
///     stop if the round removed no heap, or left none
/// ```
#[target_feature(enable = "avx2")]
unsafe fn apply_probes(Strip(unwitnessed): &mut Strip, bytes: &[u8], probes: &[u32]) {
    let mut heaps = [0, 4, 8, 12].map(|word| load(&unwitnessed[word..]));
    // SAFETY: the caller guarantees AVX2.
    unsafe {
        for round in probes.chunks(PROBES_PER_ROUND) {
            let before = heaps;
            for &probe in round {
                let strip = &bytes[probe as usize..probe as usize + STRIP / 8];
                for (i, heaps) in heaps.iter_mut().enumerate() {
                    *heaps = _mm256_andnot_si256(load(&strip[32 * i..]), *heaps);
                }
            }
            let (mut removed, mut left) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            for (&before, &after) in before.iter().zip(&heaps) {
                removed = _mm256_or_si256(removed, _mm256_xor_si256(before, after));
                left = _mm256_or_si256(left, after);
            }
            if _mm256_testz_si256(removed, removed) != 0 || _mm256_testz_si256(left, left) != 0 {
                break;
            }
        }
    }
    unwitnessed
        .chunks_exact_mut(4)
        .zip(heaps)
        .for_each(|(unwitnessed, heaps)| store(unwitnessed, heaps));
}

/// Gathers 32 top bits with each instruction.
///
/// ```text
/// bits[i] = top bits of bytes[64i..64i + 32] | top bits of the next 32 bytes << 32
/// ```
#[target_feature(enable = "avx2")]
unsafe fn pack(bytes: &[u8], bits: &mut [u64]) {
    for (word, bytes) in bits.iter_mut().zip(bytes.chunks_exact(64)) {
        // SAFETY: the caller guarantees AVX2.
        let (low, high) = unsafe {
            (_mm256_movemask_epi8(load(bytes)), _mm256_movemask_epi8(load(&bytes[32..])))
        };
        *word = u64::from(low as u32) | (u64::from(high as u32) << 32);
    }
}
