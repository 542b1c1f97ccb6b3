//! The moves of a game, sorted by what they leave.

use crate::heap::Octal;

/// Each list holds the amounts that a move may take, in rising order.
///
/// What a split leaves after the taking is its *remainder*, and the two heaps are its *parts*.
pub(super) struct Game {
    /// Moves that leave nothing.
    pub(super) clears: Vec<usize>,
    /// Moves that leave one heap.
    pub(super) takes: Vec<usize>,
    /// Moves that leave two heaps.
    pub(super) splits: Vec<usize>,
    /// Whether the two parts must differ.
    pub(super) unequal: bool,
}

impl Game {
    pub(super) fn octal(code: &Octal) -> Game {
        let digits = code.digits();
        let with = |bit: u8| (0..digits.len()).filter(|&taken| digits[taken] & bit != 0).collect();
        Game { clears: with(1), takes: with(2), splits: with(4), unequal: false }
    }

    pub(super) fn grundys() -> Game {
        Game { clears: Vec::new(), takes: Vec::new(), splits: vec![0], unequal: true }
    }

    /// The most that any move takes.
    pub(super) fn longest(&self) -> usize {
        let lists = [&self.clears, &self.takes, &self.splits];
        lists.iter().filter_map(|list| list.last().copied()).max().unwrap_or(0)
    }

    /// The least that a split takes.
    pub(super) fn least_split(&self) -> usize {
        self.splits.first().map_or(0, |&taken| taken)
    }

    /// The most that a split takes.
    pub(super) fn most_split(&self) -> usize {
        self.splits.last().map_or(0, |&taken| taken)
    }

    /// How far apart the remainders of one heap lie.
    pub(super) fn spread(&self) -> usize {
        self.most_split() - self.least_split()
    }

    /// The parity of what splits take, if they all agree on it.
    pub(super) fn split_parity(&self) -> Option<usize> {
        let parity = self.least_split() % 2;
        self.splits.iter().all(|taken| taken % 2 == parity).then_some(parity)
    }

    /// The largest that the smaller part of `remainder` can be; 0 if it cannot be split.
    pub(super) fn half(&self, remainder: usize) -> usize {
        remainder.saturating_sub(usize::from(self.unequal)) / 2
    }
}
