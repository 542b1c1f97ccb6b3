//! The losing positions are the pairs (t(i), t(i) + step × i + offset), as in Wythoff's game.

use super::each_k::Template;
use crate::finder::bits;
use crate::finder::polynomial::moderate;
use crate::finder::progression::{beatty_term, fit_closed};
use crate::finder::search::{Goal, Scored};
use crate::formula::{Binary, Expr};
use crate::table::Table;

const FAMILY_BITS: f64 = 6.0;
/// The first pairs may be exceptions.
const SKIPPED: usize = 2;
const LEAST_PAIRS: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Pairs {
    /// The columns of the smaller number of a pair and of the larger.
    smaller: usize,
    larger: usize,
    term: Expr,
    step: Expr,
    offset: Expr,
}

impl Template for Pairs {
    const COLUMNS: usize = 2;

    fn fit(table: &Table, columns: &[usize], goal: Goal) -> Vec<Scored<Pairs>> {
        let orders = [[columns[0], columns[1]], [columns[1], columns[0]]];
        let wanted = orders.into_iter().filter(|_| goal == Goal::Loses);
        wanted
            .filter_map(|[smaller, larger]| fit_in_order(table, smaller, larger))
            .flatten()
            .collect()
    }

    fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        vec![&mut self.term, &mut self.step, &mut self.offset]
    }

    fn pattern(&self) -> Expr {
        let [a, b] = [self.smaller, self.larger].map(|column| move || Expr::Variable(column));
        let distance = || a().binary(Binary::AbsDiff, b()) - self.offset.clone();
        let term = self.term.replaced(&Expr::Index, &(distance() / self.step.clone()));
        let is_pair =
            (distance() % self.step.clone()).equals(0).binary(Binary::And, a().equals(term));
        b().binary(Binary::Lt, a() + self.offset.clone()).choose(0, is_pair.signed())
    }
}

fn fit_in_order(table: &Table, smaller: usize, larger: usize) -> Option<Vec<Scored<Pairs>>> {
    let losses = table.rows().iter().filter(|row| row.value == 1).map(|row| &row.point);
    let (terms, differences): (Vec<i128>, Vec<i128>) = losses
        .skip(SKIPPED)
        .map(|it| (i128::from(it[smaller]), i128::from(it[larger]) - i128::from(it[smaller])))
        .unzip();
    let step = differences.get(1)? - differences[0];
    let is_even = differences.windows(2).all(|pair| pair[1] - pair[0] == step);
    if step <= 0 || differences[0] < 0 || !is_even || terms.len() + SKIPPED < LEAST_PAIRS {
        return None;
    }
    let mut found = fit_closed(differences[0] / step, &terms, 1);
    let (step, offset) = (moderate(step)?, moderate(differences[0] % step)?);
    // If every number is in one pair, the slopes α and α + step have 1/α + 1/(α + step) = 1.
    found.push(Scored { item: beatty_term(2 - step, 1, step * step + 4, 0, 2), bits: 3.0 });
    let pairs = |term: Scored<Expr>| Scored {
        item: Pairs { smaller, larger, term: term.item, step: step.into(), offset: offset.into() },
        bits: FAMILY_BITS + term.bits + bits::of_numbers(&[step, offset]),
    };
    Some(found.into_iter().map(pairs).collect())
}
