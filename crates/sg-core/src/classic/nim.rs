//! Nim: a move takes any positive number from one heap.
//!
//! ```
//! use sg_core::classic::nim::{self, Move};
//!
//! assert_eq!(nim::winning_moves(&[3u32, 4, 5]).next(), Some(Move { index: 0, take: 2 }));
//! assert_eq!(nim::winning_moves(&[1u32, 2, 3]).next(), None);
//! ```

use crate::Nimber;

/// Takes from one heap, or moves from one step of a staircase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Which heap or step, from 0.
    pub index: usize,
    /// How many counters leave it.
    pub take: u64,
}

/// The Grundy value, which is the XOR of the heaps. Linear time.
pub fn value(heaps: &[u64]) -> Nimber {
    heaps.iter().map(|&heap| Nimber(heap)).sum()
}

/// Every winning move, by heap; each heap has at most one. Linear time.
pub fn winning_moves<T: Copy + Into<u64>>(heaps: &[T]) -> impl Iterator<Item = Move> + '_ {
    let sum = heaps.iter().fold(0, |sum, &heap| sum ^ heap.into());
    heaps.iter().enumerate().filter_map(move |(index, &heap)| {
        let take = heap.into().saturating_sub(heap.into() ^ sum);
        (take > 0).then_some(Move { index, take })
    })
}
