//! Staircase Nim: a move takes counters one step down, and those on step 0 leave the game.
//!
//! Counters that move onto an even step can be moved on at once, so only the even steps count, and
//! they play as Nim.
//!
//! ```
//! use sg_core::classic::{nim::Move, staircase};
//!
//! assert!(!staircase::value([2, 9, 2]).is_win());
//! assert_eq!(staircase::winning_move(&[2, 9, 7]), Some(Move { index: 2, take: 5 }));
//! ```

use super::nim::{self, Move};
use crate::Nimber;

/// The Grundy value of the counts on the steps, from step 0 up. Linear time.
pub fn value(steps: impl IntoIterator<Item = u64>) -> Nimber {
    steps.into_iter().step_by(2).map(Nimber).sum()
}

/// A winning move, from the lowest even step that has one; `None` if the position loses.
/// Linear time.
pub fn winning_move(steps: &[u64]) -> Option<Move> {
    let heaps: Vec<u64> = steps.iter().copied().step_by(2).collect();
    let Move { index, take } = nim::winning_moves(&heaps).next()?;
    Some(Move { index: 2 * index, take })
}
