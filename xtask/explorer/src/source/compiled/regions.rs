//! The positions that a compiled rule is asked about.

use crate::source::Request;
use crate::table::Region;
use anyhow::{ensure, Context, Result};

/// The last heap if none is asked for. It is plenty for the finder.
const USUAL_LAST: u64 = 2000;
/// Without `--to`, a question about a far heap gets this many heaps.
const BRIEF_LAST: u64 = 1_000_000;
const MOST_ROWS: u64 = 20_000_000;
const MOST_LISTS: u64 = 5_000_000;
const LONGEST_LIST: u64 = 100;

/// One box of parameters, or one for each length of a list.
pub fn of_table(request: &Request) -> Result<Vec<Region>> {
    let regions = match &request.lists {
        None => vec![of_parameters(request)?],
        Some(lists) => {
            let lengths = lists.lengths.clone().unwrap_or(1..=5);
            let is_allowed = *lengths.start() > 0 && *lengths.end() <= LONGEST_LIST;
            ensure!(is_allowed, "--heaps takes numbers of heaps from 1 to {LONGEST_LIST}");
            let each = lists.each.clone().unwrap_or(0..=7);
            lengths.map(|length| Region(vec![each.clone(); length as usize])).collect()
        }
    };
    let total = regions.iter().map(Region::count).fold(0, u64::saturating_add);
    let most = if request.lists.is_some() { MOST_LISTS } else { MOST_ROWS };
    ensure!(total <= most, "a rule can have at most {most} values; narrow the ranges");
    Ok(regions)
}

fn of_parameters(request: &Request) -> Result<Region> {
    let columns = request.columns.cloned().unwrap_or_default().0;
    if columns.len() == 1 && columns[0].range.is_none() {
        let last = match (request.to, &request.needed) {
            (None, None) => USUAL_LAST,
            (None, Some(needed)) => needed[0].min(BRIEF_LAST),
            (Some(_), _) => request.last(),
        };
        return Ok(Region(vec![0..=last]));
    }
    ensure!(request.to.is_none(), "the ranges of --columns say how far to go; leave out --to");
    let ranges = columns.into_iter().enumerate().map(|(at, column)| {
        (column.range)
            .or(request.needed.as_ref().map(|point| point[at]..=point[at]))
            .with_context(|| format!("{0} needs a range, as in --columns {0}=1..50", column.name))
    });
    ranges.collect::<Result<_>>().map(Region)
}
