//! Searches the splits of one heap for one value.

use super::{Setup, Value};

/// How many splits a scan compares in one step of work.
const SPLITS_PER_STEP: usize = 8;

/// A split: it takes `taken` and leaves `part` as its smaller heap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub(crate) taken: usize,
    pub(crate) part: usize,
}

/// A split of `heap` that has the value `wanted`, if there is one. Parts up to `skip(remainder)`
/// are left out, and the cost is added to `work`.
///
/// It alternates between the remainders, and doubles the parts tried in each pass, since one
/// remainder may have no such split while another has many.
pub(crate) fn find_split(
    setup: &Setup,
    values: &[Value],
    heap: usize,
    wanted: Value,
    skip: impl Fn(usize) -> usize,
    work: &mut usize,
) -> Option<Split> {
    let rules = &setup.rules;
    let mut pass = 0..setup.tuning.first_scan_len;
    loop {
        let mut unfinished = false;
        for &taken in rules.splits.iter().take_while(|&&taken| taken < heap) {
            let remainder = heap - taken;
            let (first, end) = (skip(remainder) + 1, rules.most_smaller_part(remainder) + 1);
            let (from, to) = (first + pass.start, end.min(first + pass.end));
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
        pass = pass.end..pass.end.saturating_mul(2).min(heap);
    }
}
