//! Reads rows of a position and then its value.

use super::check_room;
use super::records::{Record, Records};
use super::words::Word;
use crate::formula::Parameters;
use crate::source::sequence::free_memory;
use crate::table::{Point, Row, Shape, Table};
use crate::text::joined;
use anyhow::{ensure, Context, Result};
use std::collections::BTreeMap;
use std::io::BufRead;

/// How many rows past `--to` are read in case the row of heap 0 comes late.
const ROWS_PAST_LAST: usize = 100_000;
/// The memory for one row, with room to grow and to search.
const ROW_BYTES: u64 = 250;

/// What a header may call the value.
const VALUE_NAMES: [&str; 7] = ["value", "g", "sg", "grundy", "nimber", "win", "wins"];

struct Given {
    value: u64,
    line: usize,
}

/// Keeps the rows whose first parameter is at most `last`.
pub fn read(
    records: &mut Records<impl BufRead>,
    parameters: &Parameters,
    last: u64,
) -> Result<Table> {
    let (shape, names) = (Shape::from(parameters), parameters.names());
    check_header(&records.header, &names)?;
    let (mut rows, room) = (BTreeMap::<Point, Given>::new(), free_memory() / ROW_BYTES);
    let (mut first_form, mut past_last) = (None, 0);
    while let Some(record) = records.next()? {
        let (line, (value, position)) =
            (record.line(), record.words.split_last().expect("it has a word"));
        let is_whole = match shape {
            Shape::Columns(count) => position.len() == count,
            _ => is_list(&record, &mut first_form),
        };
        ensure!(
            is_whole,
            "standard input, line {line}: expected {} and then the value, found {}; a line that starts \
             with # is skipped",
            names.join(", "),
            record.quoted(),
        );
        let numbers =
            position.iter().zip(names.iter().cycle()).map(|(word, name)| word.number(name));
        let (point, value) = (numbers.collect::<Result<Point>>()?, value.number("a value")?);
        if point.first().is_some_and(|&first| first > last) {
            // Rows may come in any order, so the input is left early only when none can be missing.
            past_last += 1;
            let has_all_from_one =
                rows.len() as u64 >= last + u64::from(rows.contains_key(&Point::heap(0)));
            if shape == Shape::Columns(1) && has_all_from_one && past_last > ROWS_PAST_LAST {
                break;
            }
            continue;
        }
        check_room(rows.len(), room)?;
        let earlier = rows.entry(point.clone()).or_insert(Given { value, line });
        ensure!(
            earlier.value == value,
            "standard input, line {line}: g({}) is {value} here, but {} on line {}",
            joined(point.iter(), ", "),
            earlier.value,
            earlier.line
        );
    }
    let rows = rows.into_iter().map(|(point, given)| Row { point, value: given.value });
    let within = if past_last > 0 { " within --to" } else { "" };
    Table::new(shape, rows).with_context(|| format!("standard input has no rows{within}"))
}

/// How a row of a list is written.
#[derive(PartialEq)]
struct Form {
    has_colon: bool,
    has_brackets: bool,
    ends_with_separator: bool,
}

/// A list has no fixed length, so a missing value shows only in a form unlike the first row's.
fn is_list(record: &Record, first: &mut Option<Form>) -> bool {
    let [heaps @ .., value] = &record.words[..] else { return false };
    let has_colon = value.before.has_colon;
    let has_brackets = value.before.closes_bracket;
    let form = |ends_with_separator| Form { has_colon, has_brackets, ends_with_separator };
    let first = first.get_or_insert(form(record.ends_with_separator.unwrap_or(false)));
    let is_alike = form(record.ends_with_separator.unwrap_or(first.ends_with_separator)) == *first;
    let has_gap = record.words.iter().any(|word| word.before.has_empty_tab_cell);
    let has_list = !heaps.is_empty();
    // In "3 [1, 2]" the last number belongs to the list.
    let ends_in_list = !has_brackets && heaps.iter().skip(1).any(|word| word.before.opens_group);
    is_alike && has_list && !ends_in_list && !has_gap && !record.is_cut
}

/// A header that has all the names must start with them, in their order, and none may start with
/// the value.
fn check_header(header: &[Word], names: &[String]) -> Result<()> {
    let place = |name: &String| header.iter().position(|word| word.text.eq_ignore_ascii_case(name));
    let places: Option<Vec<usize>> = names.iter().map(place).collect();
    let is_header = header.len() == names.len() + 1;
    let is_in_order =
        !is_header || places.is_none_or(|places| places.into_iter().eq(0..names.len()));
    let is_value = |word: &Word| {
        VALUE_NAMES.contains(&&*word.text.to_lowercase()) && !names.contains(&word.text)
    };
    // A title such as "Grundy values" has no separators.
    let starts_with_value = matches!(header, [first, second, ..]
        if is_value(first) && second.before.has_separator);
    ensure!(
        is_in_order && !starts_with_value,
        "standard input, line {}: the header has {}, but the columns must be {} and then the value",
        header[0].line,
        joined(header.iter().map(|word| &word.text), ", "),
        names.join(", ")
    );
    Ok(())
}
