//! The list that a game's closure fills.

use std::mem::replace;

/// Receives the moves from one position. `L` is the type of their labels, if they have any.
///
/// The list is reused, so a move costs no allocation.
pub struct Moves<P, L = ()> {
    /// What the moves leave, one move after another.
    pub(super) parts: Vec<P>,
    /// Where each move's parts end.
    pub(super) ends: Vec<usize>,
    pub(super) labels: Vec<L>,
}

impl<P> Moves<P> {
    /// A move to one position.
    #[inline]
    pub fn to(&mut self, position: P) {
        self.labelled((), [position]);
    }

    /// A move to each of `positions`, such as `n / 2..n`. It costs one step for each.
    #[inline]
    pub fn to_range(&mut self, positions: impl IntoIterator<Item = P>) {
        positions.into_iter().for_each(|position| self.to(position));
    }

    /// [`split`](Self::split) for a slice.
    #[inline]
    pub fn leave(&mut self, parts: &[P])
    where
        P: Clone,
    {
        self.split(parts.iter().cloned());
    }

    /// A move that leaves any number of independent positions, or none.
    #[inline]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        self.labelled((), parts);
    }
}

impl<P, L> Moves<P, L> {
    /// A move that leaves `parts`, and is reported with `label` if it wins.
    #[inline]
    pub fn labelled(&mut self, label: L, parts: impl IntoIterator<Item = P>) {
        self.parts.extend(parts);
        self.ends.push(self.parts.len());
        self.labels.push(label);
    }

    /// The label and the parts of each move.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (L, &[P])> {
        let (parts, mut start) = (&self.parts, 0);
        let parts = self.ends.iter().map(move |&end| &parts[replace(&mut start, end)..end]);
        self.labels.drain(..).zip(parts)
    }

    pub(super) fn empty() -> Self {
        Moves { parts: Vec::new(), ends: Vec::new(), labels: Vec::new() }
    }
}
