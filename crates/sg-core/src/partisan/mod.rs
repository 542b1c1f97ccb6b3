//! Partisan games whose values are numbers: the two players, Left and Right, have different moves.
//!
//! If every move of Left leads to a smaller number than every move of Right, a position is worth
//! the simplest number between the two. Positive numbers favour Left, and a sum of positions is
//! worth the sum of their numbers. Any other position is reported as an [`Error`].
//!
//! Verified by `abc-229h`.
//!
//! ```
//! use sg_core::partisan::{Partisan, Player};
//!
//! // Blue-red Hackenbush on stalks, written from the ground up. Left cuts B, and Right cuts R.
//! let mut stalks = Partisan::new(|stalk: &&str, moves| {
//!     for (height, colour) in stalk.char_indices() {
//!         let player = if colour == 'B' { Player::Left } else { Player::Right };
//!         moves.to(player, &stalk[..height]);
//!     }
//! });
//! assert_eq!(stalks.value(&"BRB")?.to_string(), "3/4");
//! assert!(stalks.sum_of(&["BRB", "RB"])?.is_win(Player::Left));
//! let winning = stalks.winning_move(Player::Left, &["BRB", "RB"])?.unwrap();
//! assert_eq!((winning.index, winning.leaves), (0, vec!["BR"]));
//! # Ok::<(), sg_core::partisan::Error<&str>>(())
//! ```

mod dyadic;
mod error;
mod game;
mod moves;

pub use dyadic::Dyadic;
pub use error::Error;
pub use game::Partisan;
pub use moves::Moves;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player whom positive values favour.
    Left,
    /// The player whom negative values favour.
    Right,
}

impl Player {
    /// The other player.
    pub fn opponent(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }
}
