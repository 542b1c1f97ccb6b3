//! Games given by the amounts that a move may take.

use super::bit_parallel::{BitParallel, MOST_HEAPS, MOST_VALUES};
use super::cache::Cache;
use super::rule::SmallerHeaps;
use super::{Moves, Rule, RuleError, Take, TakeAndBreak};
use std::fmt;
use std::ops::Range;

/// A range of moves costs about as much as this many single ones.
const RANGE_STEPS: usize = 32;

/// A subtraction game: a move takes one of a finite set of amounts from a heap.
///
/// In a [`Table`](super::Table) a heap costs one step for each amount, or less in two cases:
/// - A run of consecutive amounts costs about 32 steps, however long it is.
/// - While values stay below 64, a set of hundreds of amounts or more is marked for a thousand
///   heaps at once, as bitmaps. With v values that costs at most v / 128 of a step for each amount,
///   and up to 12 more bytes a heap.
///
/// ```
/// use sg_core::heap::{Subtraction, Table};
/// use sg_core::Nimber;
///
/// let mut table = Table::of(Subtraction::new([1, 3, 4])?);
/// assert_eq!(table.value(7), Nimber::ZERO);
/// # Ok::<(), sg_core::heap::RuleError>(())
/// ```
#[derive(Clone)]
pub struct Subtraction {
    amounts: Vec<usize>,
    /// The runs of consecutive amounts that are listed as ranges, as indices into `amounts`.
    long_runs: Vec<Range<usize>>,
    /// Bitmaps are faster than listing the moves while there are fewer values than this.
    bit_parallel_values: usize,
    bit_parallel: Cache<BitParallel>,
}

impl Subtraction {
    /// The game with these amounts, in any order. Repeats count once.
    ///
    /// # Errors
    /// If there is no amount, or one is 0.
    pub fn new(amounts: impl IntoIterator<Item = usize>) -> Result<Subtraction, RuleError> {
        let mut amounts: Vec<usize> = amounts.into_iter().collect();
        amounts.sort_unstable();
        amounts.dedup();
        match amounts.first() {
            None => Err(RuleError("a subtraction set needs at least one amount".into())),
            Some(0) => {
                Err(RuleError("a subtraction set cannot hold 0: play would never end".into()))
            }
            Some(_) => Ok(Subtraction::of_sorted(amounts)),
        }
    }

    fn of_sorted(amounts: Vec<usize>) -> Subtraction {
        let (mut long_runs, mut listing_steps, mut start) = (Vec::new(), 0, 0);
        for end in 1..=amounts.len() {
            if end == amounts.len() || amounts[end] - amounts[end - 1] > 1 {
                if end - start > RANGE_STEPS {
                    long_runs.push(start..end);
                }
                listing_steps += RANGE_STEPS.min(end - start);
                start = end;
            }
        }
        // Bitmaps cost about 128 steps for each heap, and 1 / 128 for each amount and value.
        let affordable = listing_steps.saturating_sub(128).saturating_mul(128) / amounts.len();
        let bit_parallel_values = affordable.min(MOST_VALUES);
        Subtraction { amounts, long_runs, bit_parallel_values, bit_parallel: Cache(None) }
    }

    /// The amounts, in rising order.
    pub fn amounts(&self) -> &[usize] {
        &self.amounts
    }

    pub(crate) fn longest_move(&self) -> usize {
        self.amounts[self.amounts.len() - 1]
    }

    /// This is the octal game with a 3 at the place of each amount.
    pub(crate) fn take_and_break(&self) -> TakeAndBreak {
        let takes = self.amounts.iter().map(|&amount| Take::of_digit(amount, 3)).collect();
        TakeAndBreak { takes, unequal: false }
    }
}

impl PartialEq for Subtraction {
    fn eq(&self, other: &Subtraction) -> bool {
        self.amounts == other.amounts
    }
}

impl Eq for Subtraction {}

impl fmt::Debug for Subtraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subtraction").field("amounts", &self.amounts).finish()
    }
}

/// Moves are listed by the amount taken, the smallest first.
impl Rule for Subtraction {
    fn list_moves(&mut self, heap: usize, moves: &mut Moves) {
        let list_singly = |amounts: &[usize], moves: &mut Moves| {
            for amount in amounts.iter().take_while(|&&amount| amount <= heap) {
                moves.to(heap - amount);
            }
        };
        // A range lists the largest amount first, which matters only to a visitor.
        let long_runs = if moves.receiver.visit.is_none() { &self.long_runs[..] } else { &[] };
        let mut listed = 0;
        for run in long_runs.iter().take_while(|run| self.amounts[run.start] <= heap) {
            list_singly(&self.amounts[listed..run.start], moves);
            let (least, most) = (self.amounts[run.start], self.amounts[run.end - 1]);
            moves.to_range(heap.saturating_sub(most)..=heap - least);
            listed = run.end;
        }
        list_singly(&self.amounts[listed..], moves);
    }

    fn value_without_listing(&mut self, SmallerHeaps(values): SmallerHeaps) -> Option<u32> {
        if self.bit_parallel_values == 0 {
            return None;
        }
        let bitmaps = self.bit_parallel.0.get_or_insert_with(Box::default);
        let value = bitmaps.next_value(&self.amounts, values);
        if bitmaps.value_count() >= self.bit_parallel_values || values.len() >= MOST_HEAPS {
            (self.bit_parallel_values, self.bit_parallel) = (0, Cache(None));
        }
        Some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heap::Table;

    fn after(last: usize, amounts: impl IntoIterator<Item = usize>) -> Subtraction {
        let mut table = Table::of(Subtraction::new(amounts).unwrap());
        table.value(last);
        table.rule
    }

    #[test]
    fn only_long_runs_become_ranges() {
        let rule = after(0, (1..=32).chain(40..=72).chain([80]).chain(100..50_000));
        assert_eq!(rule.long_runs, [32..65, 66..49_966]);
    }

    #[test]
    fn bitmaps_serve_many_amounts_while_values_are_few() {
        let uses_bitmaps = |rule: Subtraction| rule.bit_parallel.0.is_some();
        let primes = (2..5000).filter(|&n| (2..n).take_while(|d| d * d <= n).all(|d| n % d != 0));
        assert!(uses_bitmaps(after(5000, primes)));
        assert!(!uses_bitmaps(after(9, [1, 3, 4])));
        assert!(!uses_bitmaps(after(9, 1..50_000)));
        let with_nim = || (1..1000).map(|root| root * root).chain(1..100);
        assert!(uses_bitmaps(after(50, with_nim())));
        assert!(!uses_bitmaps(after(99, with_nim())));
    }
}
