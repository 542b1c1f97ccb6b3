//! `counterexample`, for each solver.

use super::claim::Claim;
use super::counterexample::{Choice, Comparison, Counterexample};
use crate::graph::Outcome;
use crate::heap::{Rule, Table};
use crate::partisan::{self, Dyadic, Partisan};
use crate::search::dense::Lookup;
use crate::search::list::{List, Listing};
use crate::search::minimax::{Memory, ScoredMove, Scores};
use crate::search::moves::range::half_open;
use crate::search::win_lose::FirstWin;
use crate::search::winning::Solve;
use crate::search::Moves;
use crate::search::{Coordinates, Dense, Game, LosingSieve, Minimax, Misere, Retrograde, WinLose};
use crate::Cycle;
use std::convert::Infallible;
use std::hash::Hash;
use std::ops::RangeBounds;

impl<L, R: Rule<L>> Table<R, L> {
    /// The least of `heaps` at which `formula` is wrong. It may give the Grundy value, as any
    /// integer or a `Nimber`, or a `bool` that says whether the player to move wins. A range without
    /// an end stops at the end of the table; any other grows the table as far as it has to.
    ///
    /// # Panics
    /// If there is no heap to check, or `formula` gives a number outside `u64`.
    #[track_caller]
    pub fn counterexample<T: Claim<IS_NUMBER>, const IS_NUMBER: bool>(
        &mut self,
        heaps: impl RangeBounds<usize>,
        mut formula: impl FnMut(usize) -> T,
    ) -> Option<Counterexample<usize, T::Answer>> {
        let heaps = half_open(&heaps, &self.values().len());
        let wrong = first_wrong(T::NAME, heaps, |&heap| Comparison {
            value: T::of(self.value(heap)),
            guess: formula(heap).guessed(),
        })?;
        let mut options = Vec::new();
        self.each_move(wrong.position, &mut |_, leaves, value| {
            options.push(Choice { leaves: leaves.to_vec(), value: T::of(value) })
        });
        Some(wrong.with_options(options))
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, Lookup<P, L>>)> Dense<P, L, F> {
    /// The first of `positions` at which `formula` is wrong, as in [`Table::counterexample`].
    #[track_caller]
    pub fn counterexample<T: Claim<IS_NUMBER>, const IS_NUMBER: bool>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut formula: impl FnMut(P) -> T,
    ) -> Result<Option<Counterexample<P, T::Answer>>, Cycle<P>> {
        search(self, positions, |&position| formula(position))
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L>)> Game<P, L, F> {
    /// The first of `positions` at which `formula` is wrong, as in [`Table::counterexample`].
    #[track_caller]
    pub fn counterexample<T: Claim<IS_NUMBER>, const IS_NUMBER: bool>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        formula: impl FnMut(&P) -> T,
    ) -> Result<Option<Counterexample<P, T::Answer>>, Cycle<P>> {
        search(self, positions, formula)
    }
}

