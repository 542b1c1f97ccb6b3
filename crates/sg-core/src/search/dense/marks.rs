//! The mex of each running call of a rule, in a wide game.

use crate::search::depth_first::MAX_DEPTH;
use std::cell::Cell;

/// The least value that a narrow game cannot hold, and the same for a wide one.
const NARROW_END: usize = 64;
const WIDE_END: usize = 0xFFFE;

/// A row of marks for each depth of the search. A narrow game has no rows.
pub(super) struct Marks {
    rows: Vec<Cell<u8>>,
    /// The length of a row. It is a power of two above every value, hence above every sum.
    width: usize,
    /// The latest stamp of each row.
    stamps: Vec<Cell<u8>>,
    /// Whether a value has reached the width.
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
        Marks { rows: Vec::new(), width: NARROW_END, stamps: Vec::new(), full: Cell::new(false) }
    }

    /// A row without marks, for a rule that runs at `depth`.
    #[inline(always)]
    pub fn fresh_row(&self, depth: usize) -> Row<'_> {
        let marks = &self.rows[depth * self.width..][..self.width.min(WIDE_END)];
        let stamp = &self.stamps[depth];
        if stamp.get() == u8::MAX {
            marks.iter().for_each(|mark| mark.set(0));
            stamp.set(0);
        }
        stamp.set(stamp.get() + 1);
        Row { marks, stamp: stamp.get() }
    }

    /// If this is false, the search must end, so that the game can be widened.
    #[inline(always)]
    pub fn can_hold(&self, mex: usize) -> bool {
        assert!(mex < WIDE_END, "a value is too large for `Dense`; use `Game`");
        if mex == self.width {
            self.full.set(true);
        }
        mex < self.width
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.full.get()
    }

    pub fn widen(&mut self) {
        let (zeros, width) = (|count| vec![Cell::new(0); count], 2 * self.width);
        let (rows, stamps) = (zeros((MAX_DEPTH + 1) * width), zeros(MAX_DEPTH + 1));
        *self = Marks { rows, width, stamps, full: Cell::new(false) };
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
