//! The product of two coin-turning games.

use super::{Coins, Moves};
use crate::Nimber;
use std::borrow::Borrow;
use std::ops::Range;

/// A grid of coins. A move picks some rows by a move of one game and some columns by a move of
/// another, and turns every coin where they cross. The coin in the last of those rows and columns
/// must be a head.
///
/// By the Tartan theorem, a head is worth the nim product of the values of its row and its column.
/// For three or more dimensions, multiply the values of [`Coins`] in the same way.
///
/// ```
/// use sg_core::classic::coins::{Coins, Tartan};
/// use sg_core::Nimber;
///
/// // Turning Corners: turn the four corners of a rectangle.
/// let twins = Coins::new(9, |coin, moves| (0..coin).for_each(|other| moves.also([other])));
/// let corners = Tartan::new(&twins, &twins);
/// assert_eq!(corners.sum_of([(5, 5), (1, 6)]), Nimber(1));
/// assert_eq!(corners.winning_move([(5, 5)]), Some((vec![0, 5], vec![0, 5])));
/// ```
///
/// # Panics
/// Every method panics on a row or a column that is not a coin of its game.
pub struct Tartan<'a, R, C> {
    rows: &'a Coins<R>,
    columns: &'a Coins<C>,
}

impl<'a, R: Fn(usize, &mut Moves), C: Fn(usize, &mut Moves)> Tartan<'a, R, C> {
    /// The game whose moves pick rows as `rows` does, and columns as `columns` does.
    pub fn new(rows: &'a Coins<R>, columns: &'a Coins<C>) -> Self {
        Tartan { rows, columns }
    }

    /// The value of a position whose only head is in this row and column. Constant time.
    #[track_caller]
    pub fn value(&self, (row, column): (usize, usize)) -> Nimber {
        self.rows.value(row) * self.columns.value(column)
    }

    /// The value of a position whose heads fill a rectangle. Constant time.
    #[track_caller]
    pub fn sum_of_rectangle(&self, rows: Range<usize>, columns: Range<usize>) -> Nimber {
        self.rows.sum_of_run(rows) * self.columns.sum_of_run(columns)
    }

    /// The value of a position with these `heads`, each a row and a column. Linear time.
    #[track_caller]
    pub fn sum_of(&self, heads: impl IntoIterator<Item = impl Borrow<(usize, usize)>>) -> Nimber {
        let mut sum = Nimber::ZERO;
        for head in heads {
            sum += self.value(*head.borrow());
        }
        sum
    }

    /// The rows and the columns of a winning move, each in order; `None` if the position loses.
    ///
    /// It calls each rule once, and divides at most once for each move in one row.
    #[track_caller]
    pub fn winning_move(
        &self,
        heads: impl IntoIterator<Item = impl Borrow<(usize, usize)>>,
    ) -> Option<(Vec<usize>, Vec<usize>)> {
        let heads: Vec<(usize, usize)> = heads.into_iter().map(|head| *head.borrow()).collect();
        let sum = self.sum_of(&heads);
        let (row, column) =
            heads.into_iter().find(|&head| self.value(head) + sum < self.value(head))?;
        // Moves from a to a' and from b to b' change the sum by (a + a')(b + b'). By the definition
        // of the nim product, some a' < a and b' < b make that equal to the sum.
        let (a, b) = (self.rows.value(row), self.columns.value(column));
        let mut pairs = (0..a.0).map(Nimber).map(|new_a| (new_a, b + sum / (a + new_a)));
        let (new_a, new_b) = pairs.find(|&(_, new_b)| new_b < b)?;
        Some((self.rows.move_to(row, new_a), self.columns.move_to(column, new_b)))
    }
}
