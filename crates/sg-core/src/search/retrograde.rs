//! Games with cycles, by working back from the ends.

use super::predecessors::{Predecessors, SETTLED};
use super::store::{Coordinates, Sizes};
use crate::graph::Outcome;

/// Best play from every position below some sizes, in a game where positions can repeat. Play that
/// never ends is a draw.
///
/// It stores no moves. It needs only the number of moves from each position, and the moves that
/// lead to it, both of which must count a repeated move alike. It takes one step for each move into
/// a won or lost position, and 17 bytes a position. Verified by `cf-786a`.
///
/// ```
/// use sg_core::{graph::Outcome, search::Retrograde};
///
/// // Move a token 1 or 3 cells forward on a ring of 5. Whoever moves it onto cell 0 wins.
/// let game = Retrograde::new(5, |cell| if cell == 0 { 0 } else { 2 }, |cell, moves| {
///     for step in [1, 3] {
///         moves.from((cell + 5 - step) % 5);
///     }
/// });
/// assert_eq!((game.outcome(1), game.length(1)), (Outcome::Lose, Some(2)));
/// assert_eq!((game.outcome(3), game.best_move(3)), (Outcome::Win, Some(1)));
/// ```
///
/// # Panics
/// Every query panics on a position that is not below the sizes.
#[derive(Clone, Debug)]
pub struct Retrograde<P> {
    sizes: Sizes<P>,
    outcomes: Vec<Outcome>,
    lines: Vec<Line>,
}

/// Best play from a position that is won or lost.
#[derive(Clone, Copy, Debug, Default)]
struct Line {
    length: u32,
    /// The index of the next position, unless the length is 0.
    next: u32,
}

impl<P: Coordinates> Retrograde<P> {
    /// Solves the game in which whoever cannot move loses. `sizes` is as for
    /// [`Dense::new`](super::Dense::new), `count_moves` gives the number of moves from a position,
    /// and `predecessors` lists the moves that lead to one. A move that is listed from a position
    /// with a count of 0 is ignored.
    ///
    /// # Panics
    /// If there are 2^32 positions or more, or a position has that many moves.
    #[track_caller]
    pub fn new(
        sizes: P,
        count_moves: impl FnMut(P) -> usize,
        predecessors: impl FnMut(P, &mut Predecessors<P, false>),
    ) -> Self {
        Retrograde::with_ends(sizes, |_| None, count_moves, predecessors)
    }

    /// The same, but play also stops wherever `end` gives an outcome, which is that of the player
    /// whose turn it would be. Moves from such a position are ignored.
    #[track_caller]
    pub fn with_ends(
        sizes: P,
        mut end: impl FnMut(P) -> Option<Outcome>,
        mut count_moves: impl FnMut(P) -> usize,
        mut predecessors: impl FnMut(P, &mut Predecessors<P, false>),
    ) -> Self {
        let (sizes, count) = (Sizes(sizes), Sizes(sizes).count());
        assert!(count <= u32::MAX as usize, "the sizes {:?} give too many positions", sizes.0);
        let (mut untried, mut outcomes) = (vec![SETTLED; count], vec![Outcome::Draw; count]);
        let mut decided = Vec::with_capacity(count);
        for (index, outcome) in outcomes.iter_mut().enumerate() {
            let position = sizes.position(index);
            match end(position) {
                Some(result) => *outcome = result,
                None => match count_moves(position) {
                    0 => *outcome = Outcome::Lose,
                    moves if moves < SETTLED as usize => untried[index] = moves as u32,
                    moves => {
                        panic!("position {:?} has {} moves, which is too many", position, moves)
                    }
                },
            }
            if *outcome != Outcome::Draw {
                decided.push(index as u32);
            }
        }
        // Positions are decided in order of the length of play, so the first losing option is the
        // nearest and the last winning one is the farthest.
        let (mut lines, mut head) = (vec![Line::default(); count], 0);
        while let Some(&next) = decided.get(head) {
            let (index, known) = (next as usize, decided.len());
            let wins = outcomes[index] == Outcome::Lose;
            work_back(&mut predecessors, sizes, index, wins, &mut untried, &mut decided);
            let line = Line { length: lines[index].length + 1, next };
            for &new in &decided[known..] {
                outcomes[new as usize] = if wins { Outcome::Win } else { Outcome::Lose };
                lines[new as usize] = line;
            }
            head += 1;
        }
        Retrograde { sizes, outcomes, lines }
    }

    /// How play from `position` ends for the player to move.
    #[inline]
    #[track_caller]
    pub fn outcome(&self, position: P) -> Outcome {
        self.outcomes[self.sizes.index(position)]
    }

    /// How many moves play lasts, counting both players', if the winner hurries and the loser holds
    /// out; `None` for a draw.
    #[inline]
    #[track_caller]
    pub fn length(&self, position: P) -> Option<u32> {
        let index = self.sizes.index(position);
        (self.outcomes[index] != Outcome::Draw).then_some(self.lines[index].length)
    }

    /// Where the first move of that play leads; `None` at an end. It is also `None` for a draw,
    /// where any move to another draw is best.
    #[inline]
    #[track_caller]
    pub fn best_move(&self, position: P) -> Option<P> {
        let Line { length, next } = self.lines[self.sizes.index(position)];
        (length > 0).then(|| self.sizes.position(next as usize))
    }
}

/// Lists the moves into one decided position. As a function of its own, the closure's loop keeps its
/// numbers in registers.
#[inline(never)]
fn work_back<P: Coordinates>(
    predecessors: &mut impl FnMut(P, &mut Predecessors<P, false>),
    sizes: Sizes<P>,
    index: usize,
    is_lost: bool,
    untried: &mut [u32],
    decided: &mut Vec<u32>,
) {
    let mut moves = Predecessors::of_retrograde(sizes, index, is_lost, untried, decided);
    predecessors(sizes.position(index), &mut moves);
}
