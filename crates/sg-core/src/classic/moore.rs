//! Moore's Nim: a move takes any positive numbers from at least one and at most k heaps.
//!
//! A position loses exactly if, for each binary digit, the number of heaps that have it is a
//! multiple of k + 1.
//!
//! ```
//! use sg_core::classic::{moore, nim::Move};
//!
//! assert!(!moore::is_win(&[5, 5, 5], 2));
//! assert!(moore::is_win(&[5, 5], 2));
//! assert_eq!(moore::winning_move([5, 7, 5], 2), Some(vec![Move { index: 1, take: 2 }]));
//! ```

use super::nim::{self, Move};
use crate::HeapSize;

/// Whether the player to move wins. It takes 64 steps a heap.
///
/// # Panics
/// If `k` is 0.
#[track_caller]
pub fn is_win(heaps: impl IntoIterator<Item = impl HeapSize>, k: usize) -> bool {
    assert!(k > 0, "a move must be allowed at least one heap");
    let heaps = nim::sizes(heaps);
    let count = |bit: u32| heaps.iter().filter(|&&heap| heap >> bit & 1 == 1).count();
    (0..64).any(|bit| count(bit) % k.saturating_add(1) != 0)
}

/// A winning move, as what it takes from each of up to `k` heaps, in the heaps' order; `None` if
/// the position loses. It takes one pass over the heaps for each of 64 digits.
///
/// # Panics
/// If `k` is 0.
#[track_caller]
pub fn winning_move(heaps: impl IntoIterator<Item = impl HeapSize>, k: usize) -> Option<Vec<Move>> {
    assert!(k > 0, "a move must be allowed at least one heap");
    let heaps = nim::sizes(heaps);
    // From the highest digit down. Once a heap is lowered, its lower digits can be anything.
    let (mut left, mut lowered) = (heaps.clone(), Vec::<usize>::new());
    for digit in (0..64).rev().map(|bit| 1 << bit) {
        let having: Vec<usize> = (0..left.len()).filter(|&at| left[at] & digit != 0).collect();
        let excess = having.len() % k.saturating_add(1);
        if excess > 0 && k - excess < lowered.len() {
            lowered[..=k - excess].iter().for_each(|&at| left[at] |= digit);
        } else {
            having[..excess].iter().for_each(|&at| left[at] = (left[at] ^ digit) & !(digit - 1));
            lowered.extend(&having[..excess]);
        }
    }
    lowered.sort_unstable();
    let takes = lowered.iter().map(|&index| Move { index, take: heaps[index] - left[index] });
    (!lowered.is_empty()).then(|| takes.collect())
}
