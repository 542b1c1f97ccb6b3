//! Wins and losses in an array of two-bit entries.

use super::depth_first::{Search, MAX_DEPTH};
use super::length::{length, Winner};
use super::list::Listing;
use super::moves::only_part;
use super::store::{Array, Coordinates, Entry, Sizes, Store, TwoBits};
use super::symmetry::Symmetry;
use super::winning::Solve;
use super::{rarely, Move, Moves, Receiver};
use crate::{Cycle, Nimber};
use std::cell::RefCell;
use std::marker::PhantomData;

/// [`Dense`](super::Dense) for when only the winner matters. It takes 2 bits for every position
/// below the sizes, so 300³ positions take under 7 MiB, and it solves none of a position's moves
/// after the first that wins. A position holds the whole board: there are no values and no sums.
///
/// The closure still runs to its end, and again after each move that opens a line of more than 128
/// new positions. Where positions have hundreds of moves and few of them lose,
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
    wins: Vec<u8>,
    /// One array for each kind of `Winner`, empty until it is needed.
    lengths: [Vec<u32>; 2],
    shared: Shared<P, L, F>,
}

/// What the nested calls of a query share, besides the array.
struct Shared<P, L, F> {
    rule: F,
    sizes: Sizes<P>,
    misere: bool,
    search: Search<P>,
    symmetry: Option<Symmetry<P>>,
    labels: PhantomData<L>,
}

struct Query<'a, P, L, F> {
    store: TwoBits<'a, P>,
    shared: &'a Shared<P, L, F>,
    /// If this is set, the query only lists the moves from one position.
    listing: Option<&'a dyn Fallback<P, L>>,
}

/// The receiver of [`WinLose`]. It looks up each move as it is listed, until one wins.
pub struct FirstWin<'a, P, L> {
    store: TwoBits<'a, P>,
    /// Whether the moves are only being listed, so that all of them go to `fallback`.
    only_lists: bool,
    has_move: bool,
    has_winning_move: bool,
    fallback: &'a dyn Fallback<P, L>,
}

trait Fallback<P, L> {
    /// Takes a move to a position that is not solved, and says whether that position wins.
    fn wins(&self, label: L, position: P) -> bool;
}

