//! The losing positions, or the places where the value changes, follow a [`Progression`].

use super::each_k::Template;
use crate::finder::bits;
use crate::finder::polynomial::moderate;
use crate::finder::progression;
use crate::finder::search::{Goal, Scored};
use crate::formula::{Expr, Progression, Query};
use crate::table::{Row, Table};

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
                found.extend(progression::fit(&terms).into_iter().filter_map(|progression| {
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
                let last = &runs[runs.len().min(60) - 1][0];
                let changes = changes(progression, at_starts, column).value(&last.point)?;
                let values: Vec<u64> = runs.iter().take(60).map(|run| run[0].value).collect();
                let Scored { item: value, bits } = value_of_runs(&values, changes, goal)?;
                Some(Scored { item: Meaning::Runs { at_starts, value }, bits })
            });
        }
        found
    }

    fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        self.progression.start.iter_mut().chain([&mut self.progression.term]).collect()
    }

    fn pattern(&self) -> Expr {
        let is_term = || self.progression.ask(Query::IsTerm, Expr::Variable(self.column));
        match &self.meaning {
            Meaning::Losses => is_term(),
            Meaning::Wins => is_term().negated(),
            Meaning::Runs { at_starts, value } => {
                value.substituted(&[changes(&self.progression, *at_starts, self.column)])
            }
        }
    }
}

/// How many runs have ended before the parameter in `column`.
fn changes(progression: &Progression, at_starts: bool, column: usize) -> Expr {
    progression.ask(Query::CountBelow, Expr::Variable(column) + i64::from(at_starts))
}

/// The values of the runs must count up or go round a cycle, after the first two. The last of them
/// comes after `changes` changes.
fn value_of_runs(values: &[u64], changes: u64, goal: Goal) -> Option<Scored<Expr>> {
    let (count, last) = (Expr::Variable(0), *values.last()?);
    if goal == Goal::Loses {
        let parity = (changes + 1 - last) as i64 % 2;
        return Some(Scored { item: (count % 2).equals(parity), bits: 1.0 });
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
    let cycle = later[later.len() - length..].iter().map(|&value| value.try_into().ok());
    let mut cycle: Vec<i64> = cycle.collect::<Option<_>>()?;
    cycle.rotate_right((changes as usize + 1) % length);
    let item = Expr::Lookup([cycle].into(), vec![count % length as i64]);
    Some(Scored { item, bits: 2.0 * length as f64 })
}
