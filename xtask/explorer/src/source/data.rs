//! The values that were computed or given.

use super::{Rule, Sequence};
use crate::table::{Point, Row, Shape, Table};
use anyhow::{Context, Result};
use sg_core::period::ProvedPeriod;
use sg_core::Nimber;
use std::borrow::Cow;

/// At least one value. In misère play a value is 0 for a loss and 1 for a win.
pub enum Data {
    /// The Grundy values of one parameter, from 0 on without a gap.
    Heaps(Sequence),
    /// Anything else.
    Table(Table),
}

impl Data {
    /// The largest first number of a position that has a row.
    pub fn last(&self) -> u64 {
        match self {
            Data::Heaps(sequence) => sequence.last(),
            Data::Table(table) => {
                table.rows().iter().flat_map(|row| row.point.first()).copied().fold(0, u64::max)
            }
        }
    }

    pub fn period(&self) -> Option<ProvedPeriod> {
        match self {
            Data::Heaps(sequence) => sequence.period(),
            Data::Table(_) => None,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> + Clone + '_ {
        let count = match self {
            Data::Heaps(sequence) => sequence.values().len(),
            Data::Table(table) => table.rows().len(),
        };
        (0..count).filter_map(move |at| match self {
            Data::Heaps(sequence) => {
                Some(Row { point: Point::heap(at as u64), value: sequence.values().get(at)?.0 })
            }
            Data::Table(table) => table.rows().get(at).cloned(),
        })
    }

    /// The whole table, or the first `most_heaps` of a sequence.
    pub fn table(&self, most_heaps: usize) -> Cow<'_, Table> {
        match self {
            Data::Table(table) => Cow::Borrowed(table),
            Data::Heaps(_) => Cow::Owned(
                Table::new(Shape::Columns(1), self.rows().take(most_heaps))
                    .expect("it has a value"),
            ),
        }
    }

    /// The value of any heap that has a row, or that a proof covers.
    pub fn value(&self, rule: &Rule, heap: u64) -> Result<Nimber> {
        let value = match self {
            Data::Heaps(sequence) => sequence.value(heap),
            Data::Table(table) => table.get(&Point::heap(heap)).map(Nimber),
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
