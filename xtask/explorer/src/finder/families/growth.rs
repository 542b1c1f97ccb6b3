//! The values themselves are a polynomial or a Beatty sequence, rounded down.

use crate::finder::progression::fit_closed;
use crate::finder::search::{Goal, Scored, Search};
use crate::formula::Expr;

const FAMILY_BITS: f64 = 12.0;
/// The first values may be exceptions.
const SKIPPED: usize = 3;
const MOST_FITTED: usize = 400;

pub fn find(search: &mut Search) {
    let Some(series) = search.table.series().filter(|_| search.goal == Goal::Value) else { return };
    let values = series.values.iter().skip(SKIPPED).take(MOST_FITTED);
    let values: Vec<i128> = values.map(|&value| value.into()).collect();
    if values.len() > SKIPPED && values.is_sorted() {
        for Scored { item, bits } in
            fit_closed(i128::from(series.first) + SKIPPED as i128, &values, 1)
        {
            let of_n = item.replaced(&Expr::Index, &Expr::Variable(0));
            search.offer(of_n.signed().simplified(), FAMILY_BITS + bits);
        }
    }
}
