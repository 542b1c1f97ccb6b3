//! The report on a table: its values as a grid, and its losing positions.

use crate::table::{Point, Table};
use crate::text::joined;
use std::num::NonZeroUsize;

/// The characters for values in a line, unless `--width` asks for more.
const LINE: usize = 96;
const MOST_LINES: usize = 32;
/// With three parameters, there is a grid for each of this many numbers of the third.
const MOST_GRIDS: usize = 3;
const LOSSES_SHOWN: usize = 12;

/// A line of a grid. The first line of a grid may be its heading.
struct Line {
    label: String,
    cells: Vec<String>,
}

pub fn text(table: &Table, names: &[String], width: Option<NonZeroUsize>) -> String {
    let mut text = format!("values for {} (. is 0)\n", table.extent(names));
    match names {
        [_] => text += &in_rows(table, width),
        [_, _] => text += &grid(table, names, width, MOST_LINES),
        _ => {
            for slice in table.slices(2).take(MOST_GRIDS) {
                let grid = grid(&slice, names, width, MOST_LINES / MOST_GRIDS);
                text += &format!("{} = {}:\n{grid}", names[2], slice.least(2));
            }
        }
    }
    let position = |point: Point| match names.len() {
        1 => point[0].to_string(),
        columns => format!("({})", joined(&point.0[..columns], ", ")),
    };
    let losses = || table.rows().iter().filter(|row| row.value == 0).map(|row| position(row.point));
    let first = joined(losses().take(LOSSES_SHOWN), " ");
    text += &match table.rows().iter().filter(|row| row.value == 0).count() {
        0 => "losing positions: none\n".into(),
        1..=LOSSES_SHOWN => format!("losing positions: {first}\n"),
        all => format!("losing positions: {first} ... ({all} in all)\n"),
    };
    let largest = table.rows().iter().rev().max_by_key(|row| row.value).expect("a table has rows");
    text + &format!("largest value: {}, first at {}\n", largest.value, position(largest.point))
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
    let (shown, third) = (&across[..across.len().min(width)], table.rows()[0].point[2]);
    let label = format!("{} \\ {}", names[0], names[1]);
    let mut lines = vec![Line { label, cells: shown.iter().map(u64::to_string).collect() }];
    lines.extend(down.iter().take(height).map(|&x| Line {
        label: x.to_string(),
        cells: shown.iter().map(|&y| cell(table, Point([x, y, third]))).collect(),
    }));
    let more = if shown.len() < across.len() { " ..." } else { "" };
    aligned(&lines, more) + if down.len() > height { "...\n" } else { "" }
}

fn cell(table: &Table, point: Point) -> String {
    match table.get(point) {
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
