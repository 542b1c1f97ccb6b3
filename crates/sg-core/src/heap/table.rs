//! The values of a heap game, by the definition.

use super::cache::Cache;
use super::moves::{Runs, Visit};
use super::ranges::RangeMoves;
use super::rule::SmallerHeaps;
use super::{Moves, Rule, Values};
use crate::Nimber;

/// The Grundy values of heaps 0, 1, 2, ... under one rule. It grows when asked for a larger heap.
///
/// Growing costs one step for each move of each new heap, whether in one call or heap by heap.
///
/// It keeps 4 bytes for each heap, and at most 2 for each number up to its largest value.
/// [`split_anywhere`](Moves::split_anywhere) adds up to 8 bytes a heap, and
/// [`to_range`](Moves::to_range) up to 17 for each such number while its ranges slide. Like any
/// `Vec`, it may reserve as much again.
///
/// # Panics
/// Whatever grows the table panics if the rule lists a move to a heap that is not smaller.
#[derive(Clone)]
pub struct Table<R> {
    pub(crate) rule: R,
    state: State,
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
    runs: Runs,
    ranges: Cache<dyn RangeMoves>,
}

/// A move in a sum of heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapMove {
    /// Which heap of the sum is moved in, from 0.
    pub index: usize,
    /// The heaps that take its place.
    pub leaves: Vec<usize>,
}

impl<F: FnMut(usize, &mut Moves)> Table<F> {
    /// The table of heaps `0..=last` for a closure that lists the moves from a heap.
    pub fn new(last: usize, rule: F) -> Table<F> {
        let mut table = Table::of(rule);
        table.value(last);
        table
    }
}

impl<R: Rule> Table<R> {
    /// The table of `rule`, with nothing computed yet.
    pub fn of(rule: R) -> Table<R> {
        let (runs, ranges) = (Runs::default(), Cache(None));
        Table { rule, state: State { values: Vec::new(), seen: vec![0], stamp: 1, runs, ranges } }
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
    pub fn winning_moves(&mut self, heaps: &[usize]) -> Vec<HeapMove> {
        let (sum, mut winning) = (self.sum_of(heaps), Vec::new());
        for (index, &heap) in heaps.iter().enumerate() {
            let wanted = sum + self.value(heap);
            self.each_move(heap, &mut |leaves, value| {
                if value == wanted {
                    winning.push(HeapMove { index, leaves: leaves.to_vec() });
                }
            });
        }
        winning
    }

    /// The first of [`winning_moves`](Table::winning_moves). It lists no move of a later heap, and
    /// none at all if the sum is lost.
    pub fn winning_move(&mut self, heaps: &[usize]) -> Option<HeapMove> {
        let sum = Some(self.sum_of(heaps)).filter(|sum| sum.is_win())?;
        heaps.iter().enumerate().find_map(|(index, &heap)| {
            let (wanted, mut first) = (sum + self.value(heap), None);
            self.each_move(heap, &mut |leaves, value| {
                if value == wanted && first.is_none() {
                    first = Some(HeapMove { index, leaves: leaves.to_vec() });
                }
            });
            first
        })
    }

    pub(crate) fn as_slice(&self) -> &[u32] {
        &self.state.values
    }

    /// `heap` must be in the table.
    pub(crate) fn each_move(&mut self, heap: usize, visit: Visit) {
        self.rule.list_moves(heap, &mut self.state.moves_from(heap, Some(visit)));
    }

    fn grow(&mut self, last: usize) {
        let Table { rule, state } = self;
        state.values.reserve(last.saturating_add(1) - state.values.len());
        for heap in state.values.len()..last + 1 {
            let value = rule.value_without_listing(SmallerHeaps(&state.values));
            if value.is_none() {
                rule.list_moves(heap, &mut state.moves_from(heap, None));
            }
            state.push(value);
        }
    }
}

impl State {
    #[inline(always)]
    fn moves_from<'a>(&'a mut self, heap: usize, visit: Option<Visit<'a>>) -> Moves<'a> {
        let State { values, seen, stamp, runs, ranges } = self;
        Moves { values: &values[..heap], seen, stamp: *stamp, runs, ranges, visit }
    }

    /// Appends the next heap, with `value` or else the mex of the moves that were listed.
    fn push(&mut self, value: Option<u32>) {
        let State { values, seen, stamp, ranges, .. } = self;
        let value = match (value, &mut ranges.0) {
            (Some(value), _) => value as usize,
            (None, Some(ranges)) => ranges.mex(values, seen, *stamp),
            (None, None) => seen.iter().take_while(|&seen| seen == stamp).count(),
        };
        if value == seen.len() {
            seen.resize(2 * value, 0);
        }
        values.push(value as u32);
        if *stamp == u8::MAX {
            seen.fill(0);
        }
        *stamp = *stamp % u8::MAX + 1;
    }
}
