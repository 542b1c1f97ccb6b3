//! Draws values against heap size.
//!
//! A short sequence gets a dot for each heap. A long one is counted into cells, each shaded by how
//! many heaps fall in it, so the file stays small however many there are.

use super::{heading, whole, Key, LOSING, SHADES};
use crate::report::Title;
use anyhow::Result;
use plotters::prelude::*;
use sg_core::heap::Values;
use sg_core::period::ProvedPeriod;

const SIZE: (u32, u32) = (1100, 560);
const MOST_DOTS: usize = 4000;
/// At about 100 bytes each, these keep the file under 2 MB.
const MOST_BARS: usize = 16_000;

const PERIOD: RGBColor = RGBColor(255, 226, 150);

/// The values of the heaps from `first` on.
pub struct Heaps<'a> {
    /// What the rule calls the size of a heap.
    pub name: &'a str,
    pub first: u64,
    pub values: Values<'a>,
    pub period: Option<ProvedPeriod>,
}

/// Neighbouring cells of one row and shade.
struct Bar {
    heaps: [f64; 2],
    values: [f64; 2],
    shade: usize,
}

pub fn svg(title: &Title, heaps: &Heaps) -> Result<String> {
    let Heaps { name, first, values, period } = *heaps;
    let largest = values.iter().max().unwrap_or_default().0;
    let (right, top) = (values.len() as f64, largest as f64 + 1.0);
    let bottom = -(top / 60.0).max(0.5);
    let mut text = String::new();
    let page = SVGBackend::with_string(&mut text, SIZE).into_drawing_area();
    let area = heading(&page, title, &scale(heaps))?;
    let mut chart = ChartBuilder::on(&area)
        .margin(16)
        .margin_right(44)
        .x_label_area_size(48)
        .y_label_area_size(64)
        .build_cartesian_2d(-0.5..right, bottom..top)?;
    (chart.configure_mesh().max_light_lines(0).bold_line_style(RGBColor(230, 230, 230)))
        .label_style(("sans-serif", 16))
        .x_desc(name)
        .y_desc(if title.is_misere { "1 for a win" } else { "Grundy value" })
        .x_label_formatter(&|&heap| whole(heap + first as f64))
        .y_label_formatter(&|&value| whole(value))
        .draw()?;
    if let Some(period) = period {
        // The line shows where the period starts even if the band is thinner than a pixel.
        let start = period.preperiod() as f64 - 0.5;
        let corners = [(start, bottom), (start + period.length() as f64, top)];
        chart.draw_series([Rectangle::new(corners, PERIOD.filled())])?;
        chart.draw_series([PathElement::new([(start, bottom), (start, top)], BLACK)])?;
    }
    if values.len() > MOST_DOTS {
        let rectangle = |Bar { heaps, values, shade }| {
            Rectangle::new([(heaps[0], values[0]), (heaps[1], values[1])], SHADES[shade].filled())
        };
        chart.draw_series(bars(values, largest).into_iter().map(rectangle))?;
    }
    let (radius, mut drawn) = (if values.len() > 500 { 2 } else { 3 }, None);
    let dots = values.iter().enumerate().filter(|&(heap, value)| {
        // Of a long sequence only the losses get dots, and at most one for each pixel.
        let pixel = Some((heap as f64 / right * f64::from(SIZE.0)) as u32);
        values.len() <= MOST_DOTS
            || (!value.is_win() && std::mem::replace(&mut drawn, pixel) != pixel)
    });
    chart.draw_series(dots.map(|(heap, value)| {
        let colour = if value.is_win() { SHADES[1] } else { LOSING };
        Circle::new((heap as f64, value.0 as f64), radius, colour.filled())
    }))?;
    page.present()?;
    drop((chart, area, page));
    Ok(text)
}

fn scale(heaps: &Heaps) -> Vec<Key> {
    let key = |colour, label: &str| Key { colour, label: label.into() };
    let mut scale = vec![key(LOSING, "loses")];
    match heaps.values.len() > MOST_DOTS {
        true => {
            let labels = ["few heaps", "more heaps", "most heaps"];
            scale.extend(SHADES.into_iter().zip(labels).map(|(colour, label)| key(colour, label)));
        }
        false => scale.push(key(SHADES[1], "wins")),
    }
    scale.extend(heaps.period.map(|period| key(PERIOD, &period.to_string())));
    scale
}

/// The finest grid of cells that makes few enough bars.
fn bars(values: Values, largest: u64) -> Vec<Bar> {
    let (mut width, height) = (values.len().div_ceil(480), largest / 140 + 1);
    let mut counts =
        vec![vec![0u64; values.len().div_ceil(width)]; (largest / height) as usize + 1];
    for (heap, value) in values.iter().enumerate() {
        counts[(value.0 / height) as usize][heap / width] += 1;
    }
    // Rows that are thick enough are drawn apart.
    let gap = if largest < 60 { 0.15 } else { 0.0 };
    loop {
        let fullest = counts.iter().flatten().copied().max().unwrap_or(0) as f64;
        let shade =
            |&count: &u64| (count > 0).then(|| ((count as f64).log(fullest + 1.0) * 3.0) as usize);
        let mut bars = Vec::new();
        for (row, cells) in counts.iter().enumerate() {
            let (low, mut heap) = (row as f64 * height as f64 - 0.5, 0);
            for run in cells.chunk_by(|a, b| shade(a) == shade(b)) {
                let heaps = [heap as f64, (heap + run.len() * width).min(values.len()) as f64];
                bars.extend(shade(&run[0]).map(|shade| Bar {
                    heaps,
                    values: [low + gap, low + height as f64 - gap],
                    shade,
                }));
                heap += run.len() * width;
            }
        }
        if bars.len() <= MOST_BARS {
            return bars;
        }
        width *= 2;
        counts = counts
            .iter()
            .map(|row| row.chunks(2).map(|pair| pair.iter().sum()).collect())
            .collect();
    }
}
