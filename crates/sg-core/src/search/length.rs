//! How many moves a game lasts under best play.

use super::list_search::{ListSearch, Options};
use super::store::Store;
use super::winning::Solve;
use crate::Cycle;

/// What the winner wants. The loser wants the opposite.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Winner {
    Hurries,
    Delays,
}

/// The length of the game from `root`. Its parity tells the winner, so `store` needs nothing else.
pub(super) fn length<P: Clone, L>(
    game: &mut impl Solve<P, L>,
    store: &impl Store<P, Value = u32>,
    root: &P,
    winner: Winner,
    misere: bool,
) -> Result<u32, Cycle<P>> {
    // The higher the rank of a length, the more the player to move wants it.
    let rank = |&length: &u32| {
        let wins = (length % 2 == 1) != misere;
        (wins, if wins == (winner == Winner::Delays) { length } else { !length })
    };
    let best = |options: Options<L, u32>| {
        let lengths = options.iter().map(|(_, parts)| match parts {
            [length] => length + 1,
            _ => panic!("a game has a length only if every move leaves exactly one position"),
        });
        Some(lengths.max_by_key(rank).unwrap_or(0))
    };
    ListSearch::default().solve(store, root, |from, listing| game.list(from, listing), best)
}
