//! Draws a table of two parameters as a grid, laid out as in the report.

use super::{whole, LOSING, SHADES};
use crate::table::Table;
use anyhow::Result;
use plotters::prelude::*;
use std::collections::BTreeMap;

const SIZE: (u32, u32) = (820, 820);
/// A longer side has several positions in each cell, which keeps the file under 2 MB.
const MOST_CELLS: u64 = 128;

pub fn svg(title: &str, table: &Table, names: &[String]) -> Result<String> {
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
    page.fill(&WHITE)?;
    // The first parameter is negated, so that it grows downwards.
    let mut chart = ChartBuilder::on(&page)
        .caption(format!("{title:.40}: darker is larger, red loses"), ("sans-serif", 22))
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
    let largest = table.largest_value();
    chart.draw_series(cells.into_iter().map(|([down, across], value)| {
        let (left, top) = (edge(1, across), edge(0, down));
        let corners = [(left, -top), (left + width as f64, -top - height as f64)];
        Rectangle::new(corners, colour(value, largest).filled())
    }))?;
    page.present()?;
    drop((chart, page));
    Ok(text)
}

fn colour(value: u64, largest: u64) -> RGBColor {
    if value == 0 {
        return LOSING;
    }
    let ([light, _, dark], share) = (SHADES, (value - 1) as f64 / (largest - 1).max(1) as f64);
    let mix =
        |light: u8, dark: u8| (f64::from(light) * (1.0 - share) + f64::from(dark) * share) as u8;
    RGBColor(mix(light.0, dark.0), mix(light.1, dark.1), mix(light.2, dark.2))
}
