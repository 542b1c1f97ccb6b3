//! Chooses the mask, and lists the heaps that it leaves rare.

use super::mask::Mask;
use super::memory::{reserve, resize};
use super::rules::Rules;
use super::{EngineError, Setup, Value};
use crate::counting::butterflies;

/// The best mask for the values so far, and the heaps that it leaves rare.
#[derive(Default)]
pub(crate) struct Census {
    /// Absent while every mask leaves a third of the heaps rare, or more.
    mask: Option<Mask>,
    /// In rising order, without heap 0, which is never a part.
    rare: Vec<usize>,
    /// How many heaps `rare` covers.
    listed: usize,
    /// The largest value, not counting the heaps that were skipped.
    largest: Value,
    /// How often each value occurs on even heaps, and on odd ones, among the first `counted`.
    counts: [Vec<i64>; 2],
    counted: usize,
    /// The mask is chosen anew when `rare_count` reaches this.
    next_choice: usize,
}

impl Census {
    pub(crate) fn mask(&self) -> Option<Mask> {
        self.mask
    }

    pub(crate) fn rare(&self) -> &[usize] {
        &self.rare
    }

    /// The largest rare heap, or 0.
    pub(crate) fn last_rare(&self) -> usize {
        self.rare.last().map_or(0, |&heap| heap)
    }

    /// A power of two above every value, hence above the value of every move. It is 64 at least.
    pub(crate) fn width(&self) -> usize {
        (usize::from(self.largest) + 1).next_power_of_two().max(64)
    }

    /// Advances to heap `end` without reading the heaps between. They must be common, and their
    /// values below the width.
    pub(crate) fn skip_to(&mut self, end: usize) {
        self.listed = end;
    }

    /// Lists the new rare heaps. Each time they grow by a sixteenth, it chooses the mask anew.
    pub(crate) fn update(&mut self, setup: &Setup, values: &[Value]) -> Result<(), EngineError> {
        self.list_rare(values)?;
        if self.rare_count() < self.next_choice || setup.rules.splits.is_empty() {
            return Ok(());
        }
        self.count(&values[..values.len().min(self.counted + setup.tuning.work_per_advance / 8)])?;
        if self.counted == values.len() {
            let mask = self.best_mask(&setup.rules);
            if mask != self.mask {
                self.mask = mask;
                self.rare.clear();
                self.listed = 0;
                self.list_rare(values)?;
            }
            self.next_choice = self.rare_count() + self.rare_count() / 16 + 1;
        }
        Ok(())
    }

    /// Without a mask, every heap counts as rare.
    fn rare_count(&self) -> usize {
        self.mask.map_or(self.listed, |_| self.rare.len())
    }

    fn list_rare(&mut self, values: &[Value]) -> Result<(), EngineError> {
        for (heap, &value) in values.iter().enumerate().skip(self.listed) {
            if heap > 0 && matches!(self.mask, Some(mask) if !mask.is_common(heap, value)) {
                reserve(&mut self.rare, 1)?;
                self.rare.push(heap);
            }
            self.largest = self.largest.max(value);
            self.listed = heap + 1;
        }
        Ok(())
    }

    fn count(&mut self, values: &[Value]) -> Result<(), EngineError> {
        let width = self.width();
        self.counts.iter_mut().try_for_each(|counts| resize(counts, width, 0))?;
        for (heap, &value) in values.iter().enumerate().skip(self.counted) {
            self.counts[heap % 2][usize::from(value)] += 1;
        }
        self.counted = values.len();
        Ok(())
    }

    /// The mask with the fewest rare heaps, if marking those beats marking every split.
    fn best_mask(&self, rules: &Rules) -> Option<Mask> {
        let [even, odd] = self.counts.clone().map(walsh_hadamard);
        let rare_under = |mask: &Mask| {
            let surplus = |sums: &[i64], parity: usize| {
                sums[usize::from(mask.bits)] * if mask.swapped[parity] { -1 } else { 1 }
            };
            (self.counted as i64 + surplus(&even, 0) + surplus(&odd, 1)) / 2
        };
        let alternating = rules.split_parity().map(|parity| [parity == 1, parity == 0]);
        let masks = [[false; 2]].iter().copied().chain(alternating).flat_map(|swapped| {
            (1..even.len()).map(move |bits| Mask { bits: bits as Value, swapped })
        });
        // The mask in use comes first, so that it wins ties.
        let best = self.mask.into_iter().chain(masks).min_by_key(rare_under)?;
        (rare_under(&best) < self.counted as i64 / 3).then_some(best)
    }
}

/// For each mask, how many more of the counted values have an even number of bits under it than
/// an odd number. The length must be a power of two.
fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    butterflies(&mut counts, |without, with| (without + with, without - with));
    counts
}
