//! Games on heaps, where a move shrinks or splits one heap.
//!
//! A [`Table`] holds the values of heaps 0, 1, 2, ... under a [`Rule`]: a closure, a
//! [`Subtraction`] set, an [`Octal`] code or [`GrundysGame`].
//!
//! ```
//! use sg_core::heap::{Octal, Table};
//! use sg_core::Nimber;
//!
//! // Take a proper divisor of the heap.
//! let mut table = Table::new(100, |n, moves| {
//!     (1..n).filter(|d| n % d == 0).for_each(|d| moves.to(n - d));
//! });
//! assert_eq!(table.value(96), Nimber(5));
//!
//! // Take from 2 to 5. A range of moves costs O(log n), however long it is.
//! let mut table = Table::new(100, |n, moves| {
//!     moves.to_range(n.saturating_sub(5)..n.saturating_sub(1));
//! });
//! assert_eq!(table.winning_move(&[10]).unwrap().leaves, [7]);
//!
//! let mut kayles = Table::of(Octal::parse("0.77")?);
//! let winning = kayles.winning_moves(&[3, 1]);
//! assert_eq!((winning[0].index, winning[0].leaves.as_slice()), (0, &[1][..]));
//! # Ok::<(), sg_core::heap::RuleError>(())
//! ```

mod bit_parallel;
mod cache;
mod moves;
mod octal;
mod ranges;
mod rule;
mod subtraction;
mod table;
mod take_and_break;
mod values;

pub use moves::Moves;
pub use octal::Octal;
pub use rule::{GrundysGame, Rule, RuleError};
pub use subtraction::Subtraction;
pub use table::Table;
pub(crate) use take_and_break::{Take, TakeAndBreak};
pub use values::Values;
