//! Coin-turning games: a move turns one coin from heads to tails, and some coins before it either
//! way.
//!
//! A position is worth the sum of its heads, each taken alone. [`Coins`] is a row of coins, with
//! the rule given by a closure, and [`Tartan`] is a grid with one such game along each side.
//!
//! `lc-nim-product` verifies the product that [`Tartan`] uses. Both games are tested against the
//! general solver.
//!
//! ```
//! use sg_core::{classic::coins::Coins, Nimber};
//!
//! // Ruler: turn any run of adjacent coins whose last is a head.
//! let ruler = Coins::new(100, |coin, moves| {
//!     (0..=coin).for_each(|first| moves.also_run(first..coin));
//! });
//! assert_eq!(ruler.value(11), Nimber(4));
//! assert_eq!(ruler.sum_of([1, 3]), Nimber(6));
//! assert_eq!(ruler.winning_move([1, 3]), Some(vec![0, 1, 2, 3]));
//! ```

mod moves;
mod tartan;

pub use moves::Moves;
pub use tartan::Tartan;

use crate::nimber::Mex;
use crate::Nimber;
use std::borrow::Borrow;
use std::ops::Range;

/// A coin-turning game on the coins `0..=last`.
///
/// If your problem counts from 1, list no move for coin 0. If its moves turn coins *after* the
/// head, number the coins from the other end.
///
/// # Panics
/// Every method panics on a coin past `last`, and on one that has wrapped round below 0.
#[derive(Clone)]
pub struct Coins<F> {
    rule: F,
    /// `sums[n]` is the sum of the values of the coins `0..n`.
    sums: Vec<Nimber>,
}

impl<F: Fn(usize, &mut Moves)> Coins<F> {
    /// The game in which `rule` lists the moves that turn a given coin from heads to tails.
    ///
    /// It takes one step for each coin or run that `rule` lists, and 8 bytes a coin.
    ///
    /// # Panics
    /// If `rule` lists a coin that is not before the given one, or `last` has wrapped round below 0.
    #[track_caller]
    pub fn new(last: usize, rule: F) -> Coins<F> {
        assert!(last as isize >= 0, "the last coin cannot be {}", last as isize);
        let (mut sums, mut options, mut mex) = (vec![Nimber::ZERO], Vec::new(), Mex::default());
        for coin in 0..=last {
            rule(coin, &mut Moves::new(&sums, &mut options, None));
            sums.push(sums[coin] + mex.of(options.drain(..)));
        }
        Coins { rule, sums }
    }

    /// The value of a position whose only head is `coin`. Constant time.
    #[track_caller]
    pub fn value(&self, coin: usize) -> Nimber {
        let count = self.sums.len() - 1;
        assert!(coin < count, "coin {} is outside the coins 0..{}", coin as isize, count);
        self.sums[coin + 1] + self.sums[coin]
    }

    /// The value of a position whose heads are the adjacent `coins`. Constant time.
    #[track_caller]
    pub fn sum_of_run(&self, coins: Range<usize>) -> Nimber {
        match run_sum(&self.sums, &coins) {
            Some(sum) => sum,
            None => panic!(
                "the run {:?} is outside the coins 0..{}",
                signed(coins),
                self.sums.len() - 1
            ),
        }
    }

    /// The value of a position with these `heads`. Linear time.
    #[track_caller]
    pub fn sum_of(&self, heads: impl IntoIterator<Item = impl Borrow<usize>>) -> Nimber {
        let mut sum = Nimber::ZERO;
        for head in heads {
            sum += self.value(*head.borrow());
        }
        sum
    }

    /// Every coin that a winning move turns, in order; `None` if the position loses. The last of
    /// them is one of the `heads`. It calls the rule once.
    #[track_caller]
    pub fn winning_move(
        &self,
        heads: impl IntoIterator<Item = impl Borrow<usize>>,
    ) -> Option<Vec<usize>> {
        let heads: Vec<usize> = heads.into_iter().map(|head| *head.borrow()).collect();
        let sum = self.sum_of(&heads);
        let head = heads.into_iter().find(|&head| self.value(head) + sum < self.value(head))?;
        Some(self.move_to(head, self.value(head) + sum))
    }

    /// The coins turned by the first move that lowers the value of `head` to `target`.
    #[track_caller]
    fn move_to(&self, head: usize, target: Nimber) -> Vec<usize> {
        let mut options = Vec::new();
        let mut moves = Moves::new(&self.sums[..=head], &mut options, Some(target));
        (self.rule)(head, &mut moves);
        moves.into_turned()
    }
}

/// The value of `run`, from the prefix `sums`; `None` if it ends past them or starts below 0.
/// Any other run that starts after its end is empty.
#[inline]
fn run_sum(sums: &[Nimber], run: &Range<usize>) -> Option<Nimber> {
    let fits = run.start as isize >= 0 && run.end < sums.len();
    fits.then(|| sums[run.end] + sums[run.start.min(run.end)])
}

/// Shows a bound that has wrapped round as the negative number that was meant.
fn signed(run: Range<usize>) -> Range<isize> {
    run.start as isize..run.end as isize
}
