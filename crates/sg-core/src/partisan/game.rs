//! The number of each position.

use super::moves::PlayerLabel;
use super::{Dyadic, Error, Moves, Player};
use crate::search::list::Listing;
use crate::search::list_search::{ListSearch, Options};
use crate::search::store::Hashed;
use crate::search::Move;
use std::hash::Hash;

/// A partisan game in which whoever cannot move loses. It remembers every value that it has
/// computed.
///
/// Its cost is that of [`Game`](crate::search::Game).
///
/// # Errors
/// A query fails unless every position that play can reach is a number. That also rules out a
/// position that equals a number while one of its options does not. The game stays usable for other
/// positions.
pub struct Partisan<P, L, F> {
    rule: F,
    values: Hashed<P, Dyadic>,
    search: ListSearch<P, PlayerLabel<L>, Dyadic>,
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Partisan<P, L, F> {
    /// The game in which `rule` lists both players' moves from a position, the same ones every time.
    pub fn new(rule: F) -> Self {
        Partisan { rule, values: Hashed::default(), search: ListSearch::default() }
    }

    /// The value of one position.
    pub fn value(&mut self, position: &P) -> Result<Dyadic, Error<P>> {
        let Partisan { rule, values, search } = self;
        let list = |from: &P, listing: &mut Listing<_, _>| {
            rule(from, &mut Moves(listing));
            Ok(())
        };
        let mut error: fn(P) -> Error<P> = Error::Cycle;
        let number = |options: Options<PlayerLabel<L>, Dyadic>| {
            let of = |player: Player| {
                let own = options.iter().filter(move |(listed, _)| listed.label.player == player);
                own.map(|(_, parts)| parts.iter().copied().sum::<Dyadic>())
            };
            let (left, right) = (of(Player::Left).max(), of(Player::Right).min());
            let number = Dyadic::simplest_between(left, right);
            if number.is_none() {
                error = if left < right { Error::TooPrecise } else { Error::NotANumber };
            }
            number
        };
        search.solve(values, position, list, number).map_err(|failure| error(failure.position))
    }

    /// The value of a sum of positions. [`Dyadic::is_win`] gives its outcome.
    pub fn sum_of(&mut self, positions: &[P]) -> Result<Dyadic, Error<P>> {
        positions.iter().map(|position| self.value(position)).sum()
    }

    /// The first winning move of `player` in a sum of positions: by position, then in the order
    /// listed. `None` if that player loses by moving first.
    pub fn winning_move(
        &mut self,
        player: Player,
        positions: &[P],
    ) -> Result<Option<Move<P, L>>, Error<P>> {
        let sum = self.sum_of(positions)?;
        for (index, position) in positions.iter().enumerate() {
            let others = sum - self.value(position)?;
            for (own, leaves) in self.list(position).drain() {
                let PlayerLabel { player: mover, name: label } = own.label;
                if mover == player && !(others + self.sum_of(leaves)?).is_win(player.opponent()) {
                    return Ok(Some(Move { index, label, leaves: leaves.to_vec() }));
                }
            }
        }
        Ok(None)
    }

    pub(crate) fn list(&mut self, position: &P) -> Listing<P, PlayerLabel<L>> {
        let mut listing = Listing::default();
        (self.rule)(position, &mut Moves(&mut listing));
        listing
    }
}
