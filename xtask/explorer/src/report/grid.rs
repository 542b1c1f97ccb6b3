//! The report on a table: its values as a grid, and its losing positions.

use crate::formula::Parameters;
use crate::source::Request;
use crate::table::{Point, Row, Table};
use crate::text::joined;
use std::num::NonZeroUsize;

/// The characters for values in a line, unless `--width` asks for more.
const LINE: usize = 96;
const MOST_LINES: usize = 32;
/// With three parameters, there is a grid for each of this many numbers of the third.
const MOST_GRIDS: usize = 3;
const LOSSES_SHOWN: usize = 12;
const NUMBERS_SHOWN: usize = 24;

/// A line of a grid. The first line of a grid may be its heading.
struct Line {
    label: String,
    cells: Vec<String>,
}

pub fn text(table: &Table, request: &Request, width: Option<NonZeroUsize>) -> String {
    let (parameters, condition) =
        (&request.parameters(), request.condition.map(|it| format!(", where {it}")));
    let extent = table.extent(parameters) + &condition.unwrap_or_default();
    let mut text = match (request.is_misere, table.has_lists()) {
        (true, true) => format!("winners for {extent}\n"),
        (true, false) => format!("winners for {extent} (. loses, 1 wins)\n"),
        (false, true) => format!("values for {extent}\n"),
        (false, false) => format!("values for {extent} (. is 0)\n"),
    };
    let names = &parameters.names();
    match table.columns() {
        0 => {
            for rows in
                table.rows().chunk_by(|a, b| a.point.len() == b.point.len()).take(MOST_LINES)
            {
                text += &format!(
                    "losing lists of length {}: {}\n",
                    rows[0].point.len(),
                    losses(rows, parameters)
                );
            }
        }
        1 => text += &in_rows(table, width),
        2 => text += &grid(table, names, width, MOST_LINES),
        _ => {
            for slice in table.slices(2).take(MOST_GRIDS) {
                let grid = grid(&slice, names, width, MOST_LINES / MOST_GRIDS);
                text += &format!("{} = {}:\n{grid}", names[2], slice.least(2));
            }
        }
    }
    if !table.has_lists() {
        text += &format!("losing positions: {}\n", losses(table.rows(), parameters));
    }
    if !request.is_misere {
        let Row { point, value } =
            table.rows().iter().rev().max_by_key(|row| row.value).expect("a table has rows");
        text += &format!("largest value: {value}, first at {}\n", point.text(parameters));
        if table.is_sum_of_heaps() {
            text += "each list has the XOR of the values of its heaps, as a sum of games does\n";
        }
    }
    text
}

fn losses(rows: &[Row], parameters: &Parameters) -> String {
    let losses = || rows.iter().filter(|row| row.value == 0);
    let shown = LOSSES_SHOWN.min(NUMBERS_SHOWN / rows[0].point.len().max(1)).max(1);
    let first = joined(losses().take(shown).map(|row| row.point.text(parameters)), " ");
    match losses().count() {
        0 => "none".into(),
        all if all <= shown => first,
        all => format!("{first} ... ({all} in all)"),
    }
}

/// One parameter, with a line for each multiple of the width.
fn in_rows(table: &Table, width: Option<NonZeroUsize>) -> String {
    let width =
        width.map_or(if table.largest_value() < 1000 { 20 } else { 10 }, NonZeroUsize::get) as u64;
    let mut lines =
        table.rows().chunk_by(|a, b| a.point[0] / width == b.point[0] / width).map(|rows| {
            let (start, last) = (rows[0].point[0] / width * width, rows[rows.len() - 1].point[0]);
            let cells = (start..=last).take(10_000).map(|n| cell(table, Point::heap(n)));
            Line { label: start.to_string(), cells: cells.collect() }
        });
    let shown: Vec<Line> = lines.by_ref().take(MOST_LINES / 2).collect();
    aligned(&shown, "") + if lines.next().is_some() { "...\n" } else { "" }
}

/// The first parameter goes down, and the second across.
fn grid(table: &Table, names: &[String], width: Option<NonZeroUsize>, height: usize) -> String {
    let (down, across) = (table.distinct(0), table.distinct(1));
    let digits =
        table.largest_value().max(across[across.len().min(LINE / 2) - 1]).to_string().len();
    let width = width.map_or(LINE / (digits + 1), NonZeroUsize::get);
    let (shown, first) = (&across[..across.len().min(width)], &table.rows()[0].point);
    let label = format!("{} \\ {}", names[0], names[1]);
    let mut lines = vec![Line { label, cells: shown.iter().map(u64::to_string).collect() }];
    lines.extend(down.iter().take(height).map(|&x| Line {
        label: x.to_string(),
        cells: shown.iter().map(|&y| cell(table, first.with(0, x).with(1, y))).collect(),
    }));
    let more = if shown.len() < across.len() { " ..." } else { "" };
    aligned(&lines, more) + if down.len() > height { "...\n" } else { "" }
}

fn cell(table: &Table, point: Point) -> String {
    match table.get(&point) {
        None => String::new(),
        Some(0) => ".".into(),
        Some(value) => value.to_string(),
    }
}

/// `more` ends the first line.
fn aligned(lines: &[Line], mut more: &str) -> String {
    let margin = lines.iter().map(|line| line.label.len()).max().unwrap_or(0);
    let width = lines.iter().flat_map(|line| &line.cells).map(String::len).max().unwrap_or(0);
    let print = |line: &Line| {
        let cells = joined(line.cells.iter().map(|cell| format!("{cell:>width$}")), " ");
        let text = format!("{:>margin$} | {cells}{}", line.label, std::mem::take(&mut more));
        format!("{}\n", text.trim_end())
    };
    lines.iter().map(print).collect()
}
