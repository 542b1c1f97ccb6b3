//! Games given by an octal code.

use super::{Moves, Rule, RuleError, Take, TakeAndBreak};
use std::fmt;

/// An octal game. Digit k after the point says what may be left after taking k from a heap:
/// 1 for nothing, 2 for one heap, 4 for two, added together. A 4 before the point allows a split
/// that takes nothing.
///
/// ```
/// use sg_core::heap::Octal;
///
/// let dawsons_chess = Octal::parse(".1370")?;
/// assert_eq!(dawsons_chess.to_string(), "0.137");
/// assert_eq!(dawsons_chess.digits(), [0, 1, 3, 7]);
/// assert!(Octal::parse("0.18").is_err());
/// # Ok::<(), sg_core::heap::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Octal {
    digits: Vec<u8>,
}

impl Octal {
    /// Reads a code of any length, such as `0.137`, `.137` or `4.07`.
    ///
    /// # Errors
    /// Unless `code` is `0`, `4` or nothing, then a point, then one or more digits from 0 to 7.
    pub fn parse(code: &str) -> Result<Octal, RuleError> {
        let refuse = |why: String| Err(RuleError(format!("bad octal code \"{}\": {}", code, why)));
        let (first, rest) = match code.split_once('.') {
            Some(("" | "0", rest)) => (0, rest),
            Some(("4", rest)) => (4, rest),
            Some(_) => return refuse("only 0 or 4 may stand before the point".into()),
            None => return refuse("it needs a point, as in 0.137".into()),
        };
        let mut digits = vec![first];
        for symbol in rest.chars() {
            if !('0'..='7').contains(&symbol) {
                let place = digits.len();
                return refuse(format!("digit {} is '{}', not one of 0 to 7", place, symbol));
            }
            digits.push(symbol as u8 - b'0');
        }
        if rest.is_empty() {
            return refuse("it needs a digit after the point".into());
        }
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        Ok(Octal { digits })
    }

    /// The digits, indexed by the number taken, without trailing zeros. Index 0 is always there.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub(crate) fn longest_move(&self) -> usize {
        self.digits.len() - 1
    }

    pub(crate) fn take_and_break(&self) -> TakeAndBreak {
        TakeAndBreak { takes: self.takes().collect(), unequal: false }
    }

    fn takes(&self) -> impl Iterator<Item = Take> + '_ {
        self.digits.iter().enumerate().map(|(amount, &digit)| Take::of_digit(amount, digit))
    }
}

/// Moves are listed by the number taken, then by the smaller heap left. Empty heaps are left out.
impl Rule for Octal {
    fn list_moves(&mut self, heap: usize, moves: &mut Moves) {
        for (take, rest) in self.takes().zip((0..=heap).rev()) {
            if take.leaves_nothing && rest == 0 {
                moves.leave(&[]);
            }
            if take.leaves_one_heap && rest > 0 {
                moves.to(rest);
            }
            if take.leaves_two_heaps {
                moves.split_anywhere(rest);
            }
        }
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.digits[0], self.digits.get(1).unwrap_or(&0))?;
        self.digits.iter().skip(2).try_for_each(|digit| write!(f, "{}", digit))
    }
}
