//! Nim: a move takes any positive number from one heap.
//!
//! Verified by `zoj-3529`.
//!
//! ```
//! use sg_core::classic::nim::{self, Move};
//!
//! assert_eq!(nim::winning_moves(&[3u32, 4, 5]).next(), Some(Move { index: 0, take: 2 }));
//! assert_eq!(nim::winning_move(1..=3), None);
//! assert_eq!(nim::winning_moves([5usize, 6, 7]).count(), 3);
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
#[track_caller]
pub fn value(heaps: impl IntoIterator<Item = impl HeapSize>) -> Nimber {
    let mut xor = 0;
    for heap in heaps {
        xor ^= heap.heap_size();
    }
    Nimber(xor)
}

/// Every winning move, by heap; each heap has at most one. Linear time.
///
/// It passes over the heaps twice instead of copying them, so their iterator must be `Clone`.
#[track_caller]
pub fn winning_moves<I>(heaps: I) -> impl Iterator<Item = Move>
where
    I: IntoIterator,
    I::IntoIter: Clone,
    I::Item: HeapSize,
{
    let heaps = heaps.into_iter();
    let Nimber(sum) = value(heaps.clone());
    heaps.map(|heap| heap.heap_size()).enumerate().filter_map(move |(index, heap)| {
        let take = heap.saturating_sub(heap ^ sum);
        (take > 0).then_some(Move { index, take })
    })
}

/// The winning move in the first heap that has one; `None` if the position loses. Linear time.
#[track_caller]
pub fn winning_move(heaps: impl IntoIterator<Item = impl HeapSize>) -> Option<Move> {
    let heaps = sizes(heaps);
    let mut moves = winning_moves(&heaps);
    moves.next()
}

#[track_caller]
pub(super) fn sizes(heaps: impl IntoIterator<Item = impl HeapSize>) -> Vec<u64> {
    let mut sizes = Vec::new();
    for heap in heaps {
        sizes.push(heap.heap_size());
    }
    sizes
}
