//! Nim: a move takes any positive number from one heap.
//!
//! Verified by `zoj-3529`.
//!
//! ```
//! use sg_core::classic::nim::{self, Move};
//!
//! assert_eq!(nim::winning_moves(&[3u32, 4, 5]).next(), Some(Move { index: 0, take: 2 }));
//! assert_eq!(nim::winning_move(1..=3), None);
//! assert_eq!(nim::winning_moves_of([5usize, 6, 7]).len(), 3);
//! ```

use crate::{HeapSize, Nimber};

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

/// [`value`] for any list or iterator of heaps.
pub fn value_of(heaps: impl IntoIterator<Item = impl HeapSize>) -> Nimber {
    heaps.into_iter().map(|heap| Nimber(heap.heap_size())).sum()
}

/// Every winning move, by heap; each heap has at most one. Linear time.
pub fn winning_moves<T: Copy + Into<u64>>(heaps: &[T]) -> impl Iterator<Item = Move> + '_ {
    let sum = heaps.iter().fold(0, |sum, &heap| sum ^ heap.into());
    heaps.iter().enumerate().filter_map(move |(index, &heap)| {
        let take = heap.into().saturating_sub(heap.into() ^ sum);
        (take > 0).then_some(Move { index, take })
    })
}

/// [`winning_moves`] for any list or iterator of heaps.
pub fn winning_moves_of(heaps: impl IntoIterator<Item = impl HeapSize>) -> Vec<Move> {
    winning_moves(&sizes(heaps)).collect()
}

/// The winning move in the first heap that has one; `None` if the position loses. Linear time.
pub fn winning_move(heaps: impl IntoIterator<Item = impl HeapSize>) -> Option<Move> {
    let heaps = sizes(heaps);
    let mut moves = winning_moves(&heaps);
    moves.next()
}

pub(super) fn sizes(heaps: impl IntoIterator<Item = impl HeapSize>) -> Vec<u64> {
    heaps.into_iter().map(|heap| heap.heap_size()).collect()
}
