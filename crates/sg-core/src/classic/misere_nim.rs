//! Misère Nim: as Nim, but whoever takes the last counter loses.
//!
//! It has Nim's outcomes, except that they are reversed once no heap is larger than 1.
//!
//! ```
//! use sg_core::classic::{misere_nim, nim::Move};
//!
//! assert!(misere_nim::is_win(&[1, 1]));
//! assert!(!misere_nim::is_win(&[2, 2]));
//! assert_eq!(misere_nim::winning_move([1, 5]), Some(Move { index: 1, take: 5 }));
//! ```

use super::nim::{self, Move};
use crate::HeapSize;

/// Whether the player to move wins. With no counters left, that player has won. Linear time.
#[track_caller]
pub fn is_win(heaps: impl IntoIterator<Item = impl HeapSize>) -> bool {
    let (mut sum, mut any_large) = (0, false);
    for heap in heaps {
        let heap = heap.heap_size();
        (sum, any_large) = (sum ^ heap, any_large | (heap > 1));
    }
    (sum != 0) == any_large
}

/// The winning move in the first heap that has one; `None` if the position loses or no counters
/// are left. Linear time.
#[track_caller]
pub fn winning_move(heaps: impl IntoIterator<Item = impl HeapSize>) -> Option<Move> {
    let heaps = nim::sizes(heaps);
    let (sum, large) = (nim::value(&heaps).0, heaps.iter().filter(|&&heap| heap > 1).count());
    heaps.iter().enumerate().find_map(|(index, &heap)| {
        // Leave the sum 0 if another heap is larger than 1, and else an odd number of ones.
        let others_are_small = large == usize::from(heap > 1);
        let take = heap.saturating_sub(heap ^ sum ^ u64::from(others_are_small));
        (take > 0).then_some(Move { index, take })
    })
}
