//! Any game with finitely many positions, from a closure that lists the [`Moves`] from a position.
//!
//! | The question | A few small numbers, or a bit mask | Anything that can be cloned, compared and hashed |
//! |---|---|---|
//! | Grundy values and sums | [`Dense`] | [`Game`] |
//! | The winner, and the length of best play | [`WinLose`]; [`LosingSieve`] for the winner alone | [`Game`] |
//! | The same, if whoever cannot move wins | [`WinLose::misere`] | [`Misere`] |
//! | Scores, or win, draw and loss | [`Minimax`] | [`Minimax::hashed`] |
//! | Win, draw and loss where positions can repeat | [`Retrograde`] | |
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

pub(crate) mod dense;
mod depth_first;
mod game;
mod length;
pub(crate) mod list;
pub(crate) mod list_search;
pub(crate) mod minimax;
mod misere;
pub(crate) mod moves;
mod predecessors;
mod retrograde;
mod sieve;
pub(crate) mod store;
mod symmetry;
pub(crate) mod win_lose;
pub(crate) mod winning;

pub use dense::Dense;
pub use game::Game;
pub use minimax::Minimax;
pub use misere::Misere;
pub use moves::{Moves, Receiver, SumReceiver};
pub use predecessors::Predecessors;
pub use retrograde::Retrograde;
pub use sieve::LosingSieve;
pub use store::Coordinates;
pub use win_lose::WinLose;
pub use winning::Move;

/// Tells the compiler to keep the path that calls this out of the way.
#[cold]
#[inline(always)]
fn rarely() {}
