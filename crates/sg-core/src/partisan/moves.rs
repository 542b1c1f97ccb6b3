//! The list that a partisan game's closure fills.

use super::Player;
use std::ops::Range;

/// Receives both players' moves from one position. `L` is the type of their labels, if they have any.
pub struct Moves<P, L = ()> {
    /// What the moves leave, one move after another.
    pub(super) parts: Vec<P>,
    pub(super) listed: Vec<Listed<L>>,
}

pub(super) struct Listed<L> {
    pub(super) player: Player,
    pub(super) label: L,
    pub(super) parts: Range<usize>,
}

impl<P> Moves<P> {
    /// A move of `player` to one position.
    pub fn to(&mut self, player: Player, position: P) {
        self.labelled(player, (), [position]);
    }

    /// A move of `player` that leaves any number of independent positions, or none.
    pub fn split(&mut self, player: Player, parts: impl IntoIterator<Item = P>) {
        self.labelled(player, (), parts);
    }
}

impl<P, L> Moves<P, L> {
    /// A move of `player` that leaves `parts`, and is reported with `label` if it wins.
    pub fn labelled(&mut self, player: Player, label: L, parts: impl IntoIterator<Item = P>) {
        let start = self.parts.len();
        self.parts.extend(parts);
        self.listed.push(Listed { player, label, parts: start..self.parts.len() });
    }

    /// The moves that `rule` lists from `position`.
    pub(super) fn of(position: &P, rule: &mut impl FnMut(&P, &mut Self)) -> Self {
        let mut moves = Moves { parts: Vec::new(), listed: Vec::new() };
        rule(position, &mut moves);
        moves
    }
}
