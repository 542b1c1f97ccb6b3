//! Reads the values that another program has computed: a plain list, or rows of a table.

mod list;
mod records;
mod rows;
mod words;

use super::{Data, Request, Sequence};
use crate::formula::Parameters;
use crate::table::Point;
use anyhow::{bail, ensure, Result};
use records::{Record, Records};
use std::collections::BTreeSet;
use std::io::BufRead;

/// How many words are looked at to tell rows from a plain list.
const WORDS_AHEAD: usize = 6000;
/// Longer lines are a list that has been wrapped, unless they are in the order of a table.
const LONGEST_ROW: usize = 8;

pub fn read(request: &Request, parameters: &Parameters) -> Result<Data> {
    let has_range =
        request.columns.iter().flat_map(|it| &it.0).any(|column| column.range.is_some());
    ensure!(!has_range, "with -, --columns takes names alone, as in n,k");
    let has_sizes =
        request.lists.iter().any(|lists| lists.lengths.is_some() || lists.each.is_some());
    ensure!(!has_sizes, "with -, the rows say what the lists are; give --heaps alone");
    ensure!(
        !request.is_misere,
        "--misere needs a rule; for winners alone, print 0 for a loss and 1 for a win"
    );

    let has_rows = request.columns.is_some() || request.lists.is_some();
    let mut records =
        Records::new(std::io::stdin().lock(), parameters.names().len() + 1, has_rows)?;
    if has_rows || has_indices(&mut records)? {
        rows::read(&mut records, parameters, request.to.unwrap_or(u64::MAX)).map(Data::from)
    } else {
        Ok(Data::Heaps(Sequence::listed(list::read(&mut records, request.last())?)))
    }
}

/// Whether the input is rows of "index value". It fails if the input looks like other rows.
fn has_indices(records: &mut Records<impl BufRead>) -> Result<bool> {
    let Some(first) = records.peek(0)?.filter(|first| !first.is_cut) else { return Ok(false) };
    let (width, line) = (first.words.len(), first.line());
    let is_marked =
        first.is_marked || first.words[1..].last().is_some_and(|it| it.before.has_colon);
    let has_header = records.header.len() == width && width <= LONGEST_ROW;
    // The numbers before the last, of the records that are as wide as the first.
    let (mut keys, mut count) = (Vec::<Point>::new(), 0);
    while width > 1 && count * width < WORDS_AHEAD {
        let Some(Record { words, .. }) = records.peek(count)? else { break };
        let numbers = words[..words.len() - 1].iter().map(|word| word.parsed());
        keys.extend(numbers.collect::<Option<Point>>().filter(|_| words.len() == width));
        count += 1;
    }
    let distinct =
        |column: usize| Vec::from_iter(BTreeSet::from_iter(keys.iter().map(|key| key[column])));
    // A few bad or repeated lines do not turn a table into a list, and the last may be cut short.
    let has_keys =
        keys.len() >= 2 && 10 * BTreeSet::from_iter(&keys).len() >= 9 * (count - 1).max(keys.len());
    let is_indexed = has_keys && {
        let indices = distinct(0);
        indices.len() * 10 >= keys.len() * 9
            && indices[indices.len() - 1] - indices[0] < count as u64
    };
    if width == 2 && (is_marked || is_indexed || has_keys && has_header) {
        return Ok(true);
    }
    let has_repeats =
        || width == 2 || (0..width - 1).any(|at| 2 * distinct(at).len() <= keys.len());
    let is_table = has_keys
        && (is_indexed || has_header || keys.len() >= 4 && has_repeats())
        && (width <= LONGEST_ROW || keys.is_sorted());
    if width > 1 && is_marked || is_table {
        let option = ["--columns n", "--columns a,b", "--columns a,b,c"]
            .get(width - 2)
            .unwrap_or(&"--heaps");
        bail!(
            "standard input, line {line}: these are rows of {width} numbers, like a table's; give {option} \
             if it is one, or else put one value on each line"
        );
    }
    Ok(false)
}

fn check_room(used: usize, room: u64) -> Result<()> {
    ensure!(
        (used as u64) < room,
        "standard input has more than the {room} values that fit in memory; give --to"
    );
    Ok(())
}
