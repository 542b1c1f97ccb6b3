//! One pattern for each k, whose constants follow k.
//!
//! The pattern is fitted to the first few slices of the table. Where two or three neighbouring
//! slices have patterns that differ only in their numbers, each number becomes a polynomial in k.

use crate::finder::search::{Goal, Scored, Search};
use crate::finder::{bits, polynomial};
use crate::formula::Expr;
use crate::table::Table;

const MOST_SLICES: usize = 6;
/// Of each slice, only this many of the shortest patterns are kept.
const MOST_KEPT: usize = 12;

/// A family whose patterns keep their constants in expressions.
pub trait Template: Clone + PartialEq {
    /// How many parameters a pattern is about.
    const COLUMNS: usize;

    /// The patterns that may fit `table` in these `columns`. Any other column has one number.
    fn fit(table: &Table, columns: &[usize], goal: Goal) -> Vec<Scored<Self>>;

    fn expressions_mut(&mut self) -> Vec<&mut Expr>;

    fn pattern(&self) -> Expr;
}

/// A pattern of one slice, with its numbers taken out.
struct Fitted<T> {
    k: u64,
    shape: T,
    numbers: Vec<i64>,
    bits: f64,
}

/// Offers the patterns of `T` as they are, or following k if the table has one more parameter.
pub fn find<T: Template>(search: &mut Search) {
    let table = search.table;
    let columns = || 0..table.columns();
    if table.columns() == T::COLUMNS {
        for Scored { item, bits } in fit::<T>(search, table, &Vec::from_iter(columns())) {
            search.offer(item.pattern().simplified(), bits);
        }
    } else if table.columns() == T::COLUMNS + 1 {
        columns().for_each(|k_column| follow::<T>(search, k_column));
    }
}

/// The shortest first.
fn fit<T: Template>(search: &Search, table: &Table, columns: &[usize]) -> Vec<Scored<T>> {
    if !search.budget.spend(200_000 + 200 * table.rows().len()) {
        return Vec::new();
    }
    let mut found = T::fit(table, columns, search.goal);
    found.sort_by(|a, b| a.bits.total_cmp(&b.bits));
    found
}

fn follow<T: Template>(search: &mut Search, k_column: usize) {
    let table = search.table;
    let columns: Vec<usize> = (0..table.columns()).filter(|&it| it != k_column).collect();
    let fit_slice = |slice: Table| {
        let found = fit::<T>(search, &slice, &columns).into_iter().take(MOST_KEPT);
        found.map(|it| Fitted::new(slice.least(k_column), it)).collect()
    };
    let slices: Vec<Vec<Fitted<T>>> =
        table.slices(k_column).take(MOST_SLICES).map(fit_slice).collect();
    // At least one slice must be left to test the polynomials.
    for count in (2..=3).filter(|&count| count < slices.len()) {
        for neighbours in slices.windows(count) {
            for first in &neighbours[0] {
                let alike =
                    |slice| <[_]>::iter(slice).find(|it: &&Fitted<T>| it.shape == first.shape);
                let others = neighbours[1..].iter().map(|slice| alike(&slice[..]));
                let group: Option<Vec<_>> = [Some(first)].into_iter().chain(others).collect();
                if let Some(joined) = group.and_then(|group| join(&group, k_column)) {
                    search.offer(joined.item, joined.bits);
                }
            }
        }
    }
}

/// The pattern that is each of `group` at its own k.
fn join<T: Template>(group: &[&Fitted<T>], k_column: usize) -> Option<Scored<Expr>> {
    let ks: Vec<i128> = group.iter().map(|it| it.k.into()).collect();
    let (mut pattern, mut bits) = (group[0].shape.clone(), group[0].bits);
    for (at, number) in numbers_mut(&mut pattern).into_iter().enumerate() {
        let numbers: Vec<i128> = group.iter().map(|it| it.numbers[at].into()).collect();
        let coefficients = polynomial::through(&ks, &numbers)?;
        *number = Expr::polynomial(&coefficients, &Expr::Variable(k_column)).simplified();
        if !matches!(number, Expr::Number(_)) {
            bits += bits::of_expr(number);
        }
    }
    Some(Scored { item: pattern.pattern().simplified(), bits })
}

impl<T: Template> Fitted<T> {
    fn new(k: u64, Scored { item: mut shape, bits }: Scored<T>) -> Fitted<T> {
        let take = |leaf: &mut Expr| match std::mem::replace(leaf, Expr::Number(0)) {
            Expr::Number(number) => number,
            _ => unreachable!("only numbers are listed"),
        };
        let numbers = numbers_mut(&mut shape).into_iter().map(take).collect();
        Fitted { k, shape, numbers, bits }
    }
}

fn numbers_mut(pattern: &mut impl Template) -> Vec<&mut Expr> {
    let leaves = pattern.expressions_mut().into_iter().flat_map(Expr::leaves_mut);
    leaves.filter(|leaf| matches!(leaf, Expr::Number(_))).collect()
}
