//! A hash for small keys, several times as fast as the standard one. It has no secret seed.

use std::hash::Hasher;

const ODD: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Default)]
pub(super) struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(ODD);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    /// Brings the high bits down, since the table takes its index from the low ones.
    #[inline]
    fn finish(&self) -> u64 {
        (self.0 ^ self.0 >> 31).wrapping_mul(ODD).rotate_left(20)
    }
}

#[cfg(test)]
mod tests {
    use super::Mixer;
    use std::collections::HashSet;
    use std::hash::{Hash, Hasher};

    fn buckets_used(keys: impl Iterator<Item = impl Hash>) -> usize {
        let bucket = |key| {
            let mut mixer = Mixer::default();
            Hash::hash(&key, &mut mixer);
            mixer.finish() % 4096
        };
        keys.map(bucket).collect::<HashSet<_>>().len()
    }

    /// Random hashes of 4096 keys would use about 2589 of 4096 buckets.
    #[test]
    fn regular_keys_spread_out() {
        for shift in 0..=52 {
            assert!(buckets_used((0..4096u64).map(|key| key << shift)) > 2000, "{}", shift);
        }
        assert!(buckets_used((0..4096u32).map(|key| (key / 64, key % 64))) > 2000);
        assert!(buckets_used((0..4096).map(|key| format!("position {}", key))) > 2000);
    }
}