impl<P: Coordinates, L, F: Fn(P, &mut Moves<P, L, FirstWin<P, L>>)> WinLose<P, L, F> {
    /// The first of `positions` at which `is_win` is wrong. There must be one to check.
    #[track_caller]
    pub fn counterexample(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut is_win: impl FnMut(P) -> bool,
    ) -> Result<Option<Counterexample<P, bool>>, Cycle<P>> {
        search(self, positions, |&position| is_win(position))
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut Moves<P, L, List<P, L, false>>)> Misere<P, L, F> {
    /// The first of `positions` at which `is_win` is wrong. There must be one to check.
    #[track_caller]
    pub fn counterexample(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        is_win: impl FnMut(&P) -> bool,
    ) -> Result<Option<Counterexample<P, bool>>, Cycle<P>> {
        search(self, positions, is_win)
    }
}

impl<P: Coordinates> LosingSieve<P> {
    /// The first of `positions` at which `is_win` is wrong. There must be one to check.
    #[track_caller]
    pub fn counterexample(
        &self,
        positions: impl IntoIterator<Item = P>,
        mut is_win: impl FnMut(P) -> bool,
    ) -> Option<Counterexample<P, bool>> {
        first_wrong("is_win", positions, |&at| Comparison {
            value: self.is_win(at),
            guess: is_win(at),
        })
    }
}

impl<P: Coordinates> Retrograde<P> {
    /// The first of `positions` at which `outcome` is wrong. There must be one to check.
    #[track_caller]
    pub fn counterexample(
        &self,
        positions: impl IntoIterator<Item = P>,
        mut outcome: impl FnMut(P) -> Outcome,
    ) -> Option<Counterexample<P, Outcome>> {
        first_wrong("outcome", positions, |&at| Comparison {
            value: self.outcome(at),
            guess: outcome(at),
        })
    }
}

impl<P: Clone, M: Memory<P>, F: Fn(P, &mut Moves<P, (), Scores<P, M>>)> Minimax<P, F, M> {
    /// The first of `positions` at which `score` is wrong. There must be one to check.
    #[track_caller]
    pub fn counterexample(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut score: impl FnMut(P) -> i64,
    ) -> Result<Option<Counterexample<P, i64>>, Cycle<P>> {
        let wrong = Counterexample::first("score", positions, |at| {
            Ok(Comparison { value: self.score(at.clone())?, guess: score(at.clone()) })
        })?;
        Ok(wrong.map(|wrong| {
            let choice = |ScoredMove { to, score }| Choice { leaves: vec![to], value: score };
            let options = self.options(&wrong.position).into_iter().map(choice).collect();
            wrong.with_options(options)
        }))
    }
}

impl<P: Clone + Eq + Hash, L, F: FnMut(&P, &mut partisan::Moves<P, L>)> Partisan<P, L, F> {
    /// The first of `positions` at which `value` is wrong. There must be one to check.
    #[track_caller]
    pub fn counterexample(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut value: impl FnMut(&P) -> Dyadic,
    ) -> Result<Option<Counterexample<P, Dyadic>>, partisan::Error<P>> {
        let wrong = Counterexample::first("value", positions, |at| {
            Ok(Comparison { value: self.value(at)?, guess: value(at) })
        })?;
        let add_options = |wrong: Counterexample<P, Dyadic>| {
            let mut options = Vec::new();
            for (_, leaves) in self.list(&wrong.position).drain() {
                options.push(Choice { value: self.sum_of(leaves)?, leaves: leaves.to_vec() });
            }
            Ok(wrong.with_options(options))
        };
        wrong.map(add_options).transpose()
    }
}

/// For the solvers whose queries cannot fail.
#[track_caller]
fn first_wrong<P, V: PartialEq>(
    name: &'static str,
    positions: impl IntoIterator<Item = P>,
    mut compare: impl FnMut(&P) -> Comparison<V>,
) -> Option<Counterexample<P, V>> {
    let wrong = Counterexample::first(name, positions, |at| Ok(compare(at)));
    wrong.unwrap_or_else(|never: Infallible| match never {})
}

/// For the solvers that search for wins and losses.
#[track_caller]
fn search<P: Clone, L, T: Claim<IS_NUMBER>, const IS_NUMBER: bool>(
    game: &mut impl Solve<P, L>,
    positions: impl IntoIterator<Item = P>,
    mut formula: impl FnMut(&P) -> T,
) -> Result<Option<Counterexample<P, T::Answer>>, Cycle<P>> {
    let wrong = Counterexample::first(T::NAME, positions, |at| {
        Ok(Comparison { value: T::of(game.solve(at)?), guess: formula(at).guessed() })
    })?;
    let add_options = |wrong: Counterexample<P, T::Answer>| {
        let (mut listing, mut options) = (Listing::default(), Vec::new());
        game.list(&wrong.position, &mut listing)?;
        for (listed, leaves) in listing.drain() {
            let value = T::of(game.sum(leaves)? + listed.given);
            options.push(Choice { leaves: leaves.to_vec(), value });
        }
        Ok(wrong.with_options(options))
    };
    wrong.map(add_options).transpose()
}
