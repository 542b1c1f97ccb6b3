//! Staircase Nim: a move takes any positive number of counters from one step to the step below.
//!
//! Step 0 is the lowest step that counters can be moved *from*: a move there takes them out of the
//! game. If your problem has a floor on which counters come to rest, leave the floor out, and give
//! the step above it as step 0.
//!
//! Counters that move onto an even step can be moved on at once, so only steps 0, 2, 4, ... count,
//! and they play as Nim. Verified by `poj-1704`.
//!
//! ```
//! use sg_core::classic::{nim::Move, staircase};
//!
//! assert!(staircase::value([1]).is_win()); // The counter on step 0 has one move left.
//! assert!(!staircase::value([2, 9, 2]).is_win());
//! assert_eq!(staircase::winning_move(&[2, 9, 7]), Some(Move { index: 2, take: 5 }));
//!
//! let with_floor: Vec<u32> = vec![4, 2, 9, 2];
//! assert!(!staircase::value(&with_floor[1..]).is_win());
//! ```

use super::nim::{self, Move};
use crate::{HeapSize, Nimber};

/// The Grundy value of the counts on the steps, from step 0 up. Linear time.
#[track_caller]
pub fn value(steps: impl IntoIterator<Item = impl HeapSize>) -> Nimber {
    nim::value(steps.into_iter().step_by(2))
}

/// A winning move, from the lowest even step that has one; `None` if the position loses.
/// Linear time.
#[track_caller]
pub fn winning_move(steps: impl IntoIterator<Item = impl HeapSize>) -> Option<Move> {
    let Move { index, take } = nim::winning_move(steps.into_iter().step_by(2))?;
    Some(Move { index: 2 * index, take })
}
