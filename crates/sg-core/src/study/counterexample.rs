//! The first position at which a formula fails.

use crate::Nimber;
use std::fmt;

/// A position whose value is not what a formula says. `V` is what was guessed: a Grundy value, a
/// winner, a score and so on. Printing it shows the first 20 options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample<P, V = Nimber> {
    /// The position.
    pub position: P,
    /// Its true value.
    pub value: V,
    /// The formula's value.
    pub guess: V,
    /// Its moves, in the order listed. A solver that works backwards knows none.
    pub options: Vec<Choice<P, V>>,
    /// The name of the function that was guessed.
    name: &'static str,
    knows_options: bool,
}

/// What one move leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<P, V = Nimber> {
    /// The positions left.
    pub leaves: Vec<P>,
    /// The value of their sum. In a game of points, it is what the move scores for its player.
    pub value: V,
}

/// A true value, and the guess of it.
pub(super) struct Comparison<V> {
    pub value: V,
    pub guess: V,
}

impl<P, V: PartialEq> Counterexample<P, V> {
    /// The first of `positions` at which the two differ, still without its options.
    #[track_caller]
    pub(super) fn first<E>(
        name: &'static str,
        positions: impl IntoIterator<Item = P>,
        mut compare: impl FnMut(&P) -> Result<Comparison<V>, E>,
    ) -> Result<Option<Self>, E> {
        let mut positions = positions.into_iter().peekable();
        assert!(positions.peek().is_some(), "there is no position to check");
        for position in positions {
            let Comparison { value, guess } = compare(&position)?;
            if value != guess {
                let options = Vec::new();
                return Ok(Some(Self {
                    position,
                    value,
                    guess,
                    options,
                    name,
                    knows_options: false,
                }));
            }
        }
        Ok(None)
    }

    pub(super) fn with_options(self, options: Vec<Choice<P, V>>) -> Self {
        Counterexample { options, knows_options: true, ..self }
    }
}

impl<P: fmt::Debug, V: fmt::Display> fmt::Display for Counterexample<P, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        write!(f, "{}({:?}) = {}, not {}", self.name, self.position, self.value, self.guess)?;
        let option = |option: &Choice<P, V>| format!("{:?} = {}", option.leaves, option.value);
        let shown = self.options.iter().take(SHOWN).map(option).collect::<Vec<_>>().join(", ");
        match self.options.len() {
            _ if !self.knows_options => Ok(()),
            0 => write!(f, "; it has no moves"),
            1..=SHOWN => write!(f, "; its moves leave {}", shown),
            all => write!(f, "; its moves leave {} and {} more", shown, all - SHOWN),
        }
    }
}
