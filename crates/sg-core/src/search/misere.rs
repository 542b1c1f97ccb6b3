//! Misère play on any position: whoever cannot move wins.

use super::length::{length, Winner};
use super::list::{List, Listing};
use super::list_search::{ListSearch, Options};
use super::store::Hashed;
use super::winning::Solve;
use super::{Move, Moves};
use crate::{Cycle, Nimber};
use std::hash::Hash;
use std::slice::from_ref;

/// A game under misère play. Outcomes of parts do not determine the outcome of their sum, so a
/// position must hold the whole board, moves cannot split, and there are no values.
///
/// Its cost and its errors are those of [`Game`](super::Game).
///
/// ```
/// use sg_core::search::Misere;
///
/// // Take 1, 2 or 3; whoever takes the last counter loses.
/// let mut game = Misere::new(|&heap: &u32, moves| {
///     (1..=heap.min(3)).for_each(|take| moves.labelled(take, heap - take));
/// });
/// assert!(!game.is_win(&21)?);
/// assert_eq!(game.winning_moves(&20)?[0].label, 3);
/// # Ok::<(), sg_core::Cycle<u32>>(())
/// ```
pub struct Misere<P, L, F> {
    rule: F,
    wins: Hashed<P, bool>,
    /// One store for each kind of `Winner`.
    lengths: [Option<Hashed<P, u32>>; 2],
    search: ListSearch<P, L, bool>,
}

impl<P: Clone + Eq + Hash, L, F> Misere<P, L, F>
where
    F: FnMut(&P, &mut Moves<P, L, List<P, L, false>>),
{
    /// The game in which `rule` lists the moves from a position, the same ones every time.
    pub fn new(rule: F) -> Self {
        Misere { rule, wins: Hashed::default(), lengths: [None, None], search: Default::default() }
    }

    /// Whether the player to move wins.
    pub fn is_win(&mut self, position: &P) -> Result<bool, Cycle<P>> {
        let Misere { rule, wins, search, .. } = self;
        let list = |from: &P, listing: &mut Listing<P, L>| {
            run_rule(rule, from, listing);
            Ok(())
        };
        search.solve(wins, position, list, |options: Options<L, bool>| {
            Some(options.iter().len() == 0 || options.iter().any(|(_, wins)| !wins[0]))
        })
    }

    /// Every winning move, in the order listed, each with index 0 and the one position that it
    /// leaves. A position without moves wins, and has none.
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.first_winning(from_ref(position), usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves). Later moves are not solved.
    pub fn winning_move(&mut self, position: &P) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(from_ref(position), 1)?.pop())
    }

    /// As [`WinLose::length_if_winner_hurries`](super::WinLose::length_if_winner_hurries).
    pub fn length_if_winner_hurries(&mut self, position: &P) -> Result<u32, Cycle<P>> {
        self.length(position, Winner::Hurries)
    }

    /// As [`WinLose::length_if_winner_delays`](super::WinLose::length_if_winner_delays).
    pub fn length_if_winner_delays(&mut self, position: &P) -> Result<u32, Cycle<P>> {
        self.length(position, Winner::Delays)
    }

    fn length(&mut self, position: &P, winner: Winner) -> Result<u32, Cycle<P>> {
        let store = self.lengths[winner as usize].take().unwrap_or_default();
        let length = length(self, &store, position, winner, true);
        self.lengths[winner as usize] = Some(store);
        length
    }
}

impl<P: Clone + Eq + Hash, L, F> Solve<P, L> for Misere<P, L, F>
where
    F: FnMut(&P, &mut Moves<P, L, List<P, L, false>>),
{
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        Ok(Nimber(self.is_win(position)?.into()))
    }

    fn run_rule(&mut self, position: &P, listing: &mut Listing<P, L>) {
        run_rule(&mut self.rule, position, listing);
    }
}

fn run_rule<P, L>(
    rule: &mut impl FnMut(&P, &mut Moves<P, L, List<P, L, false>>),
    from: &P,
    listing: &mut Listing<P, L>,
) {
    rule(from, &mut Moves::new(from, List { listing, known: &|_| None }));
}
