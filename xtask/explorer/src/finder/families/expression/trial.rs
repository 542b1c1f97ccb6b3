//! Tests an expression that fits the sample on the whole table.

use crate::finder::exceptions::Exceptions;
use crate::finder::search::{most_bits_of_part, Search};
use crate::finder::{bits, far};
use crate::formula::{Expr, Unary, LARGEST_ARGUMENT, MOST_COUNTED};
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
            let bits = bits::of_expr(&expr);
            self.search.keep(expr, exceptions, bits);
        }
    }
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

/// Every expression that results from replacing one operation by one of its operands.
fn shortened(expr: &Expr) -> Vec<Expr> {
    let mut all = Vec::new();
    for (at, operand) in parts(expr).iter().enumerate() {
        all.push(operand.clone());
        all.extend(shortened(operand).into_iter().map(|shorter| {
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
