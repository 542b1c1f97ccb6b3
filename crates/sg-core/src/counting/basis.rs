//! The sums of the subsets of some heaps.

use super::power_mod;
use crate::{HeapSize, Nimber};

/// A basis of the values that subsets of the inserted heaps have, under XOR. The empty subset
/// counts, and has the value 0. Every operation takes at most 64 steps.
///
/// No problem of the workspace uses it; it is tested against a list of all subsets.
///
/// ```
/// use sg_core::{counting::XorBasis, Nimber};
///
/// let mut basis: XorBasis = [3, 5].iter().collect();
/// assert!(!basis.insert(6)); // 3 ^ 5 ^ 6 = 0
/// assert!(basis.insert(8));
/// assert_eq!((basis.rank(), basis.largest()), (3, Nimber(14)));
/// assert_eq!(basis.count_subsets(Nimber::ZERO, 1000), 2);
/// assert_eq!(basis.subset(Nimber(13)), Some(vec![1, 3]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct XorBasis {
    /// No row has the highest bit of an earlier one.
    rows: Vec<Row>,
    inserted: usize,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    value: u64,
    /// The heap whose insertion added this row.
    heap: usize,
    /// Bit i says that the heap of row i is a term of `value`.
    terms: u64,
}

impl XorBasis {
    /// The basis of no heaps.
    pub fn new() -> XorBasis {
        XorBasis::default()
    }

    /// Adds a heap. Returns whether the rank grew, which means that no subset had its value.
    #[track_caller]
    pub fn insert(&mut self, heap: impl HeapSize) -> bool {
        let (value, terms) = self.reduce(heap.heap_size());
        if value != 0 {
            let terms = terms | 1 << self.rows.len();
            self.rows.push(Row { value, heap: self.inserted, terms });
        }
        self.inserted += 1;
        value != 0
    }

    /// The size of the basis. Subsets have 2^rank different values, each equally often.
    pub fn rank(&self) -> u32 {
        self.rows.len() as u32
    }

    /// Whether some subset has this value.
    #[track_caller]
    pub fn contains(&self, value: impl HeapSize) -> bool {
        self.reduce(value.heap_size()).0 == 0
    }

    /// The largest value of any subset.
    pub fn largest(&self) -> Nimber {
        Nimber(self.rows.iter().fold(0, |largest, row| largest.max(largest ^ row.value)))
    }

    /// How many subsets have this value, modulo `modulus`.
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn count_subsets(&self, value: impl HeapSize, modulus: u64) -> u64 {
        let each = power_mod(2, (self.inserted - self.rows.len()) as u64, modulus);
        each * u64::from(self.contains(value))
    }

    /// One subset with this value, as increasing indices in the order of insertion; `None` if there
    /// is none. Adding those heaps to a position of this value, or removing them, makes it lose.
    #[track_caller]
    pub fn subset(&self, value: impl HeapSize) -> Option<Vec<usize>> {
        let (rest, terms) = self.reduce(value.heap_size());
        let used = self.rows.iter().enumerate().filter(|&(at, _)| terms >> at & 1 == 1);
        (rest == 0).then(|| used.map(|(_, row)| row.heap).collect())
    }

    /// What is left of `value` once no row's highest bit is in it, and the terms taken out.
    fn reduce(&self, mut value: u64) -> (u64, u64) {
        let mut terms = 0;
        for row in &self.rows {
            if value ^ row.value < value {
                (value, terms) = (value ^ row.value, terms ^ row.terms);
            }
        }
        (value, terms)
    }
}

impl<T: HeapSize> std::iter::FromIterator<T> for XorBasis {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(heaps: I) -> XorBasis {
        let mut basis = XorBasis::new();
        for heap in heaps {
            basis.insert(heap);
        }
        basis
    }
}
