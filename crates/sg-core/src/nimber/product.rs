//! The nim product of 64-bit numbers.
//!
//! The nimbers below F = 2^(2^k) form a field, and F ⊗ F = F ⊕ F/2. So Karatsuba's method turns one
//! product into three of half the width, and 16-bit products are read from tables of logarithms.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};
use std::sync::Once;

/// Its powers are all the 16-bit nimbers but 0.
const GENERATOR: u64 = 258;
const ORDER: usize = 65_535;

// Atomics are the safe way to fill a static late in Rust 1.63. Relaxed ones are plain loads.
#[allow(clippy::declare_interior_mutable_const)]
const UNSET: AtomicU16 = AtomicU16::new(0);
static POWER: [AtomicU16; ORDER + 3] = [UNSET; ORDER + 3];
static LOG: [AtomicU16; ORDER + 1] = [UNSET; ORDER + 1];
static FILLED: Once = Once::new();

/// The nim product, in about 30 table look-ups. The first call fills 256 KiB of tables.
#[inline]
pub fn multiply(a: u64, b: u64) -> u64 {
    FILLED.call_once(fill_tables);
    let top_bit = log(1 << 15);
    let times_32 = |a: u64, b: u64| {
        let (a1, a0, b1, b0) = ((a >> 16) as u16, a as u16, (b >> 16) as u16, b as u16);
        let low = times_16(a0, b0, 0);
        (times_16(a0 ^ a1, b0 ^ b1, 0) ^ low) << 16 | (low ^ times_16(a1, b1, top_bit))
    };
    let (low, high) = (times_32(a, b), times_32(a >> 32, b >> 32));
    // `high` times 2^31, which is 2^16 ⊗ 2^15.
    let (h1, h0) = ((high >> 16) as u16, high as u16);
    let carry = times_16(h1 ^ h0, 1 << 15, 0) << 16 | times_16(h1, 1 << 15, top_bit);
    (times_32(a ^ a >> 32, b ^ b >> 32) ^ low) << 32 | (low ^ carry)
}

#[inline(always)]
fn log(a: u16) -> usize {
    LOG[a as usize].load(Relaxed).into()
}

/// a ⊗ b ⊗ the generator to the power `shift`.
#[inline(always)]
fn times_16(a: u16, b: u16, shift: usize) -> u64 {
    if a == 0 || b == 0 {
        return 0;
    }
    // 2^16 is 1 modulo the order.
    let sum = log(a) + log(b) + shift;
    POWER[(sum & ORDER) + (sum >> 16)].load(Relaxed).into()
}

fn fill_tables() {
    // Multiplying by a constant is linear, so each byte can be multiplied on its own.
    let mut by_byte = [[0; 256]; 2];
    for (table, shift) in by_byte.iter_mut().zip([0, 8]) {
        for (entry, byte) in table.iter_mut().zip(0..) {
            *entry = without_tables(byte << shift, GENERATOR, 8) as usize;
        }
    }
    let mut power = 1;
    for (exponent, entry) in POWER.iter().enumerate() {
        entry.store(power as u16, Relaxed);
        LOG[power].store((exponent % ORDER) as u16, Relaxed);
        power = by_byte[0][power & 255] ^ by_byte[1][power >> 8];
    }
}

/// The product of two nimbers of `2 * half` bits.
fn without_tables(a: u64, b: u64, half: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let times = |a, b| without_tables(a, b, half / 2);
    let (a1, a0, b1, b0) = (a >> half, a % (1 << half), b >> half, b % (1 << half));
    let low = times(a0, b0);
    (times(a0 ^ a1, b0 ^ b1) ^ low) << half | (low ^ times(times(a1, b1), 1 << (half - 1)))
}
