//! Wins and losses in an array of two-bit entries.

use super::coordinates::{Coordinates, Sizes};
use super::moves::rarely;
use super::recursion::{Entry, Memo, Recursion};
use crate::search::winning::Solve;
use crate::search::{Move, Moves};
use crate::{Cycle, Nimber};
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

/// [`Dense`](super::Dense) for when only the winner matters. It takes 2 bits for every position
/// below the sizes, so 300³ positions take under 7 MiB, and it solves none of a position's moves
/// after the first that wins. A position holds the whole board: there are no values and no sums.
///
/// The closure still runs to its end. Where positions have hundreds of moves and few of them lose,
/// [`LosingSieve`](super::LosingSieve) is far faster.
///
/// ```
/// use sg_core::search::WinLose;
///
/// // Pick unused numbers from 1 to 10; whoever brings the total to 11 or more wins.
/// let mut game = WinLose::new(1 << 10, |used, moves| {
///     let is_used = |number: &usize| used >> (number - 1) & 1 == 1;
///     if (1..=10).filter(is_used).sum::<usize>() < 11 {
///         for number in (1..=10).filter(|number| !is_used(number)) {
///             moves.labelled(number, used | 1 << (number - 1));
///         }
///     }
/// });
/// assert!(!game.is_win(0)?);
/// assert_eq!(game.winning_move(0b100)?.unwrap().label, 8); // The reply to 3.
/// # Ok::<(), sg_core::Cycle<usize>>(())
/// ```
///
/// # Errors
/// A query fails with a [`Cycle`] if the moves that it has to solve repeat a position. The game
/// stays usable for other positions.
///
/// # Panics
/// A query panics if it has to solve a position that is not below the sizes.
pub struct WinLose<P, L, F> {
    entries: Vec<u8>,
    shared: Shared<P, F>,
    labels: PhantomData<L>,
}

/// What the nested calls of a query share, besides the entries.
struct Shared<P, F> {
    rule: F,
    recursion: Recursion<P>,
    misere: bool,
}

struct Query<'a, P, L, F> {
    entries: &'a [Cell<u8>],
    shared: &'a Shared<P, F>,
    labels: PhantomData<L>,
}

/// Receives the moves from one position of a [`WinLose`] game.
pub struct WinLoseMoves<'a, P, L = ()> {
    /// Empty if the moves are only being listed, so that all of them go to `fallback`.
    entries: &'a [Cell<u8>],
    sizes: Sizes<P>,
    has_move: bool,
    has_winning_move: bool,
    fallback: Fallback<'a, P, L>,
}

/// Takes a move to a position that is not solved yet, with that position's index. It returns 0 if
/// the position loses, else 1.
type Fallback<'a, P, L> = &'a dyn Fn(L, P, usize) -> u16;

impl<P: Coordinates> WinLoseMoves<'_, P> {
    /// A move to `position`.
    #[inline(always)]
    pub fn to(&mut self, position: P) {
        self.labelled((), position);
    }

    /// A move to each of `positions`, such as `n / 2..n`. It stops at the first that wins.
    #[inline(always)]
    pub fn to_range(&mut self, positions: impl IntoIterator<Item = P>) {
        for position in positions {
            if self.has_winning_move {
                return;
            }
            self.to(position);
        }
    }
}

impl<P: Coordinates, L> WinLoseMoves<'_, P, L> {
    /// A move to `position` that is reported with `label` if it wins.
    #[inline(always)]
    pub fn labelled(&mut self, label: L, position: P) {
        if self.has_winning_move {
            return;
        }
        let index = self.sizes.index(position);
        let value = match self.entries.get(index / 4).map(|byte| entry_in(byte, index)) {
            Some(Entry::Solved(value)) => value,
            _ => {
                rarely();
                (self.fallback)(label, self.sizes.copy(position), index)
            }
        };
        (self.has_move, self.has_winning_move) = (true, value == 0);
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut WinLoseMoves<P, L>)> WinLose<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time, and
    /// whoever cannot move loses. `sizes` is as for [`Dense::new`](super::Dense::new).
    pub fn new(sizes: P, rule: F) -> Self {
        let recursion = Recursion::new(sizes);
        let entries = vec![0; recursion.sizes.count() / 4 + 1];
        WinLose { entries, shared: Shared { rule, recursion, misere: false }, labels: PhantomData }
    }

    /// The same, but whoever cannot move wins.
    pub fn misere(sizes: P, rule: F) -> Self {
        let mut game = WinLose::new(sizes, rule);
        game.shared.misere = true;
        game
    }

    /// Promises that the order of a position's numbers does not change its outcome, so that only
    /// one order of each is solved.
    ///
    /// # Panics
    /// If the sizes differ.
    pub fn symmetric(mut self) -> Self {
        self.shared.recursion.make_symmetric();
        self
    }

    /// Whether the player to move wins.
    #[inline]
    pub fn is_win(&mut self, position: P) -> Result<bool, Cycle<P>> {
        let entries = Cell::from_mut(&mut self.entries[..]).as_slice_of_cells();
        let query = Query { entries, shared: &self.shared, labels: PhantomData };
        Ok(self.shared.recursion.value(&query, position)? != 0)
    }

    /// Every winning move, in the order listed, each with index 0 and the one position it leaves.
    pub fn winning_moves(&mut self, position: P) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.first_winning(&[position], usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves). Later moves are not solved.
    pub fn winning_move(&mut self, position: P) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(&[position], 1)?.pop())
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut WinLoseMoves<P, L>)> Solve<P, L> for WinLose<P, L, F> {
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        Ok(Nimber(self.is_win(*position)?.into()))
    }

    fn list(&mut self, position: &P) -> Moves<P, L> {
        let list = RefCell::new(Moves::empty());
        self.shared.wins(*position, &[], &|label, next, _| {
            list.borrow_mut().labelled(label, Some(next));
            1
        });
        list.into_inner()
    }
}

impl<P: Coordinates, F> Shared<P, F> {
    /// The only call of the rule, so that the compiler inlines it whatever its length.
    #[inline(never)]
    fn wins<L>(&self, from: P, entries: &[Cell<u8>], fallback: Fallback<P, L>) -> bool
    where
        F: Fn(P, &mut WinLoseMoves<P, L>),
    {
        let sizes = self.recursion.sizes;
        // This check also lets the compiler drop those of the numbers that a move leaves unchanged.
        sizes.index(from);
        let mut moves =
            WinLoseMoves { entries, sizes, has_move: false, has_winning_move: false, fallback };
        (self.rule)(from, &mut moves);
        moves.has_winning_move || self.misere && !moves.has_move
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut WinLoseMoves<P, L>)> Memo<P> for Query<'_, P, L, F> {
    #[inline(always)]
    fn get(&self, index: usize) -> Entry {
        entry_in(&self.entries[index / 4], index)
    }

    #[inline(always)]
    fn set(&self, index: usize, entry: Entry) {
        let (byte, shift) = (&self.entries[index / 4], index % 4 * 2);
        byte.set(byte.get() & !(3 << shift) | (entry.to_bits(3) as u8) << shift);
    }

    #[inline(always)]
    fn evaluate(&self, position: P) -> u16 {
        let solve = |_, next, index| self.shared.recursion.solve(self, next, index);
        self.shared.wins(position, self.entries, &solve).into()
    }
}

#[inline(always)]
fn entry_in(byte: &Cell<u8>, index: usize) -> Entry {
    Entry::from_bits(u16::from(byte.get()) >> (index % 4 * 2) & 3, 3)
}
