//! Values that repeat, perhaps rising by a step each time: g(n + length) = g(n) + step.

use crate::finder::bits;
use crate::finder::exceptions::Exceptions;
use crate::finder::expr::Expr;
use crate::finder::pattern::{indented, wrapped, Goal, Pattern, Scope};
use crate::finder::search::{fitted, Candidate, Scored, Search};
use crate::table::{Point, Row, Table};
use sg_core::heap::Values;
use sg_core::period::{ObservedPeriod, ProvedPeriod};
use sg_core::Nimber;

/// A period must be seen this many times after the last exception.
const LEAST_REPEATS: u64 = 3;

/// g(n) = cycle\[n % length\] + step × (n / length) - deficit.
struct Period {
    cycle: Vec<u64>,
    step: u64,
    /// Keeps the entries of the cycle from being negative.
    deficit: u64,
}

pub fn find(search: &mut Search) {
    let Some(series) = search.table.series() else { return };
    let values: Vec<Nimber> = series.values.iter().copied().map(Nimber).collect();
    // A late start of the period can leave too little of it in the fitted part.
    let observed = [fitted(&values), &values].map(|values| ObservedPeriod::find(values.into()));
    for seen in observed.into_iter().flatten() {
        let (start, length) = (series.first + seen.preperiod() as u64, seen.length() as u64);
        let first_lap = &series.values[seen.preperiod()..][..seen.length()];
        let is_repeated = length * LEAST_REPEATS <= search.table.most(0) - start;
        let period = Period::new(start, first_lap, seen.step()).filter(|_| is_repeated);
        let Some(period) = period else { continue };
        if let Ok(exceptions) = Exceptions::of(&period, search.table, usize::MAX) {
            let bits = 12.0 + bits::of_number(length) + bits::of_data(first_lap);
            search.keep(Box::new(period), exceptions, bits + bits::of_number(seen.step()));
        }
    }
}

/// One value everywhere but at the very first positions. This has a test of its own, since data
/// that hardly changes is too short for any pattern to be shorter.
pub fn constant(table: &Table) -> Option<Candidate> {
    let value = Expr::Number(table.rows().last()?.value.try_into().ok()?);
    let exceptions = Exceptions::of(&value, table, 3).ok()?;
    let is_first = |row: &Row| (0..table.columns()).all(|at| row.point[at] - table.least(at) <= 3);
    let bits = bits::of_expr(&value) + exceptions.bits();
    let is_sure =
        exceptions.0.iter().all(is_first) && table.rows().len() >= 20 * exceptions.0.len();
    is_sure.then(|| Scored { item: exceptions.before(Box::new(value)), bits })
}

pub fn proved(values: Values, proved: ProvedPeriod) -> Box<dyn Pattern> {
    let (start, values) = (proved.preperiod(), || values.iter().map(|value| value.0));
    let first_lap: Vec<u64> = values().skip(start).take(proved.length()).collect();
    let period = Period::new(start as u64, &first_lap, 0).expect("only a step can overflow");
    let rows = values().zip(0..start as u64).map(|(value, n)| Row { point: Point::heap(n), value });
    let wrong = rows.filter(|row| period.value(row.point) != Some(row.value));
    Exceptions(wrong.collect()).before(Box::new(period))
}

impl Period {
    /// `lap` is one period of values, from `start` on.
    fn new(start: u64, lap: &[u64], step: u64) -> Option<Period> {
        let length = lap.len() as u64;
        let mut cycle = vec![0; lap.len()];
        for (n, &value) in (start..=u64::MAX).zip(lap) {
            let rise = (n / length).checked_mul(step)?;
            cycle[(n % length) as usize] = i128::from(value) - i128::from(rise);
        }
        let deficit = -cycle.iter().copied().fold(0, i128::min);
        let cycle = cycle.into_iter().map(|entry| (entry + deficit).try_into().ok());
        Some(Period { cycle: cycle.collect::<Option<_>>()?, step, deficit: deficit as u64 })
    }

    /// What is added to the entry of the cycle, as in ` + n / 4 * 4`.
    fn rise(&self, n: &str) -> String {
        let rise = match self.step {
            0 => String::new(),
            1 => format!(" + {n} / {}", self.cycle.len()),
            step => format!(" + {n} / {} * {step}", self.cycle.len()),
        };
        match self.deficit {
            0 => rise,
            deficit => format!("{rise} - {deficit}"),
        }
    }

    fn losing_residues(&self) -> impl Iterator<Item = String> + '_ {
        (0..self.cycle.len()).filter(|&at| self.cycle[at] == 1).map(|at| at.to_string())
    }
}

impl Pattern for Period {
    fn value(&self, point: Point) -> Option<u64> {
        let (n, length) = (point[0], self.cycle.len() as u64);
        let rise = (n / length).checked_mul(self.step)?;
        self.cycle[(n % length) as usize].checked_add(rise)?.checked_sub(self.deficit)
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        let (n, length) = (&scope.names[0], self.cycle.len());
        let (heading, list) = match scope.goal {
            Goal::Loses => {
                (format!("{n} % {length} is one of"), wrapped(self.losing_residues(), " "))
            }
            Goal::Value => (
                format!("cycle[{n} % {length}]{}, where cycle is", self.rise(n)),
                wrapped(self.cycle.iter().map(u64::to_string), " "),
            ),
        };
        let list = indented(list.lines().map(String::from).collect());
        [scope.equation(&heading)].into_iter().chain(list).collect()
    }

    fn rust(&self, scope: &Scope) -> String {
        let (n, length) = (&scope.names[0], self.cycle.len());
        if scope.goal == Goal::Loses && self.cycle.contains(&1) {
            return format!("matches!({n} % {length}, {})", wrapped(self.losing_residues(), " | "));
        }
        let list = wrapped(self.cycle.iter().map(|&entry| scope.literal(entry)), ", ");
        let list = if list.len() > 60 { format!("\n{list},\n") } else { list };
        let (cycle, entry) = (scope.fresh("CYCLE"), scope.result_type());
        format!(
            "static {cycle}: [{entry}; {length}] = [{list}];\n{cycle}[({n} % {length}) as usize]{}",
            self.rise(n)
        )
    }
}
