//! The kernels for AVX2. [`Kernel`](super::Kernel) says what each one does.
//!
//! Memory is touched only through slices, so all that any function here requires is AVX2 itself.

// Compilers disagree on which of these blocks they need.
#![allow(unused_unsafe)]

use super::portable;
use crate::engine::Value;
use std::arch::x86_64::*;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Avx2(());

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

    pub(super) fn pack(self, bytes: &[u8], bits: &mut [u64]) {
        // SAFETY: `self` proves AVX2.
        unsafe { pack(bytes, bits) }
    }
}

/// The integer types: any bits are valid, and none is padding.
trait Lane: Copy {}
impl Lane for u8 {}
impl Lane for u16 {}

/// The first 32 bytes of `lanes`. It panics if there are fewer.
#[inline(always)]
fn load<T: Lane>(lanes: &[T]) -> __m256i {
    let lanes = &lanes[..32 / std::mem::size_of::<T>()];
    // SAFETY: `lanes` is 32 initialised bytes, and the read needs no alignment.
    unsafe { lanes.as_ptr().cast::<__m256i>().read_unaligned() }
}

#[target_feature(enable = "avx2")]
unsafe fn find_pair(parts: &[Value], partners: &[Value], wanted: Value) -> Option<usize> {
    const REVERSE: [u8; 32] = [
        14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1, //
        14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1,
    ];
    let mut passed = 0;
    // SAFETY: the caller vouches for AVX2.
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
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn top_bits(low: __m256i, high: __m256i) -> u32 {
    // SAFETY: the caller vouches for AVX2.
    unsafe {
        let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(low, high));
        _mm256_movemask_epi8(bytes) as u32
    }
}

#[target_feature(enable = "avx2")]
unsafe fn pack(bytes: &[u8], bits: &mut [u64]) {
    for (word, bytes) in bits.iter_mut().zip(bytes.chunks_exact(64)) {
        // SAFETY: the caller vouches for AVX2.
        let (low, high) = unsafe {
            (_mm256_movemask_epi8(load(bytes)), _mm256_movemask_epi8(load(&bytes[32..])))
        };
        *word = u64::from(low as u32) | (u64::from(high as u32) << 32);
    }
}
