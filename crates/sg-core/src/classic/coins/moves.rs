//! The list that the closure of a coin-turning game fills.

use super::{run_sum, signed};
use crate::Nimber;
use std::ops::Range;

/// Receives the moves that turn one head to tails. Each call is one move, and lists the coins that
/// are turned *besides* that head. A coin listed twice in a move is turned twice.
///
/// # Panics
/// Every method panics on a coin that is not before the head. That includes a coin below 0, such as
/// the start of `coin - 3..coin` for coin 2, even in a build without overflow checks.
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
    #[track_caller]
    pub fn also(&mut self, coins: impl IntoIterator<Item = usize>) {
        self.also_runs(coins.into_iter().map(|coin| coin..coin.wrapping_add(1)));
    }

    /// A move that also turns the adjacent `coins`, which may be none. Constant time.
    #[inline]
    #[track_caller]
    pub fn also_run(&mut self, coins: Range<usize>) {
        self.also_runs([coins]);
    }

    /// A move that also turns several runs of adjacent coins, in constant time for each.
    #[inline]
    #[track_caller]
    pub fn also_runs(&mut self, runs: impl IntoIterator<Item = Range<usize>>) {
        let mut value = Nimber::ZERO;
        for run in runs {
            match run_sum(self.sums, &run) {
                Some(sum) => value += sum,
                None => not_before(self.sums.len() - 1, run),
            }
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
    #[track_caller]
    pub(super) fn into_turned(self) -> Vec<usize> {
        let head = self.sums.len() - 1;
        assert!(
            self.target.is_none(),
            "the rule must list the same moves every time for coin {}",
            head
        );
        let mut ends: Vec<usize> =
            self.runs.iter().flat_map(|run| [run.start.min(run.end), run.end]).collect();
        ends.sort_unstable();
        ends.chunks(2).flat_map(|pair| pair[0]..pair[1]).chain([head]).collect()
    }
}

#[cold]
#[track_caller]
fn not_before(head: usize, run: Range<usize>) -> ! {
    panic!("a move may list only coins before its head, but coin {} lists {:?}", head, signed(run))
}
