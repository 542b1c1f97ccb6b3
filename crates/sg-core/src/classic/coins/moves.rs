//! The list that the closure of a coin-turning game fills.

use crate::Nimber;
use std::ops::Range;

/// Receives the moves that turn one head to tails. Each call is one move, and lists the coins that
/// are turned *besides* that head. A coin listed twice in a move is turned twice.
pub struct Moves<'a> {
    /// The prefix sums of the coins before the head.
    sums: &'a [Nimber],
    /// The value that each move leaves in place of the head.
    options: &'a mut Vec<Nimber>,
    /// The value of the move that is being looked for, until it is found.
    target: Option<Nimber>,
    /// The runs of that move.
    runs: Vec<Range<usize>>,
}

impl<'a> Moves<'a> {
    /// A move that turns no other coin.
    #[inline]
    pub fn alone(&mut self) {
        self.also([]);
    }

    /// A move that also turns these `coins`.
    #[inline]
    pub fn also(&mut self, coins: impl IntoIterator<Item = usize>) {
        self.also_runs(coins.into_iter().map(|coin| coin..coin.saturating_add(1)));
    }

    /// A move that also turns the adjacent `coins`, which may be none. Constant time.
    #[inline]
    pub fn also_run(&mut self, coins: Range<usize>) {
        self.also_runs([coins]);
    }

    /// A move that also turns several runs of adjacent coins, in constant time for each.
    #[inline]
    pub fn also_runs(&mut self, runs: impl IntoIterator<Item = Range<usize>>) {
        let mut value = Nimber::ZERO;
        for run in runs {
            assert!(run.end < self.sums.len(), "a move may list only coins before its head");
            value += self.sums[run.end] + self.sums[run.start.min(run.end)];
            if self.target.is_some() {
                self.runs.push(run);
            }
        }
        self.options.push(value);
        match self.target {
            Some(target) if target == value => self.target = None,
            Some(_) => self.runs.clear(),
            None => {}
        }
    }

    pub(super) fn new(
        sums: &'a [Nimber],
        options: &'a mut Vec<Nimber>,
        target: Option<Nimber>,
    ) -> Self {
        Moves { sums, options, target, runs: Vec::new() }
    }

    /// The coins that the move to the target turns an odd number of times, and then the head.
    pub(super) fn into_turned(self) -> Vec<usize> {
        assert!(self.target.is_none(), "the rule must list the same moves every time");
        let mut ends: Vec<usize> =
            self.runs.iter().flat_map(|run| [run.start.min(run.end), run.end]).collect();
        ends.sort_unstable();
        ends.chunks(2).flat_map(|pair| pair[0]..pair[1]).chain([self.sums.len() - 1]).collect()
    }
}
