//! Any impartial game, from one closure that lists the moves from a position.
//!
//! | Positions | Grundy values and sums | The winner alone |
//! |---|---|---|
//! | A few small numbers, or a bit mask | [`Dense`] | [`WinLose`], [`LosingSieve`] |
//! | Anything that can be cloned, compared and hashed | [`Game`] | [`Misere`] |
//!
//! Misère play, where whoever cannot move wins, has no Grundy values: use [`Misere`] or
//! [`WinLose::misere`].
//!
//! ```
//! use sg_core::search::Game;
//!
//! // Cut a sheet in two, leaving no strip of width 1.
//! let mut cutting = Game::new(|&(w, h): &(u32, u32), moves| {
//!     for x in 2..w - 1 {
//!         moves.labelled(('x', x), [(x, h), (w - x, h)]);
//!     }
//!     for y in 2..h - 1 {
//!         moves.labelled(('y', y), [(w, y), (w, h - y)]);
//!     }
//! });
//! assert!(!cutting.value(&(3, 2))?.is_win());
//! let winning = cutting.winning_moves(&[(3, 2), (4, 2)])?;
//! assert_eq!((winning[0].index, winning[0].label), (1, ('x', 2)));
//! # Ok::<(), sg_core::Cycle<(u32, u32)>>(())
//! ```

mod dense;
mod game;
mod hasher;
mod misere;
mod moves;
mod solver;
mod winning;

pub use dense::{Coordinates, Dense, DenseMoves, LosingSieve, Predecessors, WinLose, WinLoseMoves};
pub use game::Game;
pub use misere::{Misere, MisereMoves};
pub use moves::Moves;
pub use winning::Move;
