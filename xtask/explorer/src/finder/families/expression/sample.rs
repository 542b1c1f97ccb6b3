//! The rows on which expressions are compared.

use crate::finder::families::lists;
use crate::finder::search::fitted;
use crate::formula::Expr;
use crate::table::{Row, Table};
use std::collections::BTreeMap;

pub const LANES: usize = 64;

/// A number for each row of a sample.
pub type Lanes = [u32; LANES];

/// A bit for each row of a sample.
pub type Mask = u64;

/// A feature of a list is enumerated as if its size were the number of its group. There are few
/// features, compared with other expressions of their true size.
pub const MOST_ATOM_SIZE: usize = 3;
const STEPS_PER_FEATURE: usize = 150 * LANES;

pub struct Sample {
    pub atoms: Vec<Atom>,
    pub target: Lanes,
    pub has_lists: bool,
}

/// A parameter, or a feature of a list.
pub struct Atom {
    pub expr: Expr,
    pub size: usize,
    pub lanes: Lanes,
}

impl Sample {
    pub fn new(table: &Table, counterexamples: &[Row]) -> Option<Sample> {
        let rows = chosen_rows(table, counterexamples)?;
        let groups = match table.has_lists() {
            true => lists::features(table).to_vec(),
            false => vec![(0..table.columns()).map(Expr::Variable).collect()],
        };
        let atom = |expr: Expr, size| {
            let lanes = each_lane(|at| expr.value(&rows[at].point))?;
            // A constant feature would only stand for a number that is special to this table.
            let is_constant = table.has_lists() && lanes == [lanes[0]; LANES];
            (!is_constant).then_some(Atom { expr, size, lanes })
        };
        let of_group =
            |(group, size): (Vec<Expr>, _)| group.into_iter().filter_map(move |it| atom(it, size));
        let atoms = groups.into_iter().zip(1..).flat_map(of_group).collect();
        Some(Sample {
            atoms,
            has_lists: table.has_lists(),
            target: rows.map(|row| row.value as u32),
        })
    }

    /// The work of making it.
    pub fn steps(&self) -> usize {
        STEPS_PER_FEATURE * self.atoms.len()
    }
}

/// Takes some `counterexamples`, some rows of each kind, and a spread of the others. It leaves out
/// the smallest positions, which may be exceptions, and a quarter of a short table.
fn chosen_rows<'a>(table: &'a Table, counterexamples: &'a [Row]) -> Option<[&'a Row; LANES]> {
    let is_usable = |row: &&Row| {
        let offsets = (0..table.columns()).map(|at| row.point[at] - table.least(at));
        let is_smallest = match table.columns() {
            0 => row.point.largest() == 0,
            1 => offsets.max() < Some(4),
            _ => offsets.max() < Some(2),
        };
        !is_smallest && row.point.largest().max(row.value) <= u32::MAX.into()
    };
    let mut shuffled: Vec<(u64, &Row)> = (1..).map(scramble).zip(table.rows()).collect();
    shuffled.sort_unstable_by_key(|&(key, _)| key);
    let shuffled: Vec<&Row> = shuffled.into_iter().map(|(_, row)| row).filter(is_usable).collect();
    let pool = fitted(&shuffled);

    // Short lists and small heaps are rare in a table, and often have a rule of their own.
    let kind = |row: &Row| match table.has_lists() {
        true => [row.value, row.point.len() as u64, row.point.largest().min(3)],
        false => [row.value, 0, 0],
    };
    let mut seen = BTreeMap::<[u64; 3], usize>::new();
    let mut by_turns = pool.to_vec();
    by_turns
        .sort_by_cached_key(|row| *seen.entry(kind(row)).and_modify(|it| *it += 1).or_default());
    let mut rows: Vec<&Row> = counterexamples.iter().rev().filter(is_usable).take(24).collect();
    for row in by_turns.iter().take(LANES / 2).chain(pool) {
        if rows.len() < LANES && !rows.contains(row) {
            rows.push(row);
        }
    }
    // A large value is the quickest to tell a wrong expression by.
    rows.sort_by_key(|row| std::cmp::Reverse(row.value));
    (rows.len() >= 4).then(|| std::array::from_fn(|at| rows[at % rows.len()]))
}

/// `None` if any lane is undefined or too large.
#[inline(always)]
pub fn each_lane(value: impl Fn(usize) -> Option<u64>) -> Option<Lanes> {
    let mut lanes = [0; LANES];
    for (at, lane) in lanes.iter_mut().enumerate() {
        *lane = value(at)?.try_into().ok()?;
    }
    Some(lanes)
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
