//! The search that gives each position its number.

use super::{Dyadic, Error, Moves, Player};
use crate::search::Move;
use std::collections::HashMap;
use std::hash::Hash;

/// A partisan game in which whoever cannot move loses. It remembers every value that it has
/// computed.
///
/// A query costs one call of the closure for each new position that it can reach, and one hash
/// look-up for each part of each of their moves. There is no recursion.
///
/// # Errors
/// A query fails unless every position that play can reach is a number. That also rules out a
/// position that equals a number while one of its options does not. The game stays usable for other
/// positions.
pub struct Partisan<P, L, F> {
    rule: F,
    /// `None` for the positions on the path.
    known: HashMap<P, Option<Dyadic>>,
    path: Vec<Frame<P, L>>,
}

/// A position whose value waits for those of its options.
struct Frame<P, L> {
    position: P,
    moves: Moves<P, L>,
    /// The values of the first so many of `moves.parts`.
    values: Vec<Dyadic>,
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Partisan<P, L, F> {
    /// The game in which `rule` lists both players' moves from a position, the same ones every time.
    pub fn new(rule: F) -> Self {
        Partisan { rule, known: HashMap::new(), path: Vec::new() }
    }

    /// The value of one position.
    pub fn value(&mut self, position: &P) -> Result<Dyadic, Error<P>> {
        // An error may have left a path behind.
        for frame in self.path.drain(..) {
            self.known.remove(&frame.position);
        }
        if !self.known.contains_key(position) {
            self.enter(position.clone());
        }
        while let Some(frame) = self.path.last_mut() {
            if let Some(part) = frame.moves.parts.get(frame.values.len()) {
                match self.known.get(part) {
                    Some(&Some(value)) => frame.values.push(value),
                    Some(None) => return Err(Error::Cycle(part.clone())),
                    None => {
                        let part = part.clone();
                        self.enter(part);
                    }
                }
            } else {
                self.known.insert(frame.position.clone(), Some(frame.number()?));
                self.path.pop();
            }
        }
        Ok(self.known[position].expect("the path is empty"))
    }

    /// The value of a sum of positions. [`Dyadic::is_win`] gives its outcome.
    pub fn sum_of(&mut self, positions: &[P]) -> Result<Dyadic, Error<P>> {
        positions.iter().map(|position| self.value(position)).sum()
    }

    /// The first winning move of `player` in a sum of positions: by position, then in the order
    /// listed. `None` if that player loses by moving first.
    pub fn winning_move(
        &mut self,
        player: Player,
        positions: &[P],
    ) -> Result<Option<Move<P, L>>, Error<P>> {
        let sum = self.sum_of(positions)?;
        for (index, position) in positions.iter().enumerate() {
            let others = sum - self.value(position)?;
            let Moves { parts, listed } = Moves::of(position, &mut self.rule);
            for own in listed.into_iter().filter(|listed| listed.player == player) {
                let leaves = &parts[own.parts];
                if !(others + self.sum_of(leaves)?).is_win(player.opponent()) {
                    return Ok(Some(Move { index, label: own.label, leaves: leaves.to_vec() }));
                }
            }
        }
        Ok(None)
    }

    fn enter(&mut self, position: P) {
        let moves = Moves::of(&position, &mut self.rule);
        self.known.insert(position.clone(), None);
        self.path.push(Frame { position, values: Vec::with_capacity(moves.parts.len()), moves });
    }
}

impl<P: Clone, L> Frame<P, L> {
    /// The position's value, once all its parts have theirs.
    fn number(&self) -> Result<Dyadic, Error<P>> {
        let options = |player: Player| {
            let own = self.moves.listed.iter().filter(move |listed| listed.player == player);
            own.map(move |own| self.values[own.parts.clone()].iter().copied().sum::<Dyadic>())
        };
        let (left, right) = (options(Player::Left).max(), options(Player::Right).min());
        Dyadic::simplest_between(left, right).ok_or_else(|| {
            let fault = if left < right { Error::TooPrecise } else { Error::NotANumber };
            fault(self.position.clone())
        })
    }
}
