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
//! let mut kayles = Table::of(Octal::parse("0.77")?);
//! let winning = kayles.winning_moves(&[3, 1]);
//! assert_eq!((winning[0].index, winning[0].leaves.as_slice()), (0, &[1][..]));
//! # Ok::<(), sg_core::heap::RuleError>(())
//! ```

mod octal;
mod rule;
mod subtraction;
mod table;
mod values;

pub use octal::Octal;
pub use rule::{GrundysGame, Moves, Rule, RuleError};
pub use subtraction::Subtraction;
pub use table::{HeapMove, Table};
pub use values::Values;
