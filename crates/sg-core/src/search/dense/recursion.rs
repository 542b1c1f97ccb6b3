//! Memoised recursion of any depth on a bounded call stack.
//!
//! A rule that lists an unsolved position solves it at once, by a nested call. At `MAX_DEPTH`
//! nested calls the search is *suspended*: the running rules finish, their results are dropped, and
//! their positions wait on a list, to be run again from depth 0, the deepest first. A position that
//! is suspended a second time puts all its unsolved options on the list, so none runs a fourth time.

use super::coordinates::{Coordinates, Sizes};
use crate::Cycle;
use std::cell::{Cell, RefCell};

const MAX_DEPTH: u32 = 128;

/// What is known of one position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Unsolved,
    /// It is on the current line of play.
    Open,
    Solved(u16),
}

impl Entry {
    /// Entries are stored as 0, 1, or the value's complement in the bits of `mask`. So fresh memory
    /// is unsolved, and the XOR of two stored values is that of the values.
    #[inline(always)]
    pub fn to_bits(self, mask: u16) -> u16 {
        match self {
            Entry::Unsolved => 0,
            Entry::Open => 1,
            Entry::Solved(value) => value ^ mask,
        }
    }

    #[inline(always)]
    pub fn from_bits(bits: u16, mask: u16) -> Entry {
        if is_solved(bits) {
            Entry::Solved(bits ^ mask)
        } else if bits == 1 {
            Entry::Open
        } else {
            Entry::Unsolved
        }
    }
}

#[inline(always)]
pub(super) fn is_solved(bits: u16) -> bool {
    bits > 1
}

/// A rule, and an array with an entry for each position.
pub(super) trait Memo<P> {
    fn get(&self, index: usize) -> Entry;
    fn set(&self, index: usize, entry: Entry);
    /// Runs the rule on `position`, and returns its value.
    fn evaluate(&self, position: P) -> u16;
}

pub(super) struct Recursion<P> {
    pub sizes: Sizes<P>,
    /// Whether the order of a position's numbers does not matter.
    pub symmetric: bool,
    depth: Cell<u32>,
    suspended: Cell<bool>,
    /// Whether the position at depth 0 has been suspended before.
    resumed: Cell<bool>,
    /// The indices of the positions that are still to be solved, the next one last.
    waiting: RefCell<Vec<usize>>,
    /// The index of a position that was reached from itself.
    cycle: Cell<Option<usize>>,
}

impl<P: Coordinates> Recursion<P> {
    pub fn new(sizes: P) -> Self {
        Recursion {
            sizes: Sizes(sizes),
            symmetric: false,
            depth: Cell::new(0),
            suspended: Cell::new(false),
            resumed: Cell::new(false),
            waiting: RefCell::new(Vec::new()),
            cycle: Cell::new(None),
        }
    }

    pub fn make_symmetric(&mut self) {
        let equal = self.sizes.0.numbers().windows(2).all(|pair| pair[0] == pair[1]);
        assert!(equal, "a symmetric game needs equal sizes");
        self.symmetric = true;
    }

    /// The value of `root`. It leaves no position open.
    #[inline]
    pub fn value(&self, memo: &impl Memo<P>, root: P) -> Result<u16, Cycle<P>> {
        let index = self.sizes.index(root);
        loop {
            if let Entry::Solved(value) = memo.get(index) {
                return Ok(value);
            }
            assert!(self.depth.get() == 0, "the rule panicked in an earlier query");
            self.solve(memo, root, index);
            if self.suspended.get() {
                self.resume(memo)?;
            }
        }
    }

    /// Solves the positions that wait. After a cycle, it only closes them.
    #[cold]
    fn resume(&self, memo: &impl Memo<P>) -> Result<(), Cycle<P>> {
        let mut in_order = 0;
        loop {
            self.suspended.set(false);
            let mut waiting = self.waiting.borrow_mut();
            // The latest ones were added as the calls returned, so the deepest is first.
            waiting[in_order..].reverse();
            let index = match waiting.pop() {
                Some(index) => index,
                None => break,
            };
            in_order = waiting.len();
            drop(waiting);
            let entry = memo.get(index);
            if !matches!(entry, Entry::Solved(_)) {
                memo.set(index, Entry::Unsolved);
                self.resumed.set(entry == Entry::Open);
                if self.cycle.get().is_none() {
                    self.solve(memo, self.sizes.position(index), index);
                }
            }
        }
        self.resumed.set(false);
        self.cycle.take().map_or(Ok(()), |at| Err(Cycle { position: self.sizes.position(at) }))
    }

    /// The value of an option that is not solved yet. While the search is suspended it returns 1,
    /// which no rule takes for a winning move.
    #[inline(always)]
    pub fn solve(&self, memo: &impl Memo<P>, position: P, index: usize) -> u16 {
        let (entry, depth) = (memo.get(index), self.depth.get());
        if self.suspended.get() || depth == MAX_DEPTH || entry == Entry::Open {
            self.suspend(index, entry);
            return 1;
        }
        memo.set(index, Entry::Open);
        self.depth.set(depth + 1);
        let value = memo.evaluate(position);
        self.depth.set(depth);
        if self.suspended.get() {
            self.wait(index);
            return 1;
        }
        memo.set(index, Entry::Solved(value));
        if self.symmetric {
            self.copy_to_permutations(memo, position, value);
        }
        value
    }

    #[cold]
    fn suspend(&self, index: usize, entry: Entry) {
        let first = !self.suspended.replace(true);
        let second_time = self.resumed.get() && self.depth.get() == 1;
        match entry {
            Entry::Open if first => self.cycle.set(Some(index)),
            Entry::Unsolved if first || second_time => self.wait(index),
            _ => {}
        }
    }

    #[cold]
    fn wait(&self, index: usize) {
        self.waiting.borrow_mut().push(index);
    }

    /// Swaps of neighbouring numbers reach every permutation.
    fn copy_to_permutations(&self, memo: &impl Memo<P>, position: P, value: u16) {
        let count = position.numbers().len();
        for axis in 1..count {
            let mut swapped = position;
            swapped.numbers_mut().swap(axis - 1, axis);
            let index = self.sizes.index(swapped);
            if memo.get(index) == Entry::Unsolved {
                memo.set(index, Entry::Solved(value));
                if count > 2 {
                    self.copy_to_permutations(memo, swapped, value);
                }
            }
        }
    }
}
