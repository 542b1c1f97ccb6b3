//! Expressions that are too many to store: one operator on top of terms of the bank.

use super::bank::{combine, Bank, Block};
use super::conditions::Condition;
use super::sample::{Lanes, LANES};
use super::Trial;
use crate::formula::Binary;

const STEPS_PER_PAIR: usize = 8;

/// Tries one of `operators`, or a unary one, on terms in order of size, up to `most_pairs` of them.
/// Nearly all are refuted by the first row or two.
pub fn try_operators(
    trial: &mut Trial,
    bank: &Bank,
    operators: &[Binary],
    target: &Lanes,
    mut most_pairs: usize,
) {
    let firsts: Vec<u32> = bank.lanes.iter().map(|lanes| lanes[0]).collect();
    // A table of outcomes has its ones first and its zeros last, so the rows are taken from both ends.
    let order: [usize; LANES] =
        std::array::from_fn(|at| if at % 2 == 0 { at / 2 } else { LANES - 1 - at / 2 });
    for size in 2..20 {
        for (operator, terms) in
            bank.unary_blocks(size).into_iter().filter(|_| !operators[0].gives_bool())
        {
            trial.spend(STEPS_PER_PAIR * terms.len());
            for x in terms {
                let is_right = |&at: &usize| {
                    operator.apply(bank.lanes[x][at].into()) == Some(target[at].into())
                };
                if order.iter().all(is_right) {
                    trial.attempt(size, || bank.expr(x).unary(operator));
                }
            }
        }
        for Block { operator, left, right } in bank.blocks(size, operators) {
            for x in left {
                if most_pairs < right.len() || !trial.wants(size) {
                    return;
                }
                most_pairs -= right.len();
                trial.spend(STEPS_PER_PAIR * right.len());
                let gives = |x: u32, y: u32, at: usize| {
                    operator.apply(x.into(), y.into()) == Some(target[at].into())
                };
                for y in right.clone().filter(|&y| gives(firsts[x], firsts[y], 0)) {
                    if order.iter().all(|&at| gives(bank.lanes[x][at], bank.lanes[y][at], at)) {
                        trial.attempt(size, || bank.join(operator, x, y));
                    }
                }
            }
        }
    }
}

/// Tries sums, differences, products and XORs of any two terms, by looking up the one that is
/// missing. This reaches twice the size of the bank.
pub fn try_inverses(trial: &mut Trial, bank: &Bank, target: &Lanes) {
    let inverses = [
        (Binary::Add, Binary::Sub),
        (Binary::Sub, Binary::Add),
        (Binary::Xor, Binary::Xor),
        (Binary::Mul, Binary::Div),
    ];
    trial.spend(400 * bank.len());
    for (y, lanes) in bank.lanes.iter().enumerate() {
        for (operator, inverse) in inverses {
            let Some(missing) = combine(inverse, target, lanes) else { continue };
            let x =
                bank.find(&missing).filter(|_| combine(operator, &missing, lanes) == Some(*target));
            if let Some(x) = x {
                trial.attempt(1 + bank.size(x) + bank.size(y), || bank.join(operator, x, y));
            }
        }
    }
}

/// Tries a term plus or minus a condition, which counts as 1 where it holds.
pub fn try_corrections(trial: &mut Trial, bank: &Bank, conditions: &[Condition], target: &Lanes) {
    trial.spend(300 * conditions.len());
    for condition in conditions {
        let ones: Lanes = std::array::from_fn(|at| (condition.holds >> at) as u32 & 1);
        for (operator, inverse) in [(Binary::Add, Binary::Sub), (Binary::Sub, Binary::Add)] {
            if let Some(x) = combine(inverse, target, &ones).and_then(|missing| bank.find(&missing))
            {
                let expr = || bank.expr(x).binary(operator, condition.expr(bank));
                trial.attempt(1 + bank.size(x) + condition.size, expr);
            }
        }
    }
}
