//! The moves of a game, sorted by what they leave.

use crate::heap::{Take, TakeAndBreak};

/// Each list holds the amounts that such a move may take, in rising order.
pub(crate) struct Rules {
    pub(crate) to_nothing: Vec<usize>,
    pub(crate) to_one_heap: Vec<usize>,
    pub(crate) splits: Vec<usize>,
    /// Whether the two parts of a split must differ.
    pub(crate) unequal: bool,
}

impl Rules {
    pub(crate) fn new(game: &TakeAndBreak) -> Rules {
        let amounts = |allowed: fn(&&Take) -> bool| {
            game.takes.iter().filter(allowed).map(|take| take.amount).collect()
        };
        Rules {
            to_nothing: amounts(|take| take.leaves_nothing),
            to_one_heap: amounts(|take| take.leaves_one_heap),
            splits: amounts(|take| take.leaves_two_heaps),
            unequal: game.unequal,
        }
    }

    /// The most that any move takes.
    pub(crate) fn longest_move(&self) -> usize {
        let lists = [&self.to_nothing, &self.to_one_heap, &self.splits];
        lists.iter().filter_map(|list| list.last().copied()).max().unwrap_or(0)
    }

    /// The least that a split takes.
    pub(crate) fn least_split(&self) -> usize {
        self.splits.first().map_or(0, |&taken| taken)
    }

    /// The most that a split takes.
    pub(crate) fn most_split(&self) -> usize {
        self.splits.last().map_or(0, |&taken| taken)
    }

    /// How far apart the remainders of one heap lie.
    pub(crate) fn spread(&self) -> usize {
        self.most_split() - self.least_split()
    }

    /// The parity of what splits take, if they all agree on it.
    pub(crate) fn split_parity(&self) -> Option<usize> {
        let parity = self.least_split() % 2;
        self.splits.iter().all(|taken| taken % 2 == parity).then_some(parity)
    }

    /// The largest that the smaller part of `remainder` can be; 0 if it cannot be split.
    pub(crate) fn most_smaller_part(&self, remainder: usize) -> usize {
        remainder.saturating_sub(usize::from(self.unequal)) / 2
    }
}
