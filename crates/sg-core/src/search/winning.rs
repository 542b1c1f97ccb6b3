//! Winning moves, for every solver of this module that has wins and losses.

use super::list::Listing;
use crate::{Cycle, Nimber};

/// A move in a sum of positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<P, L = ()> {
    /// Which position of the sum is moved in, from 0.
    pub index: usize,
    /// The label that the closure gave the move.
    pub label: L,
    /// The positions that take its place.
    pub leaves: Vec<P>,
}

/// A solver. One that has no Grundy values gives 0 for a loss, and is asked about no sums.
pub(crate) trait Solve<P: Clone, L> {
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>>;

    /// Runs the rule once, and solves nothing.
    fn run_rule(&mut self, position: &P, listing: &mut Listing<P, L>);

    /// Appends the moves from `position`. It solves only the positions whose values the rule reads.
    fn list(&mut self, position: &P, listing: &mut Listing<P, L>) -> Result<(), Cycle<P>> {
        let (moves, parts) = (listing.moves.len(), listing.parts.len());
        loop {
            self.run_rule(position, listing);
            if listing.wanted.is_empty() {
                return Ok(());
            }
            listing.truncate(moves, parts);
            self.sum(&std::mem::take(&mut listing.wanted))?;
        }
    }

    fn sum(&mut self, positions: &[P]) -> Result<Nimber, Cycle<P>> {
        positions.iter().try_fold(Nimber::ZERO, |sum, position| Ok(sum + self.solve(position)?))
    }

    /// The first `most` winning moves. A move wins if it has the value of the other positions, so
    /// the value of the first position is not needed until its moves have been tried.
    fn first_winning(&mut self, positions: &[P], most: usize) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        let (mut others, mut winning) = (self.sum(positions.get(1..).unwrap_or(&[]))?, Vec::new());
        for (index, position) in positions.iter().enumerate() {
            if index > 0 {
                others += self.sum(&positions[index - 1..=index])?;
                if others == self.solve(position)? {
                    break; // The sum loses.
                }
            }
            let mut listing = Listing::default();
            self.list(position, &mut listing)?;
            for (listed, parts) in listing.drain() {
                if self.sum(parts)? + listed.given == others {
                    winning.push(Move { index, label: listed.label, leaves: parts.to_vec() });
                    if winning.len() == most {
                        return Ok(winning);
                    }
                }
            }
        }
        Ok(winning)
    }
}
