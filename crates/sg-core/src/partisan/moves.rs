//! The list that a partisan game's closure fills.

use super::Player;
use crate::search::list::Listing;
use crate::Nimber;

/// Receives both players' moves from one position. `L` is the type of their labels, if they have any.
pub struct Moves<'a, P, L = ()>(pub(super) &'a mut Listing<P, PlayerLabel<L>>);

pub(crate) struct PlayerLabel<L> {
    pub(super) player: Player,
    pub(super) name: L,
}

impl<P> Moves<'_, P> {
    /// A move of `player` to one position.
    pub fn to(&mut self, player: Player, position: P) {
        self.labelled(player, (), [position]);
    }

    /// A move of `player` that leaves any number of independent positions, or none.
    pub fn split(&mut self, player: Player, parts: impl IntoIterator<Item = P>) {
        self.labelled(player, (), parts);
    }
}

impl<P, L> Moves<'_, P, L> {
    /// A move of `player` that leaves `parts`, and is reported with `label` if it wins.
    pub fn labelled(&mut self, player: Player, label: L, parts: impl IntoIterator<Item = P>) {
        self.0.add(PlayerLabel { player, name: label }, parts, Nimber::ZERO);
    }
}
