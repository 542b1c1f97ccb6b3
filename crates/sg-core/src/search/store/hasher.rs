//! A seeded hash for small keys, several times as fast as the standard one.
//!
//! The key's integers are packed into 64-bit words. Each word is mixed into the state by a
//! multiplication with a secret number, whose 128-bit product is folded in half by XOR. So every
//! bit of a word reaches every bit of the state, in a way that depends on the seed.

use std::convert::TryInto;
use std::hash::{BuildHasher, Hasher};

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

pub(super) struct Seed {
    start: u64,
    factor: u64,
}

impl Seed {
    /// Takes the standard library's randomness.
    #[cfg(not(target_arch = "wasm64"))]
    pub fn random() -> Seed {
        Seed::from_number(std::collections::hash_map::RandomState::new().build_hasher().finish())
    }

    /// Bare WebAssembly has no randomness.
    #[cfg(target_arch = "wasm64")]
    pub fn random() -> Seed {
        Seed::from_number(0)
    }

    fn from_number(number: u64) -> Seed {
        let start = folded_product(number ^ GOLDEN_RATIO, GOLDEN_RATIO);
        // The end bits keep the factor from being small, or a multiple of a power of two.
        Seed { start, factor: folded_product(start, GOLDEN_RATIO) | 1 << 63 | 1 }
    }
}

impl BuildHasher for Seed {
    type Hasher = SeededHasher;

    #[inline]
    fn build_hasher(&self) -> SeededHasher {
        SeededHasher { state: self.start, factor: self.factor, word: 0, bits: 0 }
    }
}

pub(super) struct SeededHasher {
    state: u64,
    factor: u64,
    /// Its low `bits` bits are input that is not in the state yet.
    word: u64,
    bits: u32,
}

impl SeededHasher {
    #[inline(always)]
    fn push(&mut self, number: u64, bits: u32) {
        if self.bits + bits > 64 {
            (self.state, self.word, self.bits) = (self.mixed(), 0, 0);
        }
        self.word |= number << self.bits;
        self.bits += bits;
    }

    #[inline(always)]
    fn mixed(&self) -> u64 {
        folded_product(self.state ^ self.word, self.factor)
    }
}

impl Hasher for SeededHasher {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest = words.remainder();
        words
            .for_each(|word| self.write_u64(u64::from_le_bytes(word.try_into().expect("8 bytes"))));
        if !rest.is_empty() {
            let word = rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.push(word, 8 * rest.len() as u32);
        }
    }

    #[inline(always)]
    fn write_u16(&mut self, number: u16) {
        self.push(number.into(), 16);
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.push(number.into(), 32);
    }

    #[inline(always)]
    fn write_u64(&mut self, number: u64) {
        self.push(number, 64);
    }

    /// One product spreads evenly spaced keys badly for some seeds; a second mends that.
    #[inline(always)]
    fn finish(&self) -> u64 {
        folded_product(self.mixed(), GOLDEN_RATIO)
    }
}

#[inline(always)]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::Seed;
    use std::collections::HashSet;
    use std::hash::{BuildHasher, Hash, Hasher};

    const KEYS: u64 = 4096;

    fn hash(seed: &Seed, key: impl Hash) -> u64 {
        let mut hasher = seed.build_hasher();
        key.hash(&mut hasher);
        hasher.finish()
    }

    /// The standard table takes a key's bucket from the low bits, and its tag from the high ones.
    /// Random hashes of 4096 keys would have 2589 values of 12 bits, give or take 20.
    fn assert_spread<K: Hash>(seed: u64, key: impl Fn(u64) -> K) {
        let hashes: Vec<u64> = (0..KEYS).map(|n| hash(&Seed::from_number(seed), key(n))).collect();
        for shift in [0, 52] {
            let used: HashSet<u64> = hashes.iter().map(|hash| (hash >> shift) % KEYS).collect();
            assert!(used.len() > 2400, "seed {}: {} values from bit {}", seed, used.len(), shift);
        }
    }

    #[test]
    fn regular_keys_spread_out() {
        for seed in 0..4 {
            (0..=52).for_each(|shift| assert_spread(seed, |n| n << shift));
            assert_spread(seed, |n| ((n / 64) << 54, (n % 64) << 18));
            assert_spread(seed, |n| ((n / 64) as u32, (n % 64) as u8, n % 2 == 0));
            assert_spread(seed, |n| [n / 256, n / 16 % 16, n % 16].map(|n| n as u16));
            assert_spread(seed, |n| u128::from(n) << 60);
            assert_spread(seed, |n| (vec![0u8; n as usize / 64], vec![0u8; n as usize % 64]));
            assert_spread(seed, |n| format!("position {}", n));
        }
    }

    #[test]
    fn keys_that_collide_under_one_seed_spread_out_under_another() {
        let known = Seed::from_number(0);
        let colliding = (0u64..).filter(|key| hash(&known, key) % 256 == 0);
        let keys: Vec<u64> = colliding.take(KEYS as usize).collect();
        (1..4).for_each(|seed| assert_spread(seed, |n| keys[n as usize]));
    }

    #[test]
    fn each_game_gets_its_own_seed() {
        assert_ne!(hash(&Seed::random(), 1), hash(&Seed::random(), 1));
    }
}
