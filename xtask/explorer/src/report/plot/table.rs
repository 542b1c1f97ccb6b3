//! Draws a table of two parameters as a grid, laid out as in the report.

use super::{font, heading, whole, Key, LOSING, SHADES};
use crate::report::Title;
use crate::table::Table;
use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use std::collections::BTreeMap;

const SIZE: (u32, u32) = (820, 860);
/// A longer side has several positions in each cell, which keeps the file under 2 MB.
const MOST_CELLS: u64 = 128;
/// A grid has its values written in it if they take at most this many digits across or down.
const MOST_DIGITS: u64 = 80;
const LIGHTEST: RGBColor = RGBColor(222, 235, 248);
const SHADES_IN_SCALE: u64 = 5;

pub fn svg(title: &Title, table: &Table, names: &[String]) -> Result<String> {
    let [height, width] = [0, 1].map(|at| table.span(at) / MOST_CELLS + 1);
    // A cell shows its least value, so that no loss is hidden.
    let mut cells = BTreeMap::<[u64; 2], u64>::new();
    for row in table.rows() {
        let [down, across] = [0, 1].map(|at| row.point[at] - table.least(at));
        let least =
            cells.entry([down / height * height, across / width * width]).or_insert(row.value);
        *least = row.value.min(*least);
    }
    let edge = |at: usize, offset: u64| table.least(at) as f64 + offset as f64 - 0.5;
    let far_edge = |at: usize| table.most(at) as f64 + 0.5;

    let mut text = String::new();
    let page = SVGBackend::with_string(&mut text, SIZE).into_drawing_area();
    let largest = table.largest_value();
    let area = heading(&page, title, &scale(largest, title.is_misere, height * width > 1))?;
    // The first parameter is negated, so that it grows downwards.
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(48)
        .y_label_area_size(64)
        .build_cartesian_2d(edge(1, 0)..far_edge(1), -far_edge(0)..-edge(0, 0))?;
    (chart.configure_mesh().disable_mesh().label_style(("sans-serif", 16)))
        .x_desc(&names[1])
        .y_desc(&names[0])
        .x_label_formatter(&|&x| whole(x))
        .y_label_formatter(&|&y| whole(-y))
        .draw()?;
    chart.draw_series(cells.iter().map(|(&[down, across], &value)| {
        let (left, top) = (edge(1, across), edge(0, down));
        let corners = [(left, -top), (left + width as f64, -top - height as f64)];
        Rectangle::new(corners, colour(value, largest).filled())
    }))?;
    let side = table.span(0).max(table.span(1)).saturating_add(1);
    let digits = side.saturating_mul(largest.to_string().len().max(2) as u64);
    if digits <= MOST_DIGITS {
        let style = font((960 / digits).min(28) as u32, HPos::Center);
        chart.draw_series(cells.iter().map(|(&[down, across], &value)| {
            let is_light = value > 0 && share(value, largest) < 0.5;
            let centre = (edge(1, across) + 0.5, -edge(0, down) - 0.5);
            Text::new(
                value.to_string(),
                centre,
                style.color(if is_light { &BLACK } else { &WHITE }),
            )
        }))?;
    }
    page.present()?;
    drop((chart, area, page));
    Ok(text)
}

/// The losing colour, and a few values from 1 to `largest`.
fn scale(largest: u64, is_misere: bool, are_cells_shared: bool) -> Vec<Key> {
    let loss = if are_cells_shared { "some position loses" } else { "0, loses" };
    let steps = largest.min(SHADES_IN_SCALE);
    let values = (0..steps).map(|step| {
        1 + (u128::from(largest - 1) * u128::from(step) / u128::from((steps - 1).max(1))) as u64
    });
    let wins = values.map(|value| Key {
        colour: colour(value, largest),
        label: if is_misere { "1, wins".into() } else { value.to_string() },
    });
    [Key { colour: LOSING, label: loss.into() }].into_iter().chain(wins).collect()
}

/// How far a winning value is from the lightest shade to the darkest.
fn share(value: u64, largest: u64) -> f64 {
    (value - 1) as f64 / (largest - 1).max(1) as f64
}

fn colour(value: u64, largest: u64) -> RGBColor {
    if value == 0 {
        return LOSING;
    }
    let (light, dark, share) = (LIGHTEST, SHADES[2], share(value, largest));
    let mix =
        |light: u8, dark: u8| (f64::from(light) * (1.0 - share) + f64::from(dark) * share) as u8;
    RGBColor(mix(light.0, dark.0), mix(light.1, dark.1), mix(light.2, dark.2))
}
