//! Tests an expression that fits the sample on the whole table.

use crate::finder::exceptions::Exceptions;
use crate::finder::search::{most_bits_of_part, Goal, Search};
use crate::finder::{bits, far};
use crate::formula::{Aggregate, Binary, Expr, Unary, LARGEST_ARGUMENT, MOST_COUNTED};
use crate::table::{Point, Row, Shape, Table};

/// A part of an expression that decides fewer rows may be there by chance.
const LEAST_DECIDED: usize = 3;
/// After this many fits, further ones are only the same function written in other ways.
const MOST_FITS: usize = 100;

pub struct Trial<'a, 'b> {
    pub search: &'a mut Search<'b>,
    /// Rows that have refuted an expression. They are tried first, and join the next sample.
    pub counterexamples: Vec<Row>,
    /// How many expressions have fitted the table.
    pub fits: usize,
}

impl Trial<'_, '_> {
    pub fn wants(&self, size: usize) -> bool {
        self.fits < MOST_FITS && self.search.wants(bits::PER_SIZE * size as f64)
    }

    pub fn spend(&self, steps: usize) {
        self.search.budget.spend(steps);
    }

    /// Keeps the expression if it fits, every part of it is needed, and it does not overflow.
    pub fn attempt(&mut self, size: usize, build: impl FnOnce() -> Expr) {
        if !self.wants(size) {
            return;
        }
        self.spend(1000);
        let (expr, table) = (build(), self.search.table);
        if table.has_lists() && self.search.goal == Goal::Loses && has_trick(&expr) {
            return;
        }
        if self.counterexamples.iter().any(|row| expr.value(&row.point) != Some(row.value)) {
            return;
        }
        let expr = std::cmp::min_by_key(expr.simplified(), expr, |it| it.size());
        let exceptions = match self.search.test(&expr) {
            Ok(exceptions) => exceptions,
            Err(row) => return self.counterexamples.push(row.clone()),
        };
        self.fits += 1;
        // No formula counts the primes up to 10^18 quickly.
        let counts_primes = expr.contains(&|it| matches!(it, Expr::Unary(Unary::PrimeCount, _)));
        let bound = if counts_primes { MOST_COUNTED / 10 } else { LARGEST_ARGUMENT };
        self.spend(100_000 + 200 * table.rows().len());
        if needs_every_part(&expr, table, &exceptions)
            && !maps_few_numbers(&expr, &expr, table)
            && far::is_defined(&expr, table, bound)
        {
            let bits = bits::of_expr(&expr)
                - bits::PER_SIZE * repeated_size(&expr, &mut Vec::new()) as f64;
            self.search.keep(expr, exceptions, bits);
        }
    }
}

/// Whether a condition on lists calculates with a remainder or an XOR, or compares one with a number
/// that grows with the list. That fits small heaps by chance, or hides a plainer `and` or `if`.
fn has_trick(expr: &Expr) -> bool {
    let is_remainder = |it: &Expr| matches!(it, Expr::Binary(Binary::Rem, _));
    let is_cyclic = |it: &Expr| {
        is_remainder(it)
            || matches!(it, Expr::Binary(Binary::Xor, _) | Expr::Over(Aggregate::Xor, ..))
    };
    let is_trick = match expr {
        Expr::Binary(operator, both) => match operator {
            _ if operator.gives_bool() && both.iter().any(|it| matches!(it, Expr::Number(_))) => {
                false
            }
            Binary::Eq | Binary::Ne => is_remainder(&both[0]) != is_remainder(&both[1]),
            Binary::Xor => both.iter().any(is_remainder),
            _ => both.iter().any(is_cyclic),
        },
        _ => false,
    };
    is_trick || parts(expr).iter().any(has_trick)
}

/// What is saved by giving a name to each feature of a list that occurs again.
fn repeated_size<'a>(expr: &'a Expr, seen: &mut Vec<&'a Expr>) -> usize {
    if seen.contains(&expr) {
        return expr.size() - 1;
    }
    seen.extend(matches!(expr, Expr::Over(..)).then_some(expr));
    parts(expr).iter().map(|part| repeated_size(part, seen)).sum()
}

/// Whether each part of `expr` is shorter than a list of the rows that would be wrong without it.
/// A long table makes room for a long expression, which could otherwise be a short one that nearly
/// fits, mended by a part that fits the few other rows by chance.
fn needs_every_part(expr: &Expr, table: &Table, exceptions: &Exceptions) -> bool {
    let rows = || table.rows().iter().filter(|row| !exceptions.has(&row.point));
    shortened(expr).iter().all(|shorter| {
        let saved = bits::of_expr(expr) - bits::of_expr(shorter);
        let wrong = rows().filter(|row| shorter.value(&row.point) != Some(row.value));
        let wrong = wrong.take(table.rows().len().min(100) / 2).count();
        wrong >= LEAST_DECIDED && saved < bits::of_choice(wrong, table.rows().len())
    })
}

/// Every expression that results from replacing one operation by one of its operands, or a
/// condition by a constant.
fn shortened(expr: &Expr) -> Vec<Expr> {
    let mut all = Vec::new();
    for (at, operand) in parts(expr).iter().enumerate() {
        // A number does not stand for its comparison, though it may have the same values.
        all.extend((operand.is_condition() || !expr.is_condition()).then(|| operand.clone()));
        let constants =
            [0, 1].map(Expr::Number).into_iter().filter(|_| at > 0 && operand.is_condition());
        all.extend(shortened(operand).into_iter().chain(constants).map(|shorter| {
            let mut copy = expr.clone();
            copy.operands_mut()[at] = shorter;
            copy
        }));
    }
    all
}

/// Whether `expr` is a long function of `inner`, or of a part of that, which takes few values. A
/// thousand rows have only ten bit lengths, and many a function of those fits by chance.
fn maps_few_numbers(expr: &Expr, inner: &Expr, table: &Table) -> bool {
    let is_too_long = || {
        let outer = expr.replaced(inner, &Expr::Number(2));
        (!outer.contains(&|it| matches!(it, Expr::Variable(_) | Expr::Over(..)))).then_some(())?;
        let through = |row: &Row| {
            Some(Row {
                point: Point::heap(inner.value(&row.point)?),
                value: expr.value(&row.point)?,
            })
        };
        let mapped = Table::new(Shape::Columns(1), table.rows().iter().filter_map(through))?;
        Some(bits::of_expr(&outer) - bits::PER_SIZE > most_bits_of_part(&mapped))
    };
    !inner.operands().is_empty()
        && (is_too_long() == Some(true)
            || parts(inner).iter().any(|part| maps_few_numbers(expr, part, table)))
}

/// A feature of a list counts as a parameter, which has no parts.
fn parts(expr: &Expr) -> &[Expr] {
    if matches!(expr, Expr::Over(..)) {
        &[]
    } else {
        expr.operands()
    }
}