impl<P: Coordinates, L> Receiver<P, L> for FirstWin<'_, P, L> {
    #[inline(always)]
    #[track_caller]
    fn add(&mut self, label: L, parts: impl IntoIterator<Item = P>) {
        let position = only_part(parts);
        if self.has_winning_move {
            return;
        }
        let wins = match self.store.get(&position) {
            Entry::Solved(wins) if !self.only_lists => wins,
            _ => {
                rarely();
                self.fallback.wins(label, self.store.0.sizes.copy(position))
            }
        };
        (self.has_move, self.has_winning_move) = (true, !wins);
    }

    #[inline(always)]
    fn is_decided(&self) -> bool {
        self.has_winning_move
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, FirstWin<P, L>>)> WinLose<P, L, F> {
    /// The game in which `rule` lists the moves from a position, the same ones every time, and
    /// whoever cannot move loses. `sizes` is as for [`Dense::new`](super::Dense::new).
    pub fn new(sizes: P, rule: F) -> Self {
        let (sizes, search) = (Sizes(sizes), Search::new(MAX_DEPTH));
        let shared =
            Shared { rule, sizes, misere: false, search, symmetry: None, labels: PhantomData };
        WinLose { wins: vec![0; sizes.count() / 4 + 1], lengths: Default::default(), shared }
    }

    /// The same, but whoever cannot move wins.
    pub fn misere(sizes: P, rule: F) -> Self {
        let mut game = WinLose::new(sizes, rule);
        game.shared.misere = true;
        game
    }

    /// As [`Dense::symmetric`](super::Dense::symmetric), for the outcome. Lengths do not rely on it.
    #[track_caller]
    pub fn symmetric(mut self) -> Self {
        self.shared.symmetry = Some(Symmetry::new(self.shared.sizes));
        self
    }

    /// Whether the player to move wins.
    #[inline]
    #[track_caller]
    pub fn is_win(&mut self, position: P) -> Result<bool, Cycle<P>> {
        let query = self.query();
        let Query { store, shared, .. } = &query;
        if let Entry::Solved(wins) = store.get(&position) {
            return Ok(wins);
        }
        let solve = |root| shared.search.solve(store, root, |&from, _| query.visit(from));
        let wins = solve(position);
        while let Some(check) = shared.symmetry.as_ref().and_then(|it| it.next_check(store)) {
            let solved = solve(check.copy);
            check.finish(store, solved);
        }
        wins
    }

    /// Every winning move, in the order listed, each with index 0 and the one position it leaves.
    pub fn winning_moves(&mut self, position: P) -> Result<Vec<Move<P, L>>, Cycle<P>> {
        self.first_winning(&[position], usize::MAX)
    }

    /// The first of the [`winning_moves`](Self::winning_moves). Later moves are not solved.
    pub fn winning_move(&mut self, position: P) -> Result<Option<Move<P, L>>, Cycle<P>> {
        Ok(self.first_winning(&[position], 1)?.pop())
    }

    /// How many moves the game lasts, counting both players', if the winner wins as soon as possible
    /// and the loser holds out. Under normal play the player to move wins if this is odd.
    ///
    /// Each kind of length takes 4 more bytes for every position, and solves every move.
    pub fn length_if_winner_hurries(&mut self, position: P) -> Result<u32, Cycle<P>> {
        self.length(position, Winner::Hurries)
    }

    /// How many moves the game lasts if the winner makes it last and the loser hurries.
    ///
    /// This solves Every-SG, where a turn moves in every game that has not ended: the longest game
    /// decides, so the first player wins if the greatest length is odd. Verified by `hdu-3595`.
    ///
    /// ```
    /// use sg_core::search::WinLose;
    ///
    /// let mut nim = WinLose::new([4, 4], |[a, b], moves| {
    ///     moves.to_range((0..a).map(|a| [a, b]));
    ///     moves.to_range((0..b).map(|b| [a, b]));
    /// });
    /// assert_eq!(nim.length_if_winner_hurries([3, 3])?, 6);
    /// assert_eq!(nim.length_if_winner_delays([3, 3])?, 2);
    /// # Ok::<(), sg_core::Cycle<[usize; 2]>>(())
    /// ```
    pub fn length_if_winner_delays(&mut self, position: P) -> Result<u32, Cycle<P>> {
        self.length(position, Winner::Delays)
    }

    #[inline(always)]
    fn query(&mut self) -> Query<'_, P, L, F> {
        let store = TwoBits(Array::new(&mut self.wins, self.shared.sizes));
        Query { store, shared: &self.shared, listing: None }
    }

    fn length(&mut self, position: P, winner: Winner) -> Result<u32, Cycle<P>> {
        let Shared { sizes, misere, .. } = self.shared;
        let mut lengths = std::mem::take(&mut self.lengths[winner as usize]);
        if lengths.is_empty() {
            lengths = vec![0; sizes.count()];
        }
        let length = length(self, &Array::new(&mut lengths, sizes), &position, winner, misere);
        self.lengths[winner as usize] = lengths;
        length
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, FirstWin<P, L>>)> Solve<P, L>
    for WinLose<P, L, F>
{
    fn solve(&mut self, position: &P) -> Result<Nimber, Cycle<P>> {
        Ok(Nimber(self.is_win(*position)?.into()))
    }

    fn run_rule(&mut self, position: &P, listing: &mut Listing<P, L>) {
        let listing = RefCell::new(listing);
        Query { listing: Some(&listing), ..self.query() }.visit(*position);
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, FirstWin<P, L>>)> Query<'_, P, L, F> {
    /// The only call of the rule, so that the compiler inlines it whatever its length. While the
    /// search is suspended it returns false, so that no later move is solved before its turn.
    #[inline(never)]
    fn visit(&self, from: P) -> bool {
        let (store, Shared { rule, misere, search, symmetry, .. }) = (self.store, self.shared);
        // This look-up also lets the compiler drop the checks of numbers that a move leaves unchanged.
        let (is_open, only_lists) = (store.get(&from) == Entry::Open, self.listing.is_some());
        let visit = if only_lists { None } else { search.enter(&store, &from, is_open) };
        if visit.is_none() && !only_lists {
            return false;
        }
        let fallback = self.listing.unwrap_or(self);
        let receiver =
            FirstWin { store, only_lists, has_move: false, has_winning_move: false, fallback };
        let mut moves = Moves::new(&from, receiver);
        rule(from, &mut moves);
        let wins = moves.receiver.has_winning_move || *misere && !moves.receiver.has_move;
        let is_solved = visit.map_or(false, |visit| search.leave(&store, &from, visit, wins));
        if let (true, Some(symmetry)) = (is_solved, symmetry) {
            symmetry.copy(&store, from, wins);
        }
        wins && is_solved
    }
}

impl<P: Coordinates, L, F> Fallback<P, L> for Query<'_, P, L, F>
where
    F: Fn(P, &mut Moves<P, L, FirstWin<P, L>>),
{
    fn wins(&self, _: L, position: P) -> bool {
        self.visit(position)
    }
}

/// Lists the moves, and solves nothing.
impl<P, L> Fallback<P, L> for RefCell<&mut Listing<P, L>> {
    fn wins(&self, label: L, position: P) -> bool {
        self.borrow_mut().add(label, Some(position), Nimber::ZERO);
        true
    }
}
