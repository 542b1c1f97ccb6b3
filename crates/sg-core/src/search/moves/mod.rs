//! The one vocabulary in which every rule lists its moves.

mod arguments;
pub(crate) mod range;
mod receiver;

pub(super) use receiver::only_part;
pub use receiver::{Receiver, SumReceiver};

use super::list::List;
use super::store::{cuts, number_on, Coordinates};
use crate::Nimber;
use arguments::{LabelEveryMoveOrNone, Parts, Positions};
use std::marker::PhantomData;

/// Receives the moves from one position. `P` is the type of the positions, `L` that of the moves'
/// labels, and `R` the part that belongs to the solver.
///
/// | A move that | The call | Solvers |
/// |---|---|---|
/// | leads to `p` | [`to(p)`](Self::to) | All |
/// | leads to any of a range or an iterator | [`to_range(a..b)`](Self::to_range) | All |
/// | has a name, reported if it wins | [`labelled(name, [p])`](Self::labelled) | All but `Minimax` |
/// | leaves independent parts | [`split([p, q])`](Self::split), [`leave(&parts)`](Self::leave) | `Table`, `Dense`, `Game` |
/// | cuts in two at any place | [`split_anywhere`](Self::split_anywhere) | The same |
/// | has a value that the rule computes | [`value(p)`](Self::value), [`to_value(sum)`](Self::to_value) | The same |
/// | scores points | [`gain(points, p)`](Self::gain), [`again(points, p)`](Self::again), [`end(result)`](Self::end) | `Minimax` |
///
/// A closure need not name this type. A function serves several solvers if it is generic over the
/// [`Receiver`], or over the [`SumReceiver`] if it splits positions or reads values. A rule that
/// scores points must be a closure.
///
/// ```
/// use sg_core::prelude::*;
/// use sg_core::search::{Moves, Receiver};
///
/// fn take_half(n: usize, moves: &mut Moves<usize, (), impl Receiver<usize>>) {
///     moves.to_range(n - n / 2..n);
/// }
///
/// assert_eq!(Table::new(10, |n, moves| take_half(n, moves)).value(10), Nimber(5));
/// assert_eq!(Game::new(|&n, moves| take_half(n, moves)).value(&10), Ok(Nimber(5)));
/// assert_eq!(WinLose::misere(11, |n, moves| take_half(n, moves)).is_win(5), Ok(false));
/// ```
///
/// # Panics
/// Every method panics, at the rule's line, on a position that the solver cannot hold: in a
/// [`Table`](crate::heap::Table) a heap that is not smaller, and in an array one that is not below
/// the sizes.
pub struct Moves<'a, P, L = (), R = List<'a, P, L>> {
    from: &'a P,
    pub(crate) receiver: R,
    labels: PhantomData<L>,
}

impl<'a, P, L, R: Receiver<P, L>> Moves<'a, P, L, R> {
    #[inline(always)]
    pub(crate) fn new(from: &'a P, receiver: R) -> Self {
        Moves { from, receiver, labels: PhantomData }
    }

    /// A move to one position.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, position: P)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        self.receiver.add(().into_label(), Some(position));
    }

    /// A move to each of `positions`: a range of heaps such as `n / 2..n`, or any iterator. A range
    /// may be empty. Where a position is a `usize`, it may also lack an end, as in `..` or `2..`, and
    /// then stops below the current heap.
    ///
    /// It costs one step for each position, except that a [`Table`](crate::heap::Table) takes a
    /// range in O(log n).
    ///
    /// # Panics
    /// If a range of `usize`, `u64` or `u32` goes below 0, as `n - 3..n` does for small `n`. Write
    /// `n.saturating_sub(3)..n`. Once a range is mapped or reversed, only overflow checks catch that.
    #[inline(always)]
    #[track_caller]
    pub fn to_range<const IS_ITERATOR: bool>(&mut self, positions: impl Positions<P, IS_ITERATOR>)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        let positions = positions.before(self.from);
        match range::heaps(&positions, self.from) {
            Some(heaps) if self.receiver.add_heaps(heaps.range.clone()) => {}
            Some(heaps) if heaps.is_endless => {
                self.add_each(positions.into_iter().take(heaps.range.len()))
            }
            _ => self.add_each(positions.into_iter()),
        }
    }

    #[inline(always)]
    #[track_caller]
    fn add_each(&mut self, mut positions: impl Iterator<Item = P>)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        while !self.receiver.is_decided() {
            match positions.next() {
                Some(position) => self.to(position),
                None => return,
            }
        }
    }

    /// A move that is reported with `label` if it wins. It leaves `parts`: one position, or any
    /// number of them in brackets or an iterator. If one move of a rule has a label, all need one.
    ///
    /// # Panics
    /// If the solver has no sums, and there is not exactly one part.
    #[inline(always)]
    #[track_caller]
    pub fn labelled<const IS_ITERATOR: bool>(
        &mut self,
        label: impl LabelEveryMoveOrNone<L>,
        parts: impl Parts<P, IS_ITERATOR>,
    ) {
        self.receiver.add(label.into_label(), parts.into_list());
    }
}

