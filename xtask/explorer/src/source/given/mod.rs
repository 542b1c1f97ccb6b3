//! Reads the values that another program has computed: a plain list, or rows of a table.

mod words;

use super::sequence::free_memory;
use super::{Data, Request, Sequence};
use crate::table::{Point, Row, Table, MOST_COLUMNS};
use crate::text::joined;
use anyhow::{bail, ensure, Context, Result};
use sg_core::Nimber;
use std::collections::{BTreeMap, BTreeSet};
use std::io::BufRead;
use words::{expected, Word, Words};

/// How many words are looked at to tell rows from a plain list.
const WORDS_AHEAD: usize = 6000;
/// How many rows past `--to` are read in case the row of heap 0 comes late.
const ROWS_PAST_LAST: usize = 100_000;
/// The memory for one value of a plain list, and for one row, with room to grow and to search.
const VALUE_BYTES: u64 = 24;
const ROW_BYTES: u64 = 200;

pub fn read(request: &Request) -> Result<Data> {
    let mut words = Words::new(std::io::stdin().lock());
    let names = match request.columns {
        Some(columns) => {
            let has_range = columns.0.iter().any(|column| column.range.is_some());
            ensure!(!has_range, "with -, --columns takes names alone, as in n,k");
            columns.names()
        }
        None if has_indices(&mut words)? => vec!["n".into()],
        None => return Ok(Data::Heaps(Sequence::listed(read_list(&mut words, request.last())?))),
    };
    read_rows(&mut words, &names, request.to.unwrap_or(u64::MAX)).map(Data::from)
}

/// Whether the input is rows of "index value". It fails if the input looks like other rows.
fn has_indices(words: &mut Words<impl BufRead>) -> Result<bool> {
    let mut lines: Vec<Vec<Word>> = Vec::new();
    for skipped in 0..=WORDS_AHEAD {
        let Some(word) = words.peek(skipped)? else { break };
        let is_second_line = lines.len() == 1 && lines[0][0].line != word.line;
        if is_second_line && lines[0].len() == 1 {
            return Ok(false);
        }
        match lines.last_mut().filter(|line| line[0].line == word.line) {
            Some(line) if line.len() > MOST_COLUMNS => return Ok(false),
            Some(line) => line.push(word.clone()),
            None => lines.push(vec![word.clone()]),
        }
    }
    // The last line may be cut short. It is checked when it is read.
    let width = lines.first().map_or(0, Vec::len);
    lines.pop_if(|last| last.len() < width);
    let key = |line: &Vec<Word>| {
        let numbers = line[..line.len() - 1].iter().map(|word| word.text.parse().ok());
        numbers.collect::<Option<Point>>().filter(|_| line.len() == width)
    };
    let keys: Vec<Point> = lines.iter().filter_map(key).collect();
    let distinct = |column: usize| BTreeSet::from_iter(keys.iter().map(|key| key[column]));
    // A few bad or repeated lines do not turn a table into a list.
    if keys.len() < 2 || 10 * BTreeSet::from_iter(&keys).len() < 9 * lines.len() {
        return Ok(false);
    }
    let indices = Vec::from_iter(distinct(0));
    if width == 2 && indices[indices.len() - 1] - indices[0] < indices.len() as u64 {
        return Ok(true);
    }
    let is_table = match width {
        2 => keys.len() >= 4,
        _ => {
            keys.len() >= 4 && (0..width - 1).any(|column| 2 * distinct(column).len() <= keys.len())
        }
    };
    ensure!(
        !is_table,
        "standard input has {width} numbers on each line, like rows of a table; give --columns {} \
         if it is one, or else put one value on each line",
        ["n", "a,b", "a,b,c"][width - 2]
    );
    Ok(false)
}

fn read_list(words: &mut Words<impl BufRead>, last: u64) -> Result<Vec<Nimber>> {
    let (mut values, room) = (Vec::new(), free_memory() / VALUE_BYTES);
    while values.len() as u64 <= last {
        let Some(word) = words.next()? else { break };
        check_room(values.len(), room)?;
        values.push(Nimber(word.number("a value")?));
    }
    ensure!(!values.is_empty(), expected(words.line, "a value", "the end of the input"));
    Ok(values)
}

/// Keeps the rows whose first parameter is at most `last`.
fn read_rows(words: &mut Words<impl BufRead>, names: &[String], last: u64) -> Result<Table> {
    struct Given {
        value: u64,
        line: usize,
    }
    let (mut rows, room) = (BTreeMap::<Point, Given>::new(), free_memory() / ROW_BYTES);
    // Rows may come in any order, so the input is left early only when none can be missing.
    let mut past_last = 0;
    while let Some(mut fields) = read_line(words, names)? {
        let is_name = |(word, name): (&Word, &String)| word.text.eq_ignore_ascii_case(name);
        if rows.is_empty() && fields.iter().zip(names).all(is_name) {
            continue;
        }
        let value = fields.pop().expect("a line ends with its value");
        let numbers = fields.iter().zip(names).map(|(word, name)| word.number(name));
        let point = numbers.collect::<Result<Point>>()?;
        let (line, value) = (value.line, value.number("a value")?);
        if point[0] > last {
            past_last += 1;
            let has_all_from_one =
                rows.len() as u64 >= last + u64::from(rows.contains_key(&Point::heap(0)));
            if names.len() == 1 && has_all_from_one && past_last > ROWS_PAST_LAST {
                break;
            }
            continue;
        }
        check_room(rows.len(), room)?;
        let earlier = rows.entry(point).or_insert(Given { value, line });
        ensure!(
            earlier.value == value,
            "standard input, line {line}: g({}) is {value} here, but {} on line {}",
            joined(&point.0[..names.len()], ", "),
            earlier.value,
            earlier.line
        );
    }
    let rows = rows.into_iter().map(|(point, given)| Row { point, value: given.value });
    let within = if past_last > 0 { " within --to" } else { "" };
    Table::new(names.len(), rows).with_context(|| format!("standard input has no rows{within}"))
}

/// The words of the next line that has any: one for each name, and the value.
fn read_line(words: &mut Words<impl BufRead>, names: &[String]) -> Result<Option<Vec<Word>>> {
    // A spreadsheet saves an empty row as its separators alone.
    while words.peek(0)?.is_some_and(|word| [",", ";"].contains(&&*word.text)) {
        words.next()?;
    }
    let Some(first) = words.next()? else { return Ok(None) };
    let (number, mut line) = (first.line, vec![first]);
    while line.len() < 10 && words.peek(0)?.is_some_and(|word| word.line == number) {
        line.extend(words.next()?);
    }
    if line.len() != names.len() + 1 {
        bail!(
            "standard input, line {number}: expected {} and then the value, found {:?}; a line \
             that starts with # is skipped",
            names.join(", "),
            joined(line.iter().map(|word| &word.text), " "),
        );
    }
    Ok(Some(line))
}

fn check_room(used: usize, room: u64) -> Result<()> {
    ensure!(
        (used as u64) < room,
        "standard input has more than the {room} values that fit in memory; give --to"
    );
    Ok(())
}
