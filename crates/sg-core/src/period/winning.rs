//! Winning moves in a sum of heaps that may lie far past the computed values.

use super::ProvedPeriod;
use crate::heap::{TakeAndBreak, Values};
use crate::Nimber;

/// The splits of a larger total are listed once for each period, not one by one.
const LISTED_SINGLY: u64 = 10_000;

/// A move in a sum of heaps of any size, or a series of splits that lie a period apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PeriodicMove {
    /// Which heap of the sum is moved in, from 0.
    pub index: usize,
    /// The amount taken from it.
    pub take: u64,
    /// The non-empty heaps that take its place, the smaller first.
    pub leaves: Vec<u64>,
    /// If set, shifting any multiple of this from the larger heap to the smaller wins too, for as
    /// long as the smaller does not outgrow the larger. Only splits of over 10,000 have it.
    pub repeats_every: Option<u64>,
}

/// Every winning move in `game`. Without a period, each of `heaps` must lie within `values`.
pub(crate) fn winning_moves(
    game: &TakeAndBreak,
    values: Values,
    period: Option<ProvedPeriod>,
    heaps: &[u64],
) -> Vec<PeriodicMove> {
    let value = |&heap: &u64| values.at(period.map_or(heap as usize, |it| it.reduce(heap)));
    let sum_of = |heaps: &[u64]| heaps.iter().map(value).sum::<Nimber>();
    let (sum, mut winning) = (sum_of(heaps), Vec::new());
    for (index, &heap) in heaps.iter().enumerate() {
        let wanted = sum + value(&heap);
        each_move(game, period, heap, |leaves, repeats_every| {
            if sum_of(leaves) == wanted {
                let take = heap - leaves.iter().sum::<u64>();
                winning.push(PeriodicMove { index, take, leaves: leaves.to_vec(), repeats_every });
            }
        });
    }
    winning
}

/// Calls `visit` with the [`leaves`](PeriodicMove::leaves) and the
/// [`repeats_every`](PeriodicMove::repeats_every) of each move from `heap`.
fn each_move(
    game: &TakeAndBreak,
    period: Option<ProvedPeriod>,
    heap: u64,
    mut visit: impl FnMut(&[u64], Option<u64>),
) {
    for take in game.takes.iter().take_while(|take| take.amount as u64 <= heap) {
        let rest = heap - take.amount as u64;
        if take.leaves_nothing && rest == 0 {
            visit(&[], None);
        }
        if take.leaves_one_heap && rest > 0 {
            visit(&[rest], None);
        }
        if take.leaves_two_heaps {
            let half = rest.saturating_sub(game.unequal.into()) / 2;
            // Once both heaps are past the preperiod, the value of a split repeats with the period.
            let (start, length) = match period.filter(|_| rest > LISTED_SINGLY) {
                Some(period) => (period.preperiod().max(1) as u64, period.length() as u64),
                None => (half + 1, 0),
            };
            for left in 1..(start + length).min(half + 1) {
                let repeats = left >= start && left + length <= half;
                visit(&[left, rest - left], repeats.then_some(length));
            }
        }
    }
}
