//! The receiver of the solvers that work back from the ends.

use super::store::{Coordinates, Sizes};

/// Receives the moves that lead to one position of a [`LosingSieve`](super::LosingSieve), or else of
/// a [`Retrograde`](super::Retrograde).
pub struct Predecessors<'a, P, const IS_SIEVE: bool = true> {
    sizes: Sizes<P>,
    /// The index of the position that the moves lead to.
    target: usize,
    /// A sieve sets the bit of each position that has such a move.
    wins: &'a mut [u64],
    /// A retrograde analysis counts the move off here.
    untried: &'a mut [u32],
    /// It adds the position here if the target `is_lost`, or if the move was the last untried one.
    decided: Option<&'a mut Vec<u32>>,
    is_lost: bool,
}

/// Stands in `untried` for a position whose further moves do not matter.
pub(super) const SETTLED: u32 = u32::MAX;

impl<'a, P> Predecessors<'a, P> {
    #[inline(always)]
    pub(super) fn of_sieve(sizes: Sizes<P>, target: usize, wins: &'a mut [u64]) -> Self {
        Predecessors { sizes, target, wins, untried: &mut [], decided: None, is_lost: true }
    }
}

impl<'a, P> Predecessors<'a, P, false> {
    #[inline(always)]
    pub(super) fn of_retrograde(
        sizes: Sizes<P>,
        target: usize,
        is_lost: bool,
        untried: &'a mut [u32],
        decided: &'a mut Vec<u32>,
    ) -> Self {
        Predecessors { sizes, target, wins: &mut [], untried, decided: Some(decided), is_lost }
    }
}

impl<P: Coordinates, const IS_SIEVE: bool> Predecessors<'_, P, IS_SIEVE> {
    /// One move from `position`. It is ignored if that is not below the sizes.
    ///
    /// # Panics
    /// In a sieve, if `position` is not after the move's target in lexicographic order. In a
    /// retrograde analysis, if `position` turns out to have more moves than were counted.
    #[inline(always)]
    #[track_caller]
    pub fn from(&mut self, position: P) {
        let index = match self.sizes.try_index(position) {
            Some(index) => index,
            None => return,
        };
        if IS_SIEVE {
            if index <= self.target {
                not_later(self.sizes, self.target);
            }
            self.wins[index / 64] |= 1 << (index % 64);
            return;
        }
        match self.untried[index] {
            SETTLED => {}
            0 => one_too_many(self.sizes, index, self.target),
            left => {
                self.untried[index] = if self.is_lost { SETTLED } else { left - 1 };
                if let (true, Some(decided)) = (self.is_lost || left == 1, &mut self.decided) {
                    decided.push(index as u32);
                }
            }
        }
    }
}

/// These take copies, so that the receiver can stay in registers.
#[cold]
#[inline(never)]
#[track_caller]
fn not_later<P: Coordinates>(sizes: Sizes<P>, to: usize) -> ! {
    panic!("a move must lead to an earlier position, and one to {:?} does not", sizes.position(to))
}

#[cold]
#[inline(never)]
#[track_caller]
fn one_too_many<P: Coordinates>(sizes: Sizes<P>, from: usize, to: usize) -> ! {
    let (from, to) = (sizes.position(from), sizes.position(to));
    panic!("the move from {:?} to {:?} exceeds the number of moves", from, to)
}
