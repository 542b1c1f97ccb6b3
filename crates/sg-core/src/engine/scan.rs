//! Searches the splits of one heap for one value.

use super::{Setup, Value};

/// How many splits a scan compares in one step of work.
const SPLITS_PER_STEP: usize = 8;

/// A split: it takes `taken` and leaves `part` as its smaller heap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub(super) taken: usize,
    pub(super) part: usize,
}

/// A split of `heap` that has the value `wanted`, if there is one. Parts up to `skip(remainder)`
/// are left out, and the cost is added to `work`.
///
/// The remainders take turns in growing stretches, since one of them may lack the value for good.
pub(super) fn find_split(
    setup: &Setup,
    values: &[Value],
    heap: usize,
    wanted: Value,
    skip: impl Fn(usize) -> usize,
    work: &mut usize,
) -> Option<Split> {
    let game = &setup.game;
    let mut stretch = 0..setup.tuning.first_stretch;
    loop {
        let mut unfinished = false;
        for &taken in game.splits.iter().take_while(|&&taken| taken < heap) {
            let remainder = heap - taken;
            let (first, end) = (skip(remainder) + 1, game.half(remainder) + 1);
            let (from, to) = (first + stretch.start, end.min(first + stretch.end));
            if from < to {
                let partners = &values[remainder + 1 - to..remainder + 1 - from];
                let found = setup.kernel.find_pair(&values[from..to], partners, wanted);
                *work += found.unwrap_or(to - from) / SPLITS_PER_STEP;
                if let Some(index) = found {
                    return Some(Split { taken, part: from + index });
                }
                unfinished |= to < end;
            }
        }
        if !unfinished {
            return None;
        }
        stretch = stretch.end..stretch.end.saturating_mul(2).min(heap);
    }
}
