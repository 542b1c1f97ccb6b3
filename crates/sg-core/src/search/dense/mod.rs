//! The solvers whose positions index an array.

mod coordinates;
mod marks;
mod moves;
mod recursion;
mod sieve;
mod values;
mod win_lose;

pub use coordinates::Coordinates;
pub use moves::DenseMoves;
pub use sieve::{LosingSieve, Predecessors};
pub use values::Dense;
pub use win_lose::{WinLose, WinLoseMoves};
