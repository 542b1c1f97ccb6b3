//! Comparisons of short terms, and the expressions that are made of several.

use super::bank::{Bank, Block, Id};
use super::sample::{mask, Lanes, Mask, LANES};
use super::Trial;
use crate::formula::{Binary, Expr};
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub struct Condition {
    operator: Binary,
    operands: [Id; 2],
    pub size: usize,
    pub holds: Mask,
}

impl Condition {
    pub fn expr(self, bank: &Bank) -> Expr {
        bank.join(self.operator, self.operands[0], self.operands[1])
    }
}

/// Up to `most` comparisons in order of size, which all hold on different rows.
pub fn shortest(bank: &Bank, most: usize) -> Vec<Condition> {
    let (mut found, mut seen) = (Vec::new(), HashSet::from([0, Mask::MAX]));
    let pairs = (2..12).flat_map(|size| {
        bank.blocks(size, &[Binary::Eq, Binary::Lt]).into_iter().flat_map(
            move |Block { operator, left, right }| {
                left.flat_map(move |x| right.clone().map(move |y| (size, operator, [x, y])))
            },
        )
    });
    for (size, operator, [x, y]) in pairs.take(3 * most) {
        let (left, right) = (&bank.lanes[x], &bank.lanes[y]);
        let (holds, opposite, mirrored) = match operator {
            Binary::Eq => (mask(left, right, |x, y| x == y), Binary::Ne, [x, y]),
            _ => (mask(left, right, |x, y| x < y), Binary::Le, [y, x]),
        };
        if found.len() < most && seen.insert(holds) && seen.insert(!holds) {
            found.push(Condition { operator, operands: [x, y], size, holds });
            found.push(Condition { operator: opposite, operands: mirrored, size, holds: !holds });
        }
    }
    found
}

/// One condition, or two that must both hold.
#[derive(Clone, Copy)]
struct Clause {
    first: Condition,
    second: Option<Condition>,
    size: usize,
    holds: Mask,
}

/// Tries `a or b` for the rows where `target` is 1 and for the others, where a and b are each a
/// condition or two. Only the first `most_paired` conditions are paired.
pub fn try_logic(
    trial: &mut Trial,
    bank: &Bank,
    conditions: &[Condition],
    target: &Lanes,
    most_paired: usize,
) {
    let ones = mask(target, &[1; LANES], |x, y| x == y);
    for wanted in [ones, !ones] {
        let is_part = |holds: Mask| holds != 0 && holds & !wanted == 0;
        let single = |&first: &Condition| Clause {
            first,
            second: None,
            size: first.size,
            holds: first.holds,
        };
        let mut clauses: Vec<Clause> =
            conditions.iter().filter(|it| is_part(it.holds)).map(single).collect();
        let paired: Vec<_> =
            conditions.iter().take(most_paired).filter(|it| !is_part(it.holds)).collect();
        for (at, &&second) in paired.iter().enumerate() {
            for &&first in paired[..at].iter().filter(|first| is_part(first.holds & second.holds)) {
                let (size, holds) = (first.size + second.size + 1, first.holds & second.holds);
                clauses.push(Clause { first, second: Some(second), size, holds });
            }
        }
        clauses.sort_by_key(|clause| clause.size);
        let mut seen = HashSet::new();
        clauses.retain(|clause| seen.insert(clause.holds));
        trial.spend(5 * most_paired.pow(2) + 100 * clauses.len());

        let expr = |clause: &Clause| match clause.second {
            Some(second) => clause.first.expr(bank).binary(Binary::And, second.expr(bank)),
            None => clause.first.expr(bank),
        };
        // One of the two covers at least half of the rows.
        let is_large = |clause: &&Clause| 2 * clause.holds.count_ones() >= wanted.count_ones();
        for large in clauses.iter().filter(is_large).take(most_paired) {
            trial.spend(clauses.len().min(8 * most_paired) * 2);
            let others =
                clauses.iter().take(8 * most_paired).filter(|it| it.holds | large.holds == wanted);
            for other in others.take(3) {
                trial.attempt(large.size + other.size + 1, || {
                    let either = expr(large).binary(Binary::Or, expr(other));
                    if wanted == ones {
                        either
                    } else {
                        either.negated()
                    }
                });
            }
        }
    }
}

/// Tries `if condition { x } else { y }`.
pub fn try_choice(trial: &mut Trial, bank: &Bank, conditions: &[Condition], target: &Lanes) {
    /// A term, and the rows on which it has the wanted value.
    struct Partial {
        id: Id,
        is_right: Mask,
    }
    let mut seen = HashSet::new();
    let partial = |(id, lanes)| Partial { id, is_right: mask(lanes, target, |x, y| x == y) };
    let partials: Vec<Partial> = (bank.lanes.iter().enumerate().map(partial))
        .filter(|it| it.is_right.count_ones() >= 2 && seen.insert(it.is_right))
        .collect();
    let is_large = |rows: Mask| rows.count_ones() as usize >= LANES / 2;
    let large: Vec<&Partial> = partials.iter().filter(|it| is_large(it.is_right)).collect();
    trial.spend(80 * bank.len() + conditions.len() * large.len());

    for condition in conditions.iter().filter(|it| is_large(!it.holds)) {
        let Some(no) = large.iter().find(|it| it.is_right | condition.holds == Mask::MAX) else {
            continue;
        };
        trial.spend(partials.len());
        if let Some(yes) = partials.iter().find(|it| condition.holds & !it.is_right == 0) {
            trial.attempt(1 + condition.size + bank.size(yes.id) + bank.size(no.id), || {
                condition.expr(bank).choose(bank.expr(yes.id), bank.expr(no.id))
            });
        }
    }
}

/// Tries `if condition { a } else { b }`, where a and b are conditions too. Only the first
/// `most_first` conditions are tried as the first.
pub fn try_cases(
    trial: &mut Trial,
    bank: &Bank,
    conditions: &[Condition],
    target: &Lanes,
    most_first: usize,
) {
    let ones = mask(target, &[1; LANES], |x, y| x == y);
    let wrong: Vec<Mask> = conditions.iter().map(|condition| condition.holds ^ ones).collect();
    let right_on =
        |rows: Mask| wrong.iter().position(|wrong| wrong & rows == 0).map(|at| conditions[at]);
    // Each condition has its opposite, so the smaller case can always be the first.
    let firsts =
        conditions.iter().take(most_first).filter(|it| it.holds.count_ones() as usize <= LANES / 2);
    for first in firsts {
        if !trial.wants(first.size + 3) {
            return;
        }
        trial.spend(conditions.len() / 2);
        let Some(no) = right_on(!first.holds) else { continue };
        // A condition that almost always holds must not stand for one that always does.
        let constant = [0, first.holds].iter().position(|&rows| ones & first.holds == rows);
        let yes = constant
            .map(|it| Expr::Number(it as i64))
            .or_else(|| Some(right_on(first.holds)?.expr(bank)));
        if let Some(yes) = yes {
            trial.attempt(2 + first.size + no.size, || first.expr(bank).choose(yes, no.expr(bank)));
        }
    }
}
