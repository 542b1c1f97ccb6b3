//! A multiset of values that finds an absent one quickly.

/// With 64 bits to a word, this many levels end in one word for all values of 32 bits.
const LEVELS: usize = 6;

#[derive(Default)]
pub(super) struct Counts {
    counts: Vec<usize>,
    /// Level 0 has a bit for each value that is present. Each further level has a bit for each word
    /// of the level before that is all ones. The last word of a level is never all ones.
    levels: [Vec<u64>; LEVELS],
}

impl Counts {
    /// Makes room for the values below `width`.
    pub(super) fn widen(&mut self, width: usize) {
        if width > self.counts.len() {
            self.counts.resize(width, 0);
            let mut last_word = width;
            for level in &mut self.levels {
                last_word /= 64;
                level.resize(last_word + 1, 0);
            }
        }
    }

    pub(super) fn insert(&mut self, value: usize) {
        self.counts[value] += 1;
        if self.counts[value] == 1 {
            self.toggle(value);
        }
    }

    pub(super) fn remove(&mut self, value: usize) {
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.toggle(value);
        }
    }

    /// The least absent value from `from` on, which must not exceed the width.
    pub(super) fn first_absent(&self, from: usize) -> usize {
        self.first_zero(0, from)
    }

    fn toggle(&mut self, mut bit: usize) {
        for level in &mut self.levels {
            let (word, mask) = (&mut level[bit / 64], 1 << (bit % 64));
            *word ^= mask;
            if *word | mask != u64::MAX {
                return;
            }
            bit /= 64;
        }
    }

    fn first_zero(&self, level: usize, from: usize) -> usize {
        let words = &self.levels[level];
        let zeros = !words[from / 64] >> (from % 64);
        if zeros != 0 {
            return from + zeros.trailing_zeros() as usize;
        }
        let word = self.first_zero(level + 1, from / 64 + 1);
        64 * word + words[word].trailing_ones() as usize
    }
}
