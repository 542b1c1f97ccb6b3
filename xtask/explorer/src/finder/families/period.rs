//! Values that repeat, perhaps rising by a step each time: g(n + length) = g(n) + step.

use crate::finder::bits;
use crate::finder::exceptions::Exceptions;
use crate::finder::search::{fitted, Candidate, Goal, Scored, Search};
use crate::formula::Expr;
use crate::table::{Point, Row, Table};
use sg_core::heap::Values;
use sg_core::period::{ObservedPeriod, ProvedPeriod};
use sg_core::Nimber;

/// A period must be seen this many times after the last exception.
const LEAST_REPEATS: u64 = 3;

pub fn find(search: &mut Search) {
    let Some(series) = search.table.series() else { return };
    let values: Vec<Nimber> = series.values.iter().copied().map(Nimber).collect();
    // A late start of the period can leave too little of it in the fitted part.
    let observed = [fitted(&values), &values].map(|values| ObservedPeriod::find(values.into()));
    for seen in observed.into_iter().flatten() {
        let (start, length) = (series.first + seen.preperiod() as u64, seen.length() as u64);
        let first_lap = &series.values[seen.preperiod()..][..seen.length()];
        let is_repeated = length * LEAST_REPEATS <= search.table.most(0) - start;
        let period = period(start, first_lap, seen.step(), search.goal).filter(|_| is_repeated);
        let Some(period) = period else { continue };
        if let Ok(exceptions) = Exceptions::of(&period, search.table, usize::MAX) {
            let bits = 12.0 + bits::of_number(length) + bits::of_data(first_lap);
            search.keep(period, exceptions, bits + bits::of_number(seen.step()));
        }
    }
}

/// One value everywhere but at the very first positions. This has a test of its own, since data
/// that hardly changes is too short for any pattern to be shorter.
pub fn constant(table: &Table) -> Option<Candidate> {
    let value = Expr::Number(table.rows().last()?.value.try_into().ok()?);
    let exceptions = Exceptions::of(&value, table, 3).ok()?;
    let is_first = |row: &Row| (0..table.columns()).all(|at| row.point[at] - table.least(at) <= 3);
    let bits = bits::of_expr(&value) + exceptions.bits(table);
    let is_sure =
        exceptions.0.iter().all(is_first) && table.rows().len() >= 20 * exceptions.0.len();
    is_sure.then(|| Scored { item: exceptions.before(value, table), bits })
}

pub fn proved(values: Values, proved: ProvedPeriod) -> Expr {
    let (start, values) = (proved.preperiod(), || values.iter().map(|value| value.0));
    let first_lap: Vec<u64> = values().skip(start).take(proved.length()).collect();
    let period = period(start as u64, &first_lap, 0, Goal::Value).expect("its values are small");
    let rows = values().zip(0..start as u64).map(|(value, n)| Row { point: Point::heap(n), value });
    let wrong = rows.filter(|row| period.value(&row.point) != Some(row.value));
    Exceptions(wrong.collect()).at_points_before(period)
}

/// g(n) = cycle\[n % length\] + step × (n / length), where `lap` is one period from `start` on.
fn period(start: u64, lap: &[u64], step: u64, goal: Goal) -> Option<Expr> {
    let (n, length, step) = (|| Expr::Variable(0), lap.len() as i64, i64::try_from(step).ok()?);
    let mut cycle = vec![0; lap.len()];
    for (n, &value) in (i64::try_from(start).ok()?..=i64::MAX).zip(lap) {
        let rise = (n / length).checked_mul(step)?;
        cycle[(n % length) as usize] = i64::try_from(value).ok()? - rise;
    }
    if goal == Goal::Loses {
        let is_one_of = |answer| {
            let residues = (0..length).filter(|&at| cycle[at as usize] == answer);
            Expr::OneOf(residues.collect(), Box::new(n() % length))
        };
        let mostly_loses = 2 * cycle.iter().sum::<i64>() > length;
        return Some(if mostly_loses { is_one_of(0).negated() } else { is_one_of(1) });
    }
    // This keeps the entries of the cycle from being negative.
    let deficit = -cycle.iter().copied().fold(0, i64::min);
    let cycle = cycle.into_iter().map(|entry| entry.checked_add(deficit)).collect::<Option<_>>()?;
    let entry = Expr::Lookup([cycle].into(), vec![n() % length]);
    Some((entry + n() / length * step - deficit).simplified())
}
