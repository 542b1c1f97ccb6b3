//! What is known of each position: in an array near the table, and in a hash map elsewhere.

use super::COLUMNS;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

/// The system provides only the pages of the array that are used.
const MOST_IN_ARRAY: usize = 1 << 26;
/// Lists of each length below this have an equal share of the array.
const LENGTHS: usize = 16;
const SHARE: usize = MOST_IN_ARRAY / LENGTHS;

/// A position is one of these, or its value plus `KNOWN`.
pub const UNSEEN: u32 = 0;
pub const WAITING: u32 = 1;
pub const KNOWN: u32 = 2;

#[cfg(any(lists, misere))]
pub type Key = Vec<usize>;
#[cfg(not(any(lists, misere)))]
pub type Key = [usize; COLUMNS];

pub fn key(position: &[usize]) -> Key {
    position.try_into().expect("a position has a number for each parameter")
}

pub struct Memo {
    /// The positions below these are in the array.
    sizes: [usize; COLUMNS],
    /// For each length, the lists of heaps below this are in the array.
    heap_sizes: [usize; LENGTHS],
    array: Vec<u32>,
    pub map: HashMap<Key, u32, BuildHasherDefault<WordHasher>>,
    /// Filled only in misère play.
    pub without_moves: HashSet<Key, BuildHasherDefault<WordHasher>>,
}

impl Memo {
    /// The array reaches past `largest` by one factor in every parameter.
    pub fn new(largest: &[usize]) -> Memo {
        let sizes: [f64; COLUMNS] = std::array::from_fn(|at| largest[at] as f64 + 1.0);
        let room = MOST_IN_ARRAY as f64 / sizes.iter().product::<f64>();
        let factor = if room < 1.0 { 0.0 } else { room.powf(1.0 / COLUMNS as f64) };
        // With a power of two between them, rows would share the same few lines of the cache.
        let sizes = sizes.map(|size| (size * factor) as usize | 1);
        let heap_sizes = std::array::from_fn(|length| {
            ((SHARE - 1) as f64).powf(1.0 / length.max(1) as f64) as usize
        });
        let array = vec![UNSEEN; if COLUMNS == 0 { MOST_IN_ARRAY } else { sizes.iter().product() }];
        Memo {
            sizes,
            heap_sizes,
            array,
            map: HashMap::default(),
            without_moves: HashSet::default(),
        }
    }

    pub fn has_no_move(&self, position: &[usize]) -> bool {
        self.without_moves.contains(position)
    }

    #[inline(always)]
    pub fn index(&self, position: &[usize]) -> Option<usize> {
        if COLUMNS == 0 {
            let size = *self.heap_sizes.get(position.len())?;
            let append = |index, &heap| (heap < size).then(|| index * size + heap);
            return Some(position.len() * SHARE + position.iter().try_fold(0, append)?);
        }
        let fits =
            position.len() == COLUMNS && (0..COLUMNS).all(|at| position[at] < self.sizes[at]);
        fits.then(|| (0..COLUMNS).fold(0, |index, at| index * self.sizes[at] + position[at]))
    }

    #[inline(always)]
    pub fn get(&self, position: &[usize]) -> u32 {
        match self.index(position) {
            Some(index) => self.array[index],
            None => self.map.get(position).copied().unwrap_or(UNSEEN),
        }
    }

    pub fn set(&mut self, position: &[usize], entry: u32) {
        match self.index(position) {
            Some(index) => self.array[index] = entry,
            None => drop(self.map.insert(key(position), entry)),
        }
    }
}

/// Several times as fast as the standard hash on a few small numbers.
#[derive(Default)]
pub struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks_exact(std::mem::size_of::<usize>()) {
            let word = usize::from_ne_bytes(word.try_into().expect("it has that size"));
            let product = u128::from(self.0 ^ word as u64) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
