//! Chooses the moves that are likely to witness each rare value.

use super::bitmaps::{Bitmaps, Probe};
use crate::engine::mask::Mask;
use crate::engine::{Setup, Value};
use std::cmp::Reverse;

/// The share of heaps that the planned probes should leave without a witness.
const LEFT_OVER: f64 = 1e-4;

/// The most probes that are planned for one value.
const MOST_PLANNED: usize = 2048;

/// The most ways to split that the plan uses.
const MOST_SPLITS: usize = 8;

/// The probes that witness one value. Each stands for a move that is legal from all later heaps.
#[derive(Clone, Default)]
pub(super) struct Probes {
    /// Those with the most frequent partners, the most frequent first, as [bytes](Probe::byte).
    pub(super) planned: Vec<u32>,
    /// Those that scans have found since. Sequences with a pattern need them, since the plan
    /// takes heaps to be independent.
    pub(super) learned: Vec<Probe>,
}

/// The probes for each value, for the heaps after `values`. They pair the most frequent recent
/// values with the small parts that complete them.
pub(super) fn plan(setup: &Setup, mask: Mask, bitmaps: &Bitmaps, values: &[Value]) -> Vec<Probes> {
    let width = bitmaps.width();
    let recent =
        &values[values.len().saturating_sub(setup.tuning.probe_reach).max(values.len() / 2)..];
    let mut shares = vec![0.0; width];
    let one_heap = 1.0 / recent.len() as f64;
    recent.iter().for_each(|&value| shares[usize::from(value)] += one_heap);
    let mut partners: Vec<usize> = (0..width).filter(|&value| shares[value] > 0.0).collect();
    partners.sort_by_key(|&value| Reverse(shares[value].to_bits()));
    let distances = distances_by_part(setup, values, width);

    let mut share_above = 1.0;
    let probes_for = |value: usize| {
        share_above -= shares[value];
        // The value is rare on every heap, on every other one, or on none.
        let share_rare = f64::from(mask.rare_pattern(value as Value).count_ones()) / 64.0;
        let mut share_unwitnessed = share_rare * share_above;
        let mut planned = Vec::new();
        for &partner in &partners {
            if share_unwitnessed < LEFT_OVER || planned.len() >= MOST_PLANNED {
                break;
            }
            let missed = (1.0 - shares[partner] / share_rare).max(0.5);
            for &distance in &distances[value ^ partner] {
                planned.extend(bitmaps.probe(partner as Value, distance).map(Probe::byte));
                share_unwitnessed *= missed;
                if share_unwitnessed < LEFT_OVER {
                    break;
                }
            }
        }
        Probes { planned, learned: Vec::new() }
    };
    (0..width).map(probes_for).collect()
}

/// For each value, how far below a heap the partner lies in splits with a small part of that value.
/// Only whole bytes of the bitmaps are listed.
fn distances_by_part(setup: &Setup, values: &[Value], width: usize) -> Vec<Vec<usize>> {
    let mut distances = vec![Vec::new(); width];
    for distance in (0..setup.tuning.probe_reach.min(values.len() / 2)).step_by(8) {
        let splits = setup.rules.splits.iter().take(MOST_SPLITS);
        for &taken in splits.take_while(|&&taken| taken < distance) {
            distances[usize::from(values[distance - taken])].push(distance);
        }
    }
    distances
}
