//! Games given by the amounts that a move may take.

use super::{Moves, Rule, RuleError};

/// A subtraction game: a move takes one of a finite set of amounts from a heap.
///
/// ```
/// use sg_core::heap::{Subtraction, Table};
/// use sg_core::Nimber;
///
/// let mut table = Table::of(Subtraction::new([1, 3, 4])?);
/// assert_eq!(table.value(7), Nimber::ZERO);
/// # Ok::<(), sg_core::heap::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    amounts: Vec<usize>,
}

impl Subtraction {
    /// The game with these amounts, in any order. Repeats count once.
    ///
    /// # Errors
    /// If there is no amount, or one is 0.
    pub fn new(amounts: impl IntoIterator<Item = usize>) -> Result<Subtraction, RuleError> {
        let mut amounts: Vec<usize> = amounts.into_iter().collect();
        amounts.sort_unstable();
        amounts.dedup();
        match amounts.first() {
            None => Err(RuleError("a subtraction set needs at least one amount".into())),
            Some(0) => {
                Err(RuleError("a subtraction set cannot hold 0: play would never end".into()))
            }
            Some(_) => Ok(Subtraction { amounts }),
        }
    }

    /// The amounts, in rising order.
    pub fn amounts(&self) -> &[usize] {
        &self.amounts
    }
}

/// Moves are listed by the amount taken, the smallest first.
impl Rule for Subtraction {
    fn list_moves(&mut self, heap: usize, moves: &mut Moves) {
        for amount in self.amounts.iter().take_while(|&&amount| amount <= heap) {
            moves.to(heap - amount);
        }
    }
}
