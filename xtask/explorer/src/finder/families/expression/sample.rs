//! The rows on which expressions are compared.

use crate::finder::search::fitted;
use crate::table::{Row, Table};
use std::collections::BTreeMap;

pub const LANES: usize = 64;

/// A number for each row of a sample.
pub type Lanes = [u32; LANES];

/// A bit for each row of a sample.
pub type Mask = u64;

pub struct Sample {
    rows: [Row; LANES],
    pub columns: usize,
    pub target: Lanes,
}

impl Sample {
    /// Takes some `counterexamples`, some rows of each value, and a spread of the others. It leaves
    /// out the smallest positions, which may be exceptions, and a quarter of a short table.
    pub fn new(table: &Table, counterexamples: &[Row]) -> Option<Sample> {
        let is_usable = |row: &Row| {
            let offsets = (0..table.columns()).map(|at| row.point[at] - table.least(at));
            let is_smallest = offsets.max() < Some(if table.columns() == 1 { 4 } else { 2 });
            !is_smallest && row.point.0.iter().chain([&row.value]).all(|&it| it <= u32::MAX.into())
        };
        let mut shuffled: Vec<(u64, Row)> =
            (1..).map(scramble).zip(table.rows().iter().copied()).collect();
        shuffled.sort_unstable_by_key(|&(key, _)| key);
        let shuffled: Vec<Row> =
            shuffled.into_iter().map(|(_, row)| row).filter(is_usable).collect();
        let pool = fitted(&shuffled);

        let mut seen = BTreeMap::<u64, usize>::new();
        let mut by_turns = pool.to_vec();
        by_turns.sort_by_cached_key(|row| {
            *seen.entry(row.value).and_modify(|it| *it += 1).or_default()
        });
        let mut rows: Vec<Row> =
            counterexamples.iter().rev().copied().filter(is_usable).take(24).collect();
        for &row in by_turns.iter().take(LANES / 2).chain(pool) {
            if rows.len() < LANES && !rows.contains(&row) {
                rows.push(row);
            }
        }
        // A large value is the quickest to tell a wrong expression by.
        rows.sort_by_key(|row| std::cmp::Reverse(row.value));
        let rows: [Row; LANES] =
            (rows.len() >= 4).then(|| std::array::from_fn(|at| rows[at % rows.len()]))?;
        Some(Sample { columns: table.columns(), target: rows.map(|row| row.value as u32), rows })
    }

    pub fn column(&self, column: usize) -> Lanes {
        self.rows.map(|row| row.point[column] as u32)
    }
}

/// The lanes in which `holds`.
#[inline]
pub fn mask(x: &Lanes, y: &Lanes, holds: impl Fn(u32, u32) -> bool) -> Mask {
    (0..LANES).fold(0, |mask, at| mask | Mask::from(holds(x[at], y[at])) << at)
}

/// A fixed number that looks random.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
