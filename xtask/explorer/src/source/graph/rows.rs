//! Chooses the rows of a table that a page may show, and their order.

use crate::source::{Data, Request};
use crate::table::Point;
use std::collections::BTreeMap;

/// The last heap if no range is given and no period needs more.
const USUAL_LAST: u64 = 200;
/// No page has room for more rows than this.
const MOST_ROWS: usize = 50_000;

/// The rows, in groups from the smallest on. The first few groups together have every
/// position up to some size, which for lists depends on their length.
pub fn in_groups(request: &Request, data: &Data) -> Vec<Vec<Point>> {
    let has_range = request.lists.is_some()
        || request.columns.is_some_and(|it| it.0.iter().any(|column| column.range.is_some()));
    let two_periods = data.period().map_or(0, |it| (it.preperiod() + 2 * it.length()) as u64);
    let last = match request.to {
        None if !has_range => USUAL_LAST.max(two_periods),
        to => to.unwrap_or(u64::MAX),
    };
    let table = match data {
        Data::Heaps(sequence) => {
            let heaps = (0..=last).take_while(|&heap| sequence.value(heap).is_some());
            return heaps.take(MOST_ROWS).map(|heap| vec![Point::heap(heap)]).collect();
        }
        Data::Table(table) => table,
    };
    let first = &table.rows()[0].point;
    let size = |point: &Point| match table.has_lists() {
        true => (point.largest().saturating_sub(first.largest()).saturating_add(1))
            .saturating_pow(point.len() as u32),
        false => (0..point.len()).map(|at| point[at] - table.least(at)).fold(0, u64::max),
    };
    let mut groups = BTreeMap::<u64, Vec<Point>>::new();
    for row in table.rows().iter().filter(|row| row.point == *first || row.point[0] <= last) {
        let group = groups.entry(size(&row.point)).or_default();
        group.extend((group.len() < MOST_ROWS).then(|| row.point.clone()));
    }
    groups.into_values().collect()
}
