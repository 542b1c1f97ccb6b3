//! The values of a heap game, by the definition.

use super::rule::Visit;
use super::{Moves, Rule, Values};
use crate::Nimber;

/// The Grundy values of heaps 0, 1, 2, ... under one rule. It grows when asked for a larger heap.
///
/// Growing costs one step for each move of each new heap, and at most 12 bytes a heap.
///
/// # Panics
/// Whatever grows the table panics if the rule lists a move to a heap that is not smaller.
#[derive(Clone)]
pub struct Table<R> {
    pub(crate) rule: R,
    values: Vec<u32>,
    run_ends: Vec<usize>,
    /// Its length is a power of two above every value, hence above every sum of values.
    seen: Vec<usize>,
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
        Table { rule, values: Vec::new(), run_ends: Vec::new(), seen: vec![usize::MAX] }
    }

    /// The value of `heap`. The table first grows that far if it must.
    #[inline]
    pub fn value(&mut self, heap: usize) -> Nimber {
        if heap >= self.values.len() {
            self.grow(heap);
        }
        Nimber(self.values[heap].into())
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> Values<'_> {
        self.values.as_slice().into()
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

    /// `heap` must be in the table.
    pub(crate) fn each_move(&mut self, heap: usize, visit: Visit) {
        let (values, visit) = (&self.values[..heap], Some::<Visit>(visit));
        self.rule.list_moves(heap, &mut Moves { values, run_ends: &[], seen: &mut [], visit });
    }

    fn grow(&mut self, last: usize) {
        let Table { rule, values, run_ends, seen } = self;
        values.reserve(last.saturating_add(1) - values.len());
        for heap in values.len()..last + 1 {
            rule.list_moves(heap, &mut Moves { values, run_ends, seen, visit: None });
            push_mex(values, run_ends, seen);
        }
    }
}

/// Not generic, so that it is optimised even where the caller's crate is not.
fn push_mex(values: &mut Vec<u32>, run_ends: &mut Vec<usize>, seen: &mut Vec<usize>) {
    let heap = values.len();
    let mex = seen.iter().take_while(|&&stamp| stamp == heap).count();
    if mex == seen.len() {
        seen.resize(2 * mex, usize::MAX);
    }
    if heap > 1 && values[heap - 1] != mex as u32 {
        run_ends.push(heap - 1);
    }
    values.push(mex as u32);
}
