//! The values of a heap game, by the definition.

use super::cache::Cache;
use super::moves::{Marker, Runs, Visit};
use super::ranges::RangeMoves;
use super::rule::SmallerHeaps;
use super::{Moves, Rule, Values};
use crate::search::Move;
use crate::Nimber;
use std::marker::PhantomData;

/// The Grundy values of heaps 0, 1, 2, ... under one rule. It grows when asked for a larger heap.
///
/// Growing costs one step for each move of each new heap, whether in one call or heap by heap.
///
/// It keeps 4 bytes for each heap, and at most 2 for each number up to its largest value.
/// `split_anywhere` adds up to 8 bytes a heap. Like any `Vec`, it may reserve as much again.
///
/// # Ranges
/// ```
/// use sg_core::{heap::Table, Nimber};
///
/// // Take at most half.
/// let mut table = Table::new(100_000, |n, moves| moves.to_range(n - n / 2..n));
/// assert_eq!(table.value(100_000), Nimber(50_000));
/// ```
///
/// A range of heaps costs O(log n), amortised, however long it is. A range *slides* if its ends are
/// a few heaps from those of the range that the heap before listed in the same place, and else it
/// *jumps*. The cost holds for any one range, and for any number that slide. Where one that jumps is
/// combined with others, a heap of value v can cost O(v log n) for each of them.
///
/// For each number up to the largest value v, ranges that slide keep up to 17 bytes, and jumps up
/// to 48. If upper ends jump back as well as forward, they keep about 12 log₂ v + 32 bytes for each
/// heap instead.
///
/// # Panics
/// Whatever grows the table panics if the rule lists a move to a heap that is not smaller.
#[derive(Clone)]
pub struct Table<R, L = ()> {
    pub(crate) rule: R,
    state: State,
    labels: PhantomData<fn(L)>,
}

/// All that does not depend on the rule's type. Its methods are not generic, so they are optimised
/// even where the caller's crate is not.
#[derive(Clone)]
struct State {
    values: Vec<u32>,
    /// Its length is a power of two above every value, hence above every sum of values.
    seen: Vec<u8>,
    /// Marks the entries of `seen` that the next heap reaches. It is never 0.
    stamp: u8,
    large: Vec<Nimber>,
    parts: Vec<usize>,
    runs: Runs,
    ranges: Cache<dyn RangeMoves>,
}

impl<L, F: FnMut(usize, &mut Moves<L>)> Table<F, L> {
    /// The table of heaps `0..=last` for a closure that lists the moves from a heap.
    pub fn new(last: usize, rule: F) -> Self {
        let mut table = Table::of(rule);
        table.value(last);
        table
    }
}

impl<L, R: Rule<L>> Table<R, L> {
    /// The table of `rule`, with nothing computed yet.
    pub fn of(rule: R) -> Self {
        let (values, large, parts, runs) = Default::default();
        let state =
            State { values, seen: vec![0], stamp: 1, large, parts, runs, ranges: Cache(None) };
        Table { rule, state, labels: PhantomData }
    }

    /// The value of `heap`. The table first grows that far if it must.
    #[inline]
    pub fn value(&mut self, heap: usize) -> Nimber {
        if heap >= self.state.values.len() {
            self.grow(heap);
        }
        Nimber(self.state.values[heap].into())
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> Values<'_> {
        self.state.values.as_slice().into()
    }

    /// The value of a sum of heaps.
    pub fn sum_of(&mut self, heaps: &[usize]) -> Nimber {
        heaps.iter().map(|&heap| self.value(heap)).sum()
    }

    /// Every winning move in a sum of heaps: by heap, then in the rule's order.
    /// It costs one step for each move of each heap.
    pub fn winning_moves(&mut self, heaps: &[usize]) -> Vec<Move<usize, L>> {
        let (sum, mut winning) = (self.sum_of(heaps), Vec::new());
        for (index, &heap) in heaps.iter().enumerate() {
            let wanted = sum + self.value(heap);
            self.each_move(heap, &mut |label, leaves, value| {
                if value == wanted {
                    winning.push(Move { index, label, leaves: leaves.to_vec() });
                }
            });
        }
        winning
    }

    /// The first of [`winning_moves`](Table::winning_moves). It lists no move of a later heap, and
    /// none at all if the sum is lost.
    pub fn winning_move(&mut self, heaps: &[usize]) -> Option<Move<usize, L>> {
        let sum = Some(self.sum_of(heaps)).filter(|sum| sum.is_win())?;
        heaps.iter().enumerate().find_map(|(index, &heap)| {
            let (wanted, mut first) = (sum + self.value(heap), None);
            self.each_move(heap, &mut |label, leaves, value| {
                if value == wanted && first.is_none() {
                    first = Some(Move { index, label, leaves: leaves.to_vec() });
                }
            });
            first
        })
    }

    pub(crate) fn as_slice(&self) -> &[u32] {
        &self.state.values
    }

    /// `heap` must be in the table.
    pub(crate) fn each_move(&mut self, heap: usize, visit: Visit<L>) {
        self.rule.list_moves(heap, &mut self.state.moves_from(&heap, Some(visit)));
    }

    fn grow(&mut self, last: usize) {
        let Table { rule, state, .. } = self;
        state.values.reserve(last.saturating_add(1) - state.values.len());
        for heap in state.values.len()..last + 1 {
            let value = rule.value_without_listing(SmallerHeaps(&state.values));
            if value.is_none() {
                rule.list_moves(heap, &mut state.moves_from(&heap, None));
            }
            state.push(value);
        }
    }
}

impl State {
    #[inline(always)]
    fn moves_from<'a, L>(
        &'a mut self,
        heap: &'a usize,
        visit: Option<Visit<'a, L>>,
    ) -> Moves<'a, L> {
        let State { values, seen, stamp, large, parts, runs, ranges } = self;
        let (values, stamp) = (&values[..*heap], *stamp);
        Moves::new(heap, Marker { values, seen, stamp, large, runs, ranges, visit, parts })
    }

    /// Appends the next heap, with `value` or else the mex of the moves that were listed.
    fn push(&mut self, value: Option<u32>) {
        let State { values, seen, stamp, large, ranges, .. } = self;
        let mut value = match (value, &mut ranges.0) {
            (Some(value), _) => value as usize,
            (None, Some(ranges)) => ranges.mex(values, seen, *stamp),
            (None, None) => seen.iter().take_while(|&seen| seen == stamp).count(),
        };
        while value == seen.len() {
            seen.resize(2 * value, 0);
            for given in large.iter().filter(|given| given.0 < 2 * value as u64) {
                seen[given.0 as usize] = *stamp;
            }
            value += seen[value..].iter().take_while(|&seen| seen == stamp).count();
        }
        large.clear();
        values.push(value as u32);
        if *stamp == u8::MAX {
            seen.fill(0);
        }
        *stamp = *stamp % u8::MAX + 1;
    }
}
