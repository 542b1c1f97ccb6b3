//! Normal play on any position: whoever cannot move loses.

use super::length::{length, Winner};
use super::list::{List, Listing};
use super::list_search::{ListSearch, Options};
use super::store::{Entry, Hashed, Store};
use super::winning::Solve;
use super::{Move, Moves};
use crate::nimber::Mex;
use crate::{Cycle, Nimber};
use std::hash::Hash;

/// A game under normal play. It remembers every value that it has computed.
///
/// A query costs one hash look-up for each part of each move that it can reach. Play may be of any
/// length, and memory follows the number of positions, plus the moves of 32 of them. The closure
/// runs once for each new position. It runs up to three times where a line of play has too many
/// moves to keep, and again if it [reads](Moves::value) unsolved values: once, or once for each
/// read that depends on the one before. A game with endlessly many
/// positions runs out of memory. Where positions are a few small numbers or a bit mask,
/// [`Dense`](super::Dense) is faster.
///
/// Each game's hash has its own random seed, so no input can be prepared to make keys collide. A C
/// bundle has no source of randomness, and its seeds are the same in every run. No result depends
/// on the seed. Verified by `cf-850c`.
///
/// # Errors
/// Every query fails with a [`Cycle`] if play from its positions can repeat a position. The game
/// stays usable for other positions.
pub struct Game<P, L, F> {
    rule: F,
    values: Hashed<P, u32>,
    /// One store for each kind of `Winner`.
    lengths: [Option<Hashed<P, u32>>; 2],
    search: ListSearch<P, L, u32>,
    mex: Mex,
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Game<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time.
    pub fn new(rule: F) -> Self {
        let (values, search, mex) = Default::default();
        Game { rule, values, lengths: [None, None], search, mex }
    }

    /// The Grundy value of one position.
    pub fn value(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        let Game { rule, values, search, mex, .. } = self;
        let list = |from: &P, listing: &mut Listing<P, L>| {
            run_rule(rule, values, from, listing);
            Ok(())
        };
        let combine = |options: Options<L, u32>| {
            // The common lengths spare a loop that the compiler prepares for long lists.
            let sum = |parts: &[u32]| {
                Nimber(u64::from(match *parts {
                    [a] => a,
                    [a, b] => a ^ b,
                    _ => parts.iter().fold(0, |sum, part| sum ^ part),
                }))
            };
            Some(mex.of(options.iter().map(|(listed, parts)| listed.given + sum(parts))).0 as u32)
        };
        Ok(Nimber(search.solve(values, position, list, combine)?.into()))
    }

    /// The value of a sum of positions. [`Nimber::is_win`] gives its outcome.
    pub fn sum_of(&mut self, positions: &[P]) -> Result<Nimber, Cycle<P>> {
        self.sum(positions)
    }

    /// Every winning move in a sum of positions: by position, then in the order listed.
    pub fn winning_moves(&mut self, positions: &[P]) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.sum(positions)?;
        self.first_winning(positions, usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves); `None` if the sum loses. Of the
    /// first position, only the moves up to that one are solved, so a cycle past it goes unseen.
    pub fn winning_move(&mut self, positions: &[P]) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(positions, 1)?.pop())
    }

    /// As [`WinLose::length_if_winner_hurries`](super::WinLose::length_if_winner_hurries).
    ///
    /// # Panics
    /// If a move does not leave exactly one position.
    pub fn length_if_winner_hurries(&mut self, position: &P) -> Result<u32, Cycle<P>> {
        self.length(position, Winner::Hurries)
    }

    /// As [`WinLose::length_if_winner_delays`](super::WinLose::length_if_winner_delays).
    ///
    /// # Panics
    /// If a move does not leave exactly one position.
    pub fn length_if_winner_delays(&mut self, position: &P) -> Result<u32, Cycle<P>> {
        self.length(position, Winner::Delays)
    }

    fn length(&mut self, position: &P, winner: Winner) -> Result<u32, Cycle<P>> {
        let store = self.lengths[winner as usize].take().unwrap_or_default();
        let length = length(self, &store, position, winner, false);
        self.lengths[winner as usize] = Some(store);
        length
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Solve<P, L> for Game<P, L, F> {
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        self.value(position)
    }

    fn run_rule(&mut self, position: &P, listing: &mut Listing<P, L>) {
        run_rule(&mut self.rule, &self.values, position, listing);
    }
}

#[inline(never)]
fn run_rule<P: Clone + Eq + Hash, L>(
    rule: &mut impl FnMut(&P, &mut Moves<P, L>),
    values: &Hashed<P, u32>,
    from: &P,
    listing: &mut Listing<P, L>,
) {
    let known = &|position: &P| match values.get(position) {
        Entry::Solved(value) => Some(Nimber(value.into())),
        _ => None,
    };
    rule(from, &mut Moves::new(from, List { listing, known }));
}
