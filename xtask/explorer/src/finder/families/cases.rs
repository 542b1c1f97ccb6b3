//! A split into two cases by a simple condition, each with a pattern of any kind.

use super::expression::Reach;
use super::Effort;
use crate::finder::bits;
use crate::finder::search::Search;
use crate::formula::{Aggregate, Binary, Expr};
use crate::table::Table;

const LEAST_ROWS: usize = 6;
/// A case with fewer numbers in a column does not show how that parameter matters.
const LEAST_DISTINCT: usize = 3;

pub fn find(search: &mut Search, effort: Effort) {
    let table = search.table;
    if effort.splits == 0 {
        return;
    }
    for condition in conditions(table) {
        try_split(search, condition, None, Effort::PART);
    }
    // A game often has a rule of its own where a parameter is least. The rest is then most of the
    // table, and gets nearly the whole search again.
    for column in (0..table.columns()).filter(|_| table.columns() > 1) {
        let Ok(least) = i64::try_from(table.least(column)) else { continue };
        if !search.has_pattern() {
            let effort = Effort { reach: Reach::Medium, splits: effort.splits - 1 };
            try_split(search, Expr::Variable(column).equals(least), Some(column), effort);
        }
    }
}

fn conditions(table: &Table) -> Vec<Expr> {
    if table.has_lists() {
        return conditions_on_lists();
    }
    let mut conditions = Vec::new();
    for column in (0..table.columns()).rev() {
        let x = || Expr::Variable(column);
        conditions.push((x() % 2).equals(0));
        conditions.extend((0..3).map(|residue| (x() % 3).equals(residue)));
        for other in (0..table.columns()).filter(|&other| other != column) {
            let y = || Expr::Variable(other);
            conditions.push(x().binary(Binary::Lt, y()));
            conditions.extend((table.least(other) > 0).then(|| (x() % y()).equals(0)));
            if column < other {
                conditions.extend([x().equals(y()), ((x() + y()) % 2).equals(0)]);
            }
        }
    }
    conditions
}

fn conditions_on_lists() -> Vec<Expr> {
    let [length, max] = [Aggregate::Length, Aggregate::Max].map(|it| move || it.of_heaps());
    let mut conditions = vec![max().binary(Binary::Le, 1), (length() % 2).equals(0)];
    conditions.extend([length().equals(1), length().equals(2), (length() % 3).equals(0)]);
    conditions
        .extend([(Aggregate::Sum.of_heaps() % 2).equals(0), Aggregate::Min.of_heaps().equals(0)]);
    conditions
}

/// `fixed` is the column, if any, that has only one number where the condition holds.
fn try_split(
    search: &mut Search,
    condition: Expr,
    fixed: Option<usize>,
    effort: Effort,
) -> Option<()> {
    let (table, spent) = (search.table, 3.0 + bits::of_expr(&condition));
    search.wants(spent + 6.0).then_some(())?;
    let is_wide = |case: &Table, column: usize| {
        // A parameter that is only ever 0 or 1 has no other numbers to be wrong about.
        table.most(column) <= 1 || case.distinct(column).len() >= LEAST_DISTINCT
    };
    let case = |holds: u64, fixed: Option<usize>| {
        let case = table.filter(|point| condition.value(point) == Some(holds))?;
        let mut free = (0..table.columns()).filter(|&column| Some(column) != fixed);
        (case.rows().len() >= LEAST_ROWS && free.all(|at| is_wide(&case, at))).then_some(case)
    };
    let (yes, no) = (case(1, fixed)?, case(0, None)?);
    let yes = search.part(&yes, spent + 3.0, Effort { splits: 0, ..effort })?;
    let no = search.part(&no, spent + yes.bits, effort)?;
    search.offer(condition.choose(yes.item, no.item), spent + yes.bits + no.bits);
    Some(())
}
