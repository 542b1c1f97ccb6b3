//! Increasing sequences t(0), t(1), ... of places, such as the losing heaps of a game.
//!
//! Their expressions are kept as fitted, with every zero coefficient, so that two of one kind
//! differ only in their numbers. They are simplified when they are used.

mod closed;
mod recurrence;

pub use closed::{beatty_term, fit as fit_closed};

use super::expr::{Expr, Notation, Printer};
use super::helpers::count_while;
use super::pattern::{mentions, tuple, Scope};
use super::search::Scored;
use crate::table::{Point, MOST_COLUMNS};
use crate::text::joined;

/// The variable i. Those before it are the game's parameters, and `INDEX + lag` is t(i - lag).
pub const INDEX: usize = MOST_COLUMNS;
const MOST_LAG: usize = 8;
/// A recurrence that takes more terms to reach a place is too slow.
const MOST_STEPS: usize = 2000;
/// More terms only slow the fitting.
const MOST_FITTED: usize = 150;

#[derive(Clone, PartialEq)]
pub enum Progression {
    Closed(Expr),
    Recurrence { start: Vec<Expr>, next: Expr },
}

/// Where a place is among the terms.
pub struct Rank {
    pub terms_below: u64,
    pub is_term: bool,
}

impl Progression {
    /// The progressions that give `terms`, except perhaps the first two.
    pub fn fit(terms: &[u64]) -> Vec<Scored<Progression>> {
        let terms: Vec<i128> = terms.iter().take(MOST_FITTED).map(|&term| term.into()).collect();
        let mut found = Vec::new();
        for skipped in 0..terms.len().min(3) {
            let terms = &terms[skipped..];
            found.extend(recurrence::fit(terms));
            // Evenly spaced places are a period, which other families write more simply.
            let closed = (0..3).flat_map(|first_index| closed::fit(first_index, terms, 2));
            found.extend(
                closed.map(|it| Scored { item: Progression::Closed(it.item), bits: it.bits }),
            );
        }
        found
    }

    pub fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        match self {
            Progression::Closed(term) => vec![term],
            Progression::Recurrence { start, next } => start.iter_mut().chain([next]).collect(),
        }
    }

    /// `point` gives the parameters. `None` if the code would overflow or be slow.
    pub fn rank(&self, place: u64, point: Point) -> Option<Rank> {
        let (place, mut variables) = (i128::from(place), variables(point));
        match self {
            Progression::Closed(term) => {
                let mut term = |index| {
                    variables[INDEX] = index;
                    term.wide_value(&variables).filter(|_| index < 1 << 64)
                };
                let mut failed = false;
                let count = count_while(|index| {
                    let term = term(index);
                    failed |= term.is_none();
                    term.is_some_and(|term| term < place)
                });
                let is_term = term(count).filter(|_| !failed)? == place;
                Some(Rank { terms_below: count as u64, is_term })
            }
            Progression::Recurrence { start, next } => {
                for index in 0..MOST_STEPS {
                    let term = start.get(index).unwrap_or(next).wide_value(&variables)?;
                    if index > 0 && term <= variables[INDEX + 1] {
                        return None;
                    } else if term >= place {
                        return Some(Rank { terms_below: index as u64, is_term: term == place });
                    }
                    variables[INDEX + 1..].rotate_right(1);
                    variables[INDEX + 1] = term;
                }
                None
            }
        }
    }

    pub fn describe(&self, scope: &Scope) -> String {
        let (t, i, printer) = (scope.fresh("t"), scope.fresh("i"), printer(scope, Notation::Text));
        match self {
            Progression::Closed(term) => format!("{t}({i}) = {}, {i} >= 0", printer.number(term)),
            Progression::Recurrence { start, next } => {
                let start = joined(start.iter().map(|term| printer.number(term)), ", ");
                format!("{t} = {start}, ... with {t}({i}) = {}", printer.number(next))
            }
        }
    }

    /// Statements that make `t`: a closure, or a list that reaches the parameter `place`.
    pub fn rust(&self, scope: &Scope, place: &str) -> String {
        let (t, i) = (scope.fresh("t"), scope.fresh("i"));
        let printer = printer(scope, Notation::WideRust);
        match self {
            Progression::Closed(term) => format!("let {t} = |{i}: i128| {};", printer.number(term)),
            Progression::Recurrence { start, next } => format!(
                "let mut {t}: Vec<i128> = vec![{}];\nwhile {t}[{t}.len() - 1] < {place} {{\n\
                 let {i} = {t}.len();\n{t}.push({});\n}}",
                joined(start.iter().map(|term| printer.number(term)), ", "),
                printer.number(next),
            ),
        }
    }
}

pub fn variables(point: Point) -> [i128; INDEX + 1 + MOST_LAG] {
    std::array::from_fn(|at| point.0.get(at).map_or(0, |&number| number.into()))
}

/// Knows the names of the index and of earlier terms too.
pub fn printer(scope: &Scope, notation: Notation) -> Printer {
    let (t, i, mut names) = (scope.fresh("t"), scope.fresh("i"), scope.names.clone());
    names.resize(INDEX + 1, i.clone());
    names.extend((1..=MOST_LAG).map(|lag| match notation {
        Notation::Text => format!("{t}({i} - {lag})"),
        _ => format!("{t}[{i} - {lag}]"),
    }));
    Printer { names, notation }
}

/// `code`, after a statement that turns the parameters that it uses into `i128`.
pub fn widened(scope: &Scope, code: &str) -> String {
    let used = || scope.names.iter().filter(|name| mentions(code, name));
    let wide = tuple(used().map(|name| format!("i128::from({name})")));
    format!("let {} = {wide};\n{code}", tuple(used()))
}
