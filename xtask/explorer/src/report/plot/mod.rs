//! Draws the values as an SVG picture.

mod heaps;
mod table;

use super::Title;
use crate::source::{Data, Request};
use anyhow::{ensure, Result};
use heaps::Heaps;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use sg_core::heap::Values;
use sg_core::Nimber;

type Page<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// From light to dark.
const SHADES: [RGBColor; 3] =
    [RGBColor(140, 180, 220), RGBColor(55, 120, 190), RGBColor(10, 40, 100)];
const LOSING: RGBColor = RGBColor(215, 45, 35);

pub fn svg(title: &Title, request: &Request, data: &Data) -> Result<String> {
    let names = &request.parameters().names();
    let of_heaps = |first: u64, values: Values| {
        let (name, period) = (&names[0], data.period());
        heaps::svg(title, &Heaps { name, first, values, period })
    };
    match data {
        Data::Heaps(sequence) => of_heaps(0, sequence.values()),
        Data::Table(table) => match table.series() {
            Some(series) => {
                ensure!(
                    series.values.len() == table.rows().len(),
                    "--plot needs rows without gaps"
                );
                let values: Vec<Nimber> = series.values.into_iter().map(Nimber).collect();
                of_heaps(series.first, values[..].into())
            }
            None => table::svg(title, table, names),
        },
    }
}

/// One colour of a plot, and what it stands for.
struct Key {
    colour: RGBColor,
    label: String,
}

/// Draws the title, and the colour scale below it. It gives the rest of the page.
fn heading<'a>(page: &Page<'a>, title: &Title, scale: &[Key]) -> Result<Page<'a>> {
    const LEFT: i32 = 24;
    page.fill(&WHITE)?;
    let most_characters = page.dim_in_pixel().0 as usize / 17;
    page.draw_text(&title.in_picture(most_characters), &font(28, HPos::Left), (LEFT, 28))?;
    let mut left = LEFT;
    for Key { colour, label } in scale {
        page.draw(&Rectangle::new([(left, 54), (left + 18, 72)], colour.filled()))?;
        page.draw_text(label, &font(18, HPos::Left), (left + 24, 63))?;
        left += 42 + 8 * label.len() as i32;
    }
    Ok(page.split_vertically(76).1)
}

/// Black text, centred on its point from top to bottom.
fn font(size: u32, anchor: HPos) -> TextStyle<'static> {
    TextStyle::from(("sans-serif", size)).pos(Pos::new(anchor, VPos::Center))
}

/// The label of a tick, which only whole numbers get.
fn whole(number: f64) -> String {
    match number.fract() {
        0.0 => indicatif::HumanCount(number as u64).to_string(),
        _ => String::new(),
    }
}
