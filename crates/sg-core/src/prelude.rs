//! What most solvers need, in one line: `use sg_core::prelude::*;`.
//!
//! A solver's own item of the same name takes precedence, and a bundle carries only what the solver
//! uses. `io::Result` and `io::Error` keep their prefix, so that `Result` stays the standard one.

pub use crate::classic::coins::{Coins, Tartan};
pub use crate::classic::geography::Geography;
pub use crate::classic::k_dynamic::KDynamic;
pub use crate::classic::wythoff::Heaps;
pub use crate::classic::*;
pub use crate::counting::{self, FixedTotal, XorBasis};
pub use crate::engine::Engine;
pub use crate::graph::{self, Graph, Outcome};
pub use crate::heap::{GrundysGame, Octal, Rule, Subtraction, Table};
pub use crate::io::{self, Fixed, FromInput, Io, Print};
pub use crate::partisan::{Dyadic, Partisan, Player};
pub use crate::period::{Periodic, PeriodicMove};
pub use crate::search::{Dense, Game, LosingSieve, Minimax, Misere, Retrograde, WinLose};
pub use crate::Nimber;
