//! Short expressions in the parameters, or in the features of a list, enumerated by size.
//!
//! Expressions are compared on a [`sample`] of 64 rows. The [`bank`] stores the shortest ones, and
//! [`roots`] and [`conditions`] combine those into longer ones. Whatever fits the sample goes to a
//! [`trial`] on the whole table.

mod bank;
mod conditions;
mod roots;
mod sample;
mod trial;

pub use sample::scramble;

use crate::finder::search::{Goal, Search};
use crate::formula::{Binary, Expr};
use bank::Bank;
use sample::Sample;
use trial::Trial;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reach {
    Short,
    Medium,
    /// As far as the budget that is left allows.
    Long,
}

/// At 256 bytes each and more, these take about 300 MB.
const MOST_TERMS: usize = 1_000_000;

pub fn find(search: &mut Search, reach: Reach) {
    let terms = match reach {
        Reach::Short => 1500,
        Reach::Medium => 20_000,
        Reach::Long => (search.budget.steps_left() / 6000).min(MOST_TERMS),
    };
    let mut trial = Trial { search, counterexamples: Vec::new(), fits: 0 };
    // A wrong expression that agrees with the right one on the sample hides it, so the search is
    // repeated with the rows that told them apart.
    for _ in 0..3 {
        let known = trial.counterexamples.len();
        let Some(sample) = Sample::new(trial.search.table, &trial.counterexamples) else { return };
        enumerate(&mut trial, &sample, terms);
        if trial.counterexamples.len() == known || !trial.wants(1) {
            return;
        }
    }
}

fn enumerate(trial: &mut Trial, sample: &Sample, terms: usize) {
    trial.spend(200 * trial.search.table.rows().len() + sample.steps());
    let bank = &Bank::new(sample, terms, |size| trial.wants(size), trial.search.budget);
    let (target, pairs) = (&sample.target, 150 * terms);
    let conditions = &conditions::shortest(bank, 2 * terms.min(50_000));
    trial.spend(400 * conditions.len());
    if trial.search.goal == Goal::Loses {
        roots::try_operators(trial, bank, &Binary::COMPARISONS, target, pairs);
        trial.fits = 0;
        conditions::try_logic(trial, bank, conditions, target, 10 * terms.isqrt());
        if sample.has_lists {
            conditions::try_cases(trial, bank, conditions, target, 40 * terms.isqrt());
        }
        return;
    }
    if let Some(id) = bank.find(target) {
        trial.attempt(bank.size(id), || bank.expr(id));
    }
    roots::try_inverses(trial, bank, target);
    roots::try_corrections(trial, bank, conditions, target);
    conditions::try_choice(trial, bank, conditions, target);
    roots::try_operators(trial, bank, &Binary::ARITHMETIC, target, pairs);
}

/// The shortest expressions that differ on the table, for other families to build on.
pub fn short_expressions(search: &Search) -> Vec<Expr> {
    let Some(sample) = Sample::new(search.table, &[]) else { return Vec::new() };
    let bank = Bank::new(&sample, 3000, |_| true, search.budget);
    search.budget.spend(1500 * bank.len() + sample.steps());
    (0..bank.len()).map(|id| bank.expr(id)).collect()
}
