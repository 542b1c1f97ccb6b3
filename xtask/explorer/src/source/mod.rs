//! Where values come from: a named game, a rule in Rust, or standard input.

mod compiled;
mod given;
mod progress;
mod rule;
mod sequence;

pub use rule::Rule;
pub use sequence::Sequence;

use crate::columns::Columns;
use crate::finder::{self, Found};
use crate::table::{Point, Row, Table};
use anyhow::{ensure, Context, Result};
use sg_core::period::{PeriodicMove, ProvedPeriod};
use sg_core::Nimber;
use std::num::NonZeroUsize;
use std::time::Duration;

/// Which values are wanted.
pub struct Request<'a> {
    /// The last heap that may be computed.
    pub to: Option<u64>,
    /// The largest heap asked about, if nothing past it is wanted.
    pub needed: Option<u64>,
    pub columns: Option<&'a Columns>,
    pub threads: Option<NonZeroUsize>,
}

impl Request<'_> {
    fn last(&self) -> u64 {
        self.to.into_iter().chain(self.needed).min().unwrap_or(u64::MAX)
    }
}

/// At least one value.
pub enum Data {
    /// One parameter, from 0 on without a gap.
    Heaps(Sequence),
    /// Anything else.
    Table(Table),
}

impl Data {
    pub fn compute(rule: &Rule, request: &Request) -> Result<Data> {
        match rule {
            Rule::Given => given::read(request),
            Rule::Rust(body) => body.tabulate(request).map(Data::from),
            _ => {
                ensure!(request.columns.is_none(), "--columns is only for rust: rules and for -");
                Sequence::compute(rule, request).map(Data::Heaps)
            }
        }
    }

    /// The largest first parameter that has a row.
    pub fn last(&self) -> u64 {
        match self {
            Data::Heaps(sequence) => sequence.last(),
            Data::Table(table) => table.most(0),
        }
    }

    pub fn period(&self) -> Option<ProvedPeriod> {
        match self {
            Data::Heaps(sequence) => sequence.period(),
            Data::Table(_) => None,
        }
    }

    /// The value of any heap that has a row, or that a proof covers.
    pub fn value(&self, rule: &Rule, heap: u64) -> Result<Nimber> {
        let value = match self {
            Data::Heaps(sequence) => sequence.value(heap),
            Data::Table(table) => table.get(Point::heap(heap)).map(Nimber),
        };
        value.with_context(|| {
            let advice = match rule {
                _ if heap < self.last() => return format!("g({heap}) is not known: it has no row"),
                Rule::Given => "",
                _ => "; a larger --to computes more",
            };
            let last = self.last();
            format!(
                "g({heap}) is not known: the values end at n = {last} and prove no period{advice}"
            )
        })
    }

    /// Every winning move, by heap, in a sum of `heaps` whose values are known and add up to `sum`.
    pub fn winning_moves(
        &mut self,
        rule: &Rule,
        names: &[String],
        heaps: &[u64],
        sum: Nimber,
    ) -> Result<Vec<PeriodicMove>> {
        let moves = match (rule, self) {
            (Rule::Rust(body), _) => Some(body.winning_moves(names, heaps, sum)?),
            (_, Data::Heaps(sequence)) => sequence.winning_moves(heaps),
            (_, Data::Table(_)) => None,
        };
        moves.context("--moves needs a rule: values alone do not tell the moves")
    }

    /// The proved period, or else what the finder finds within `time`.
    pub fn pattern(&self, names: &[String], time: Duration) -> Option<Found> {
        match (self, self.period()) {
            (Data::Table(table), _) => {
                finder::find(table, table.rows().iter().copied(), names, time)
            }
            (Data::Heaps(sequence), Some(period)) => {
                Some(finder::of_period(sequence.values(), period, names))
            }
            (Data::Heaps(sequence), None) => {
                let values = sequence.values();
                let row = |heap| {
                    Some(Row { point: Point::heap(heap as u64), value: values.get(heap)?.0 })
                };
                let rows = (0..values.len()).filter_map(row);
                let first = Table::new(1, rows.clone().take(finder::MOST_SEARCHED))?;
                finder::find(&first, rows, names, time)
            }
        }
    }
}

impl From<Table> for Data {
    fn from(table: Table) -> Data {
        match table.series().filter(|it| it.first == 0 && it.values.len() == table.rows().len()) {
            Some(series) => {
                Data::Heaps(Sequence::listed(series.values.into_iter().map(Nimber).collect()))
            }
            None => Data::Table(table),
        }
    }
}

/// The move in `heaps[index]` that leaves `parts`. It takes 0 if they hold more than the heap did.
fn plain_move(heaps: &[u64], index: usize, parts: impl Iterator<Item = u64>) -> PeriodicMove {
    let leaves: Vec<u64> = parts.filter(|&part| part > 0).collect();
    let take = leaves.iter().fold(heaps[index], |rest, &part| rest.saturating_sub(part));
    PeriodicMove { index, take, leaves, repeats_every: None }
}
