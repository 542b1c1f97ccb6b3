//! Grundy values in an array.

use super::coordinates::Coordinates;
use super::marks::{Marks, SpareMarks};
use super::moves::{DenseMoves, Fallback};
use super::recursion::{Entry, Memo, Recursion};
use crate::search::winning::Solve;
use crate::search::{Move, Moves};
use crate::{Cycle, Nimber};
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

/// A game under normal play whose positions are a few small numbers or a bit mask. It is
/// [`Game`](crate::search::Game) with an array for its memo, at 2 bytes for every position below
/// the sizes.
///
/// Only positions that a query reaches are solved, in any order of moves and to any depth; the call
/// stack holds at most 128 nested calls of the closure. The closure runs once for each position, or
/// up to three times on lines of play longer than that. It is called from within itself, so it can
/// change what it captures only through a `Cell`. A plain `for` loop over the moves is the
/// fastest form. Verified by `poj-2311` and `gcj-bacterial-tactics`.
///
/// ```
/// use sg_core::{search::Dense, Nimber};
///
/// // Cut a sheet in two, leaving no strip of width 1.
/// let mut sheets = Dense::new([51, 51], |[w, h], moves| {
///     for x in 2..=w / 2 {
///         moves.split([[x, h], [w - x, h]]);
///     }
///     for y in 2..=h / 2 {
///         moves.split([[w, y], [w, h - y]]);
///     }
/// });
/// assert_eq!(sheets.value([3, 2])?, Nimber(0));
/// assert_eq!(sheets.winning_move(&[[3, 2], [4, 2]])?.unwrap().leaves, [[2, 2], [2, 2]]);
/// # Ok::<(), sg_core::Cycle<[usize; 2]>>(())
/// ```
///
/// # Errors
/// Every query fails with a [`Cycle`] if play from its positions can repeat a position. The game
/// stays usable for other positions.
///
/// # Panics
/// Every query panics if it meets a position that is not below the sizes, or a value above 65,533.
pub struct Dense<P, L, F> {
    entries: Vec<u16>,
    shared: Shared<P, F>,
    labels: PhantomData<L>,
}

/// What the nested calls of a query share, besides the entries.
struct Shared<P, F> {
    rule: F,
    recursion: Recursion<P>,
    spare_marks: SpareMarks,
}

struct Query<'a, P, L, F> {
    entries: &'a [Cell<u16>],
    shared: &'a Shared<P, F>,
    labels: PhantomData<L>,
}

impl<P: Coordinates, L, F: Fn(P, &mut DenseMoves<P, L>)> Dense<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time. Each
    /// number of a position is below its entry in `sizes`: `[201, 201]` allows up to `[200, 200]`,
    /// and `1 << 20` allows masks of 20 bits.
    pub fn new(sizes: P, rule: F) -> Self {
        let recursion = Recursion::new(sizes);
        let entries = vec![0; recursion.sizes.count()];
        let shared = Shared { rule, recursion, spare_marks: SpareMarks::default() };
        Dense { entries, shared, labels: PhantomData }
    }

    /// Promises that the order of a position's numbers does not change its value, so that only one
    /// order of each is solved.
    ///
    /// # Panics
    /// If the sizes differ.
    pub fn symmetric(mut self) -> Self {
        self.shared.recursion.make_symmetric();
        self
    }

    /// The Grundy value of one position.
    #[inline]
    pub fn value(&mut self, position: P) -> Result<Nimber, Cycle<P>> {
        let query = self.query();
        query.shared.recursion.value(&query, position).map(|value| Nimber(value.into()))
    }

    /// The value of a sum of positions. [`Nimber::is_win`] gives its outcome.
    pub fn sum_of(&mut self, positions: &[P]) -> Result<Nimber, Cycle<P>> {
        self.sum(positions)
    }

    /// Every winning move in a sum of positions: by position, then in the order listed.
    pub fn winning_moves(&mut self, positions: &[P]) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.first_winning(positions, usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves); `None` if the sum loses. Of the
    /// first position, only the moves up to that one are solved.
    pub fn winning_move(&mut self, positions: &[P]) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(positions, 1)?.pop())
    }

    fn query(&mut self) -> Query<'_, P, L, F> {
        let entries = Cell::from_mut(&mut self.entries[..]).as_slice_of_cells();
        Query { entries, shared: &self.shared, labels: PhantomData }
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut DenseMoves<P, L>)> Solve<P, L> for Dense<P, L, F> {
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        self.value(*position)
    }

    fn list(&mut self, position: &P) -> Moves<P, L> {
        let list = RefCell::new(Moves::empty());
        self.shared.mex_of_moves(*position, &[], &list);
        list.into_inner()
    }
}

impl<P: Coordinates, F> Shared<P, F> {
    /// The only call of the rule, so that the compiler inlines it whatever its length.
    #[inline(never)]
    fn mex_of_moves<L>(&self, from: P, entries: &[Cell<u16>], fallback: &dyn Fallback<P, L>) -> u16
    where
        F: Fn(P, &mut DenseMoves<P, L>),
    {
        let Recursion { sizes, symmetric, .. } = self.recursion;
        // This check also lets the compiler drop those of the numbers that a move leaves unchanged.
        sizes.index(from);
        let mut moves = DenseMoves::new(entries, sizes, symmetric, fallback);
        (self.rule)(from, &mut moves);
        moves.mex(&self.spare_marks)
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut DenseMoves<P, L>)> Memo<P> for Query<'_, P, L, F> {
    #[inline(always)]
    fn get(&self, index: usize) -> Entry {
        Entry::from_bits(self.entries[index].get(), !0)
    }

    #[inline(always)]
    fn set(&self, index: usize, entry: Entry) {
        self.entries[index].set(entry.to_bits(!0));
    }

    #[inline(always)]
    fn evaluate(&self, position: P) -> u16 {
        self.shared.mex_of_moves(position, self.entries, self)
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut DenseMoves<P, L>)> Fallback<P, L> for Query<'_, P, L, F> {
    fn part(&self, position: P, index: usize) -> u16 {
        self.shared.recursion.solve(self, position, index)
    }

    fn end_move(&self, _: L, value: usize, large: Option<Box<Marks>>) -> Option<Box<Marks>> {
        Some(self.shared.spare_marks.mark(large, value))
    }
}
