//! A sum of independent heaps: a list has the XOR of the values of its heaps.

use crate::finder::search::{Goal, Search};
use crate::formula::{Aggregate, Expr};
use crate::table::{Point, Row, Shape, Table};
use std::collections::BTreeSet;

const FAMILY_BITS: f64 = 3.0;

/// A set of different heaps, with a bit for each.
type Heaps = u128;

/// Tells whether the values are those of a sum, so that no other family need be tried.
pub fn find(search: &mut Search) -> bool {
    let (table, goal) = (search.table, search.goal);
    let one_heap = match goal {
        Goal::Value => single_heaps(table),
        Goal::Loses => {
            // If every value is 0 or 1, the winners are the values.
            let wins = |row: &Row| Row { point: row.point.clone(), value: 1 - row.value };
            let winners = table.with_rows(table.rows().iter().map(wins));
            winners.as_ref().and_then(single_heaps).or_else(|| values_from_losses(table))
        }
    };
    let whole =
        |table| search.budget.lend(0.6, |budget| Search::whole(&table, Goal::Value, budget));
    if let Some(value) = one_heap.and_then(whole) {
        let sum = Aggregate::Xor.over(&[], value.item.called(Expr::Item)).simplified();
        search
            .offer(if goal == Goal::Value { sum } else { sum.equals(0) }, FAMILY_BITS + value.bits);
    }
    goal == Goal::Value && search.has_pattern()
}

/// The values of the lists of one heap, if the other lists are their sums.
fn single_heaps(table: &Table) -> Option<Table> {
    let single = table.rows().iter().filter(|row| row.point.len() == 1);
    table.is_sum_of_heaps().then(|| Table::new(Shape::Columns(1), single.cloned()))?
}

/// Values of single heaps under which exactly the losing lists have an XOR of 0.
///
/// Each losing list is a linear equation over the field of two elements. A heap that these do not
/// determine from smaller heaps gets the next power of two, which is what the mex gives it.
fn values_from_losses(table: &Table) -> Option<Table> {
    let heaps = BTreeSet::from_iter(table.rows().iter().flat_map(|row| row.point.iter().copied()));
    let heaps = Vec::from_iter(heaps.into_iter().take(Heaps::BITS as usize));
    let set = |row: &Row| {
        row.point
            .iter()
            .try_fold(0, |set: Heaps, heap| Some(set ^ 1 << heaps.binary_search(heap).ok()?))
    };
    // The equation whose largest heap has this index.
    let mut equations: Vec<Heaps> = vec![0; heaps.len()];
    for mut set in table.rows().iter().filter(|row| row.value == 1).filter_map(set) {
        while let Some(largest) = set.checked_ilog2().map(|bit| &mut equations[bit as usize]) {
            set ^= if *largest == 0 {
                *largest = set;
                set
            } else {
                *largest
            };
        }
    }
    let (mut values, mut powers) = (Vec::<u64>::new(), (0..32).map(|power| 1 << power));
    let xor = |set: Heaps, values: &[u64]| {
        values.iter().enumerate().fold(0, |sum, (at, value)| sum ^ (value * (set >> at & 1) as u64))
    };
    for &equation in &equations {
        values.push(if equation == 0 { powers.next()? } else { xor(equation, &values) });
    }
    let agrees =
        |row: &Row| set(row).is_none_or(|set| (xor(set, &values) == 0) == (row.value == 1));
    table.rows().iter().all(agrees).then_some(())?;
    let rows =
        heaps.iter().zip(&values).map(|(&heap, &value)| Row { point: Point::heap(heap), value });
    Table::new(Shape::Columns(1), rows)
}
