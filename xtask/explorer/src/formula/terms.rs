//! Increasing sequences t(0), t(1), ..., such as the losing heaps of a game.

use super::helpers::count_while;
use super::{Arguments, Expr};

/// A recurrence that takes more terms to reach a number is too slow.
const MOST_STEPS: usize = 2000;

/// A recurrence in [`Expr::Earlier`] after its first terms or, if it has no first terms, a formula
/// in [`Expr::Index`].
#[derive(Clone, Debug, PartialEq)]
pub struct Progression {
    pub start: Vec<Expr>,
    pub term: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    IsTerm,
    CountBelow,
}

impl Progression {
    pub fn ask(&self, query: Query, number: Expr) -> Expr {
        Expr::Terms(query, [&[number, self.term.clone()], &self.start[..]].concat())
    }
}

/// `sequence` is the term of a progression, and then its start.
pub(super) fn answer(
    query: Query,
    number: i128,
    sequence: &[Expr],
    arguments: &Arguments,
) -> Option<i128> {
    let arguments = &Arguments { is_signed: true, ..*arguments };
    let first = match sequence.split_first()? {
        (term, []) => by_formula(term, number, arguments)?,
        (term, start) => by_recurrence(term, start, number, arguments)?,
    };
    Some(match query {
        Query::IsTerm => (first.value == number).into(),
        Query::CountBelow => first.index,
    })
}

/// The first term that is not below a number.
struct Term {
    index: i128,
    value: i128,
}

fn by_formula(term: &Expr, number: i128, arguments: &Arguments) -> Option<Term> {
    let term =
        |index| term.wide_value(&Arguments { index, ..*arguments }).filter(|_| index < 1 << 64);
    let mut has_failed = false;
    let index = count_while(|index| {
        let term = term(index);
        has_failed |= term.is_none();
        term.is_some_and(|term| term < number)
    });
    Some(Term { index, value: term(index).filter(|_| !has_failed)? })
}

fn by_recurrence(next: &Expr, start: &[Expr], number: i128, arguments: &Arguments) -> Option<Term> {
    let mut terms: Vec<i128> = Vec::with_capacity(32);
    // Printed code lists the whole start, however small the number is.
    while terms.len() < start.len() || terms[terms.len() - 1] < number {
        let term = start.get(terms.len()).unwrap_or(next);
        let term = term.wide_value(&Arguments { earlier: &terms, ..*arguments })?;
        if terms.len() == MOST_STEPS || terms.last().is_some_and(|&last| term <= last) {
            return None;
        }
        terms.push(term);
    }
    let index = terms.partition_point(|&term| term < number);
    Some(Term { index: index as i128, value: terms[index] })
}
