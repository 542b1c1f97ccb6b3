//! Where a search keeps what it knows: in an array, or in a hash map.

mod array;
mod coordinates;
mod hashed;
mod hasher;

pub(super) use array::{decode, encode, Array, TwoBits};
pub use coordinates::Coordinates;
pub(super) use coordinates::{cuts, number_on, with_number, Sizes};
pub(crate) use hashed::Hashed;

/// What is known of one position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry<V> {
    Unsolved,
    /// It is on the current line of play.
    Open,
    Solved(V),
}

impl<V> Entry<V> {
    #[inline(always)]
    pub(super) fn map<W>(self, convert: impl FnOnce(V) -> W) -> Entry<W> {
        match self {
            Entry::Unsolved => Entry::Unsolved,
            Entry::Open => Entry::Open,
            Entry::Solved(value) => Entry::Solved(convert(value)),
        }
    }
}

/// An entry for each position. Nested calls of a rule share it, so it changes through `&self`.
pub(crate) trait Store<P> {
    type Value: Copy + Default + PartialEq;
    fn get(&self, position: &P) -> Entry<Self::Value>;
    fn set(&self, position: &P, entry: Entry<Self::Value>);

    /// Writes the values of `positions` to `values`, up to the first that is not solved.
    #[inline(always)]
    fn get_solved(&self, positions: &[P], values: &mut [Self::Value]) -> Option<Gap> {
        get_solved(positions, values, |position| self.get(position))
    }
}

/// The first position of a list that is not solved.
pub(crate) struct Gap {
    pub index: usize,
    pub is_open: bool,
}

#[inline(always)]
fn get_solved<P, V>(
    positions: &[P],
    values: &mut [V],
    get: impl Fn(&P) -> Entry<V>,
) -> Option<Gap> {
    for (index, (position, slot)) in positions.iter().zip(values).enumerate() {
        match get(position) {
            Entry::Solved(value) => *slot = value,
            entry => return Some(Gap { index, is_open: matches!(entry, Entry::Open) }),
        }
    }
    None
}