impl<P, L, R: SumReceiver<P, L>> Moves<'_, P, L, R> {
    /// A move that leaves any number of independent positions, or none: `split([p, q])`.
    #[inline(always)]
    #[track_caller]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        self.receiver.add(().into_label(), parts);
    }

    /// [`split`](Self::split) for a slice.
    #[inline(always)]
    #[track_caller]
    pub fn leave(&mut self, parts: &[P])
    where
        P: Clone,
        (): LabelEveryMoveOrNone<L>,
    {
        self.split(parts.iter().cloned());
    }

    /// The value of a position that play can reach from this one. It lists no move.
    ///
    /// Except in a `Table`, this may return 0 for a position that is not solved yet. The solver then
    /// drops what the rule listed, and runs it again. So whatever values the rule reads, it must not
    /// panic, and must name only positions that come later in play.
    ///
    /// ```
    /// use sg_core::prelude::*;
    ///
    /// // Ruler: turn the head at n and any run of coins just before it. The moves share their parts.
    /// let mut ruler = Table::new(100, |n, moves| {
    ///     let mut sum = Nimber::ZERO;
    ///     for coin in (0..n).rev() {
    ///         moves.to_value(sum);
    ///         sum += moves.value(coin);
    ///     }
    /// });
    /// assert_eq!(ruler.value(24), Nimber(8));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn value(&mut self, position: P) -> Nimber {
        self.receiver.value(position)
    }

    /// A move to something of this `value`. If it wins, it is reported as leaving no position.
    #[inline(always)]
    pub fn to_value(&mut self, value: Nimber)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        self.receiver.add_value(().into_label(), value);
    }

    #[inline(always)]
    #[track_caller]
    fn cut(&mut self, whole: P, axis: usize, least: usize)
    where
        P: Coordinates,
        (): LabelEveryMoveOrNone<L>,
    {
        let has_cuts = number_on(whole, axis) / 2 >= least;
        if has_cuts && !self.receiver.add_splits(whole, axis, least, || ().into_label()) {
            for parts in cuts(whole, axis, least) {
                self.split(parts);
            }
        }
    }
}

impl<L, R: SumReceiver<usize, L>> Moves<'_, usize, L, R> {
    /// All moves that leave two non-empty heaps of `total` together, the smaller first.
    ///
    /// In `Table` and `Dense` this is several times as fast as a loop, while values are small.
    #[inline(always)]
    #[track_caller]
    pub fn split_anywhere(&mut self, total: usize)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        self.cut(total, 0, 1);
    }
}

impl<L, R: SumReceiver<[usize; N], L>, const N: usize> Moves<'_, [usize; N], L, R> {
    /// All moves that cut `whole` in two along `axis`, the smaller part first. The parts share out
    /// `whole[axis]`, each getting at least `least`, and both keep the other numbers.
    ///
    /// In `Dense` this is several times as fast as a loop, while values are below 32.
    #[inline(always)]
    #[track_caller]
    pub fn split_anywhere(&mut self, whole: [usize; N], axis: usize, least: usize)
    where
        (): LabelEveryMoveOrNone<L>,
    {
        self.cut(whole, axis, least);
    }
}
