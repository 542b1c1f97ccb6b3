//! The values themselves are a polynomial or a Beatty sequence, rounded down.

use crate::finder::expr::{Expr, Notation};
use crate::finder::pattern::{Goal, Pattern, Scope};
use crate::finder::progression::{fit_closed, widened, INDEX};
use crate::finder::search::{Scored, Search};
use crate::table::Point;

const FAMILY_BITS: f64 = 12.0;
/// The first values may be exceptions.
const SKIPPED: usize = 3;
const MOST_FITTED: usize = 400;

/// An expression in `i128`.
struct Growth(Expr);

pub fn find(search: &mut Search) {
    let Some(series) = search.table.series().filter(|_| search.goal == Goal::Value) else { return };
    let values = series.values.iter().skip(SKIPPED).take(MOST_FITTED);
    let values: Vec<i128> = values.map(|&value| value.into()).collect();
    if values.len() > SKIPPED && values.is_sorted() {
        for Scored { item, bits } in
            fit_closed(i128::from(series.first) + SKIPPED as i128, &values, 1)
        {
            let of_n = item.substituted(&[const { Expr::Variable(0) }; INDEX + 1]);
            search.offer(Growth(of_n.simplified()), FAMILY_BITS + bits);
        }
    }
}

impl Pattern for Growth {
    fn value(&self, point: Point) -> Option<u64> {
        self.0.wide_value(&[point[0].into()])?.try_into().ok()
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        self.0.describe(scope)
    }

    fn rust(&self, scope: &Scope) -> String {
        widened(scope, &format!("({}) as u64", scope.result(&self.0, Notation::WideRust)))
    }
}
