//! Draws the values as an SVG picture.

mod heaps;
mod table;

use crate::source::{Data, Request, Rule};
use anyhow::{ensure, Context, Result};
use plotters::style::RGBColor;
use sg_core::Nimber;
use std::path::Path;

/// From light to dark.
const SHADES: [RGBColor; 3] =
    [RGBColor(140, 180, 220), RGBColor(55, 120, 190), RGBColor(10, 40, 100)];
const LOSING: RGBColor = RGBColor(215, 45, 35);

/// Fails now, not after a long run, if `path` cannot take the picture.
pub fn check_path(path: &Path) -> Result<()> {
    let about = format!("--plot {}", path.display());
    let file = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = file.with_file_name("");
    ensure!(folder.is_dir(), "{about}: there is no such folder");
    let is_svg = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "{about}: the name must end in .svg");
    ensure!(!file.is_dir(), "{about}: that is a folder");
    if file.is_file() || !file.exists() {
        tempfile::tempfile_in(folder)
            .with_context(|| format!("{about}: cannot write in that folder"))?;
    }
    Ok(())
}

pub fn svg(rule: &Rule, request: &Request, data: &Data) -> Result<String> {
    let (title, names) = (&super::title(rule, request), &request.parameters().names());
    let meaning = if request.is_misere { "1 if the heap wins" } else { "Grundy value" };
    match data {
        Data::Heaps(sequence) => heaps::svg(title, meaning, 0, sequence.values()),
        Data::Table(table) => match table.series() {
            Some(series) => {
                ensure!(
                    series.values.len() == table.rows().len(),
                    "--plot needs rows without gaps"
                );
                let values: Vec<Nimber> = series.values.into_iter().map(Nimber).collect();
                heaps::svg(title, meaning, series.first, values[..].into())
            }
            None => table::svg(title, table, names),
        },
    }
}

/// The label of a tick, which only whole numbers get.
fn whole(number: f64) -> String {
    match number.fract() {
        0.0 => indicatif::HumanCount(number as u64).to_string(),
        _ => String::new(),
    }
}
