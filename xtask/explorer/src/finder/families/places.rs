//! The losing positions, or the places where the value changes, follow a [`Progression`].

use super::each_k::Template;
use crate::finder::bits;
use crate::finder::expr::{Binary, Expr, Notation};
use crate::finder::pattern::{Goal, Pattern, Scope};
use crate::finder::polynomial::moderate;
use crate::finder::progression::{widened, Progression};
use crate::finder::search::Scored;
use crate::table::{Point, Row, Table};

const FAMILY_BITS: f64 = 5.0;
/// The longest cycle that the values of the runs may go through.
const MOST_CYCLE: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Places {
    column: usize,
    progression: Progression,
    meaning: Meaning,
}

#[derive(Clone, PartialEq)]
enum Meaning {
    /// The terms are exactly the losing positions.
    Losses,
    /// The terms are exactly the winning positions.
    Wins,
    /// Each term ends a run of one value, or starts one. `value` is in terms of the number of
    /// changes so far.
    Runs { at_starts: bool, value: Expr },
}

impl Template for Places {
    const COLUMNS: usize = 1;

    fn fit(table: &Table, columns: &[usize], goal: Goal) -> Vec<Scored<Places>> {
        let (column, mut found) = (columns[0], Vec::new());
        let mut add =
            |terms: Vec<u64>, meaning: &dyn Fn(&Progression) -> Option<Scored<Meaning>>| {
                found.extend(Progression::fit(&terms).into_iter().filter_map(|progression| {
                    let meaning = meaning(&progression.item)?;
                    let item =
                        Places { column, progression: progression.item, meaning: meaning.item };
                    Some(Scored { item, bits: FAMILY_BITS + progression.bits + meaning.bits })
                }));
            };
        if goal == Goal::Loses {
            for (value, meaning) in [(1, Meaning::Losses), (0, Meaning::Wins)] {
                let rows = table.rows().iter().filter(|row| row.value == value);
                let terms = rows.map(|row| row.point[column]).collect();
                add(terms, &|_| Some(Scored { item: meaning.clone(), bits: 0.0 }));
            }
        }
        let runs: Vec<&[Row]> = table.rows().chunk_by(|a, b| a.value == b.value).collect();
        let starts = runs[1..].iter().map(|run| run[0].point[column]).collect();
        let ends = runs[..runs.len() - 1].iter().map(|run| run[run.len() - 1].point[column]);
        for (at_starts, terms) in [(true, starts), (false, ends.collect())] {
            add(terms, &|progression| {
                let last = runs[runs.len().min(60) - 1][0];
                let changes = changes(progression, at_starts, last.point[column], last.point)?;
                let values: Vec<u64> = runs.iter().take(60).map(|run| run[0].value).collect();
                let Scored { item: value, bits } = value_of_runs(&values, changes, goal)?;
                Some(Scored { item: Meaning::Runs { at_starts, value }, bits })
            });
        }
        found
    }

    fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        self.progression.expressions_mut()
    }
}

fn changes(progression: &Progression, at_starts: bool, place: u64, point: Point) -> Option<u64> {
    let rank = progression.rank(place, point)?;
    Some(rank.terms_below + u64::from(at_starts && rank.is_term))
}

/// The values of the runs must count up or go round a cycle, after the first two. The last of them
/// comes after `changes` changes.
fn value_of_runs(values: &[u64], changes: u64, goal: Goal) -> Option<Scored<Expr>> {
    let (count, last) = (Expr::Variable(0), *values.last()?);
    if goal == Goal::Loses {
        let parity = (changes + 1 - last) as i64 % 2;
        return Some(Scored { item: (count % 2).binary(Binary::Eq, parity), bits: 1.0 });
    }
    let later = values.get(2..)?;
    let step = moderate(i128::from(last) - i128::from(values[values.len() - 2]))?;
    if later.windows(2).all(|pair| pair[0].checked_add_signed(step) == Some(pair[1])) {
        let offset = moderate(i128::from(last) - i128::from(step) * i128::from(changes))?;
        let bits = bits::of_numbers(&[step - 1, offset]);
        return Some(Scored { item: (count * step + offset).simplified(), bits });
    }
    let repeats = |&length: &usize| later.iter().zip(&later[length..]).all(|(a, b)| a == b);
    let length = (2..=MOST_CYCLE.min(later.len() / 2 + 1).min(later.len())).find(repeats)?;
    let mut cycle = later[later.len() - length..].to_vec();
    cycle.rotate_right((changes as usize + 1) % length);
    let (index, bits) = (count % length as i64, 2.0 * length as f64);
    let is_counting = cycle.iter().copied().eq(0..length as u64);
    Some(Scored {
        item: if is_counting { index } else { Expr::Lookup(cycle, Box::new(index)) },
        bits,
    })
}

impl Pattern for Places {
    fn value(&self, point: Point) -> Option<u64> {
        let (progression, place) = (&self.progression, point[self.column]);
        match &self.meaning {
            Meaning::Losses => Some(progression.rank(place, point)?.is_term.into()),
            Meaning::Wins => Some((!progression.rank(place, point)?.is_term).into()),
            Meaning::Runs { at_starts, value } => {
                value.value(&[changes(progression, *at_starts, place, point)?])
            }
        }
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        let (n, t) = (&scope.names[self.column], scope.fresh("t"));
        let right = match &self.meaning {
            Meaning::Losses => format!("{n} is a term of {t}"),
            Meaning::Wins => format!("{n} is not a term of {t}"),
            Meaning::Runs { at_starts, value } => {
                let (count, reach) = (scope.fresh("c"), if *at_starts { "up to" } else { "below" });
                let value = Scope::new(scope.goal, std::slice::from_ref(&count))
                    .result(value, Notation::Text);
                format!("{value}, where {count} counts the terms of {t} {reach} {n}")
            }
        };
        vec![scope.equation(&right), self.progression.describe(scope)]
    }

    fn rust(&self, scope: &Scope) -> String {
        let (n, t, i) = (&scope.names[self.column], scope.fresh("t"), scope.fresh("i"));
        let is_closed = matches!(self.progression, Progression::Closed(_));
        let result = match (&self.meaning, is_closed) {
            (Meaning::Losses, true) => format!("{t}(count_while(|{i}| {t}({i}) < {n})) == {n}"),
            (Meaning::Wins, true) => format!("{t}(count_while(|{i}| {t}({i}) < {n})) != {n}"),
            (Meaning::Losses, false) => format!("{t}.contains(&{n})"),
            (Meaning::Wins, false) => format!("!{t}.contains(&{n})"),
            (Meaning::Runs { at_starts, value }, _) => {
                let (count, term) = (scope.fresh("count"), scope.fresh("term"));
                let sign = if *at_starts { "<=" } else { "<" };
                let counted = match is_closed {
                    true => format!("count_while(|{i}| {t}({i}) {sign} {n}) as u64"),
                    false => format!("{t}.partition_point(|&{term}| {term} {sign} {n}) as u64"),
                };
                match Scope::new(scope.goal, std::slice::from_ref(&count))
                    .result(value, Notation::Rust)
                {
                    value if value == count => counted,
                    value => format!("let {count} = {counted};\n{value}"),
                }
            }
        };
        widened(scope, &format!("{}\n{result}", self.progression.rust(scope, n)))
    }
}
