//! The mex of each running call of a rule, in a wide game.

use crate::search::depth_first::MAX_DEPTH;
use std::cell::Cell;

/// The least value that a narrow game cannot hold, and the same for a wide one.
const NARROW_LIMIT: usize = 64;
const WIDE_LIMIT: usize = 0xFFFE;

/// A row of marks for each level of the search. A narrow game has no rows.
pub(super) struct Marks {
    rows: Vec<Cell<u8>>,
    /// The length of a row. It is above every value, and every sum that can matter to a mex.
    limit: usize,
    /// The latest stamp of each row.
    stamps: Vec<Cell<u8>>,
    /// Whether a value has reached the limit.
    full: Cell<bool>,
}

/// The values that the moves from one position have. The default has room for none.
#[derive(Clone, Copy, Default)]
pub(super) struct Row<'a> {
    /// `marks[v] == stamp` says that some move has the value v.
    pub marks: &'a [Cell<u8>],
    pub stamp: u8,
}

impl Marks {
    pub fn narrow() -> Marks {
        Marks { rows: Vec::new(), limit: NARROW_LIMIT, stamps: Vec::new(), full: Cell::new(false) }
    }

    /// A row without marks, for the visit at `level`.
    #[inline(always)]
    pub fn fresh_row(&self, level: usize) -> Row<'_> {
        let marks = &self.rows[level * self.limit..][..self.limit];
        let stamp = &self.stamps[level];
        if stamp.get() == u8::MAX {
            marks.iter().for_each(|mark| mark.set(0));
            stamp.set(0);
        }
        stamp.set(stamp.get() + 1);
        Row { marks, stamp: stamp.get() }
    }

    #[inline(always)]
    pub fn is_narrow(&self) -> bool {
        self.limit == NARROW_LIMIT
    }

    /// The least value that the game cannot hold as it is.
    #[inline(always)]
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Notes that a value has reached the limit. The search must pause, so that the game can be widened.
    #[cold]
    pub fn set_full(&self) {
        assert!(self.limit < WIDE_LIMIT, "a value is too large for `Dense`; use `Game`");
        self.full.set(true);
    }

    pub fn widen_if_full(&mut self) -> bool {
        let full = self.full.replace(false);
        if full {
            self.limit = WIDE_LIMIT.min(2 * self.limit);
            self.rows = vec![Cell::new(0); MAX_DEPTH * self.limit];
            self.stamps = vec![Cell::new(0); MAX_DEPTH];
        }
        full
    }
}

impl Row<'_> {
    #[inline(never)]
    pub fn mex(self) -> usize {
        let is_marked = |mark: &Cell<u8>| mark.get() == self.stamp;
        // Without a branch for each mark, the compiler compares a block in one step.
        let is_full =
            |block: &&[Cell<u8>]| block.iter().fold(true, |all, mark| all & is_marked(mark));
        let start = 16 * self.marks.chunks_exact(16).take_while(is_full).count();
        start + self.marks[start..].iter().take_while(|mark| is_marked(mark)).count()
    }
}
