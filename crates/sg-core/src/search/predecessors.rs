//! The receiver of the solvers that work back from the ends.

use super::store::{Coordinates, Sizes};

/// Receives the moves that lead to one position of a [`Retrograde`](super::Retrograde) or a
/// [`LosingSieve`](super::LosingSieve).
pub struct Predecessors<'a, P> {
    pub(super) sizes: Sizes<P>,
    /// The position that the moves lead to.
    pub(super) target: P,
    pub(super) effect: Effect<'a>,
}

/// What a move does to the position that it comes from.
pub(super) enum Effect<'a> {
    /// It sets that position's bit in `wins`. The index must be above `target`.
    Sieve { wins: &'a mut [u64], target: usize },
    /// It adds that position to `decided` if the move `wins`, or is the last of the `untried`.
    Retrograde { untried: &'a mut [u32], decided: &'a mut Vec<u32>, wins: bool },
}

/// Stands in `untried` for a position whose further moves do not matter.
pub(super) const SETTLED: u32 = u32::MAX;

impl<P: Coordinates> Predecessors<'_, P> {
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
        match &mut self.effect {
            Effect::Sieve { wins, target } => {
                if index <= *target {
                    refuse(
                        self.sizes.copy(position),
                        self.target,
                        "must lead to an earlier position",
                    );
                }
                wins[index / 64] |= 1 << (index % 64);
            }
            Effect::Retrograde { untried, decided, wins } => match untried[index] {
                SETTLED => {}
                0 => refuse(self.sizes.copy(position), self.target, "exceeds the number of moves"),
                left => {
                    untried[index] = if *wins { SETTLED } else { left - 1 };
                    if *wins || left == 1 {
                        decided.push(index as u32);
                    }
                }
            },
        }
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn refuse<P: Coordinates>(from: P, to: P, fault: &str) -> ! {
    panic!("the move from {:?} to {:?} {}", from, to, fault)
}
