//! Chooses the mask that sorts values into rare and common.

use super::error::{reserve, resize, EngineError};
use super::game::Game;
use super::{Setup, Value};

/// A value is *common* for a heap if it has an odd number of bits under the mask, else *rare*.
/// A split has a common value exactly if one part is rare and the other common.
///
/// That stays true with the two classes exchanged on every other heap, provided that all splits
/// take amounts of one parity and the exchange is on the heaps of the other parity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mask {
    /// Never zero.
    bits: Value,
    /// Whether the classes are exchanged on even heaps, and whether on odd ones.
    exchanged: [bool; 2],
}

impl Mask {
    #[cfg(test)]
    pub(super) fn plain(bits: Value) -> Mask {
        Mask { bits, exchanged: [false; 2] }
    }

    pub(super) fn is_common(self, heap: usize, value: Value) -> bool {
        ((value & self.bits).count_ones() % 2 == 1) != self.exchanged[heap % 2]
    }

    /// A bit for each of 64 heaps from an even one on, set where `value` is rare.
    pub(super) fn rare_heaps(self, value: Value) -> u64 {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let lanes = |parity: usize| if self.is_common(parity, value) { 0 } else { EVEN << parity };
        lanes(0) | lanes(1)
    }

    /// Whether values have the same class on two heaps that are `distance` apart.
    pub(super) fn keeps_class(self, distance: usize) -> bool {
        self.exchanged[0] == self.exchanged[distance % 2]
    }

    /// `value` without the mask's lowest bit, which the class implies. Codes keep XOR, and keep
    /// the order within a class.
    pub(super) fn code(self, value: Value) -> usize {
        let below = self.below_lowest_bit();
        usize::from((value & below) | ((value >> 1) & !below))
    }

    /// The value that has `code` and is common for `heap`.
    pub(super) fn decode(self, heap: usize, code: usize) -> Value {
        let (code, below) = (code as Value, self.below_lowest_bit());
        let value = (code & below) | ((code & !below) << 1);
        value | if self.is_common(heap, value) { 0 } else { below + 1 }
    }

    fn below_lowest_bit(self) -> Value {
        (1 << self.bits.trailing_zeros()) - 1
    }
}

/// The best mask for the values so far, and the heaps that it leaves rare.
#[derive(Default)]
pub(super) struct Census {
    /// Absent while every mask leaves too many rare heaps to pay.
    mask: Option<Mask>,
    /// In rising order, without heap 0, which is never a part.
    rare: Vec<usize>,
    /// How many heaps `rare` covers.
    known: usize,
    /// The largest value, not counting the heaps that were skipped.
    largest: Value,
    /// How often each value occurs on even heaps, and on odd ones, among the first `counted`.
    counts: [Vec<i64>; 2],
    counted: usize,
    /// The mask is chosen anew when this many heaps are not common.
    next_choice: usize,
}

impl Census {
    pub(super) fn mask(&self) -> Option<Mask> {
        self.mask
    }

    pub(super) fn rare(&self) -> &[usize] {
        &self.rare
    }

    /// The largest rare heap, or 0.
    pub(super) fn last_rare(&self) -> usize {
        self.rare.last().map_or(0, |&heap| heap)
    }

    /// A power of two above every value, hence above the value of every move. It is 64 at least.
    pub(super) fn width(&self) -> usize {
        (usize::from(self.largest) + 1).next_power_of_two().max(64)
    }

    /// Takes in the new heaps below `known` unseen. They must be common and within the width.
    pub(super) fn skip_to(&mut self, known: usize) {
        self.known = known;
    }

    /// Takes in the new values, and now and then reconsiders the mask.
    pub(super) fn update(&mut self, setup: &Setup, values: &[Value]) -> Result<(), EngineError> {
        self.list_rare(values)?;
        if self.not_common() < self.next_choice || setup.game.splits.is_empty() {
            return Ok(());
        }
        self.count(&values[..values.len().min(self.counted + setup.tuning.slice / 8)])?;
        if self.counted == values.len() {
            let mask = self.best_mask(&setup.game);
            if mask != self.mask {
                self.mask = mask;
                self.rare.clear();
                self.known = 0;
                self.list_rare(values)?;
            }
            self.next_choice = self.not_common() + self.not_common() / 16 + 1;
        }
        Ok(())
    }

    fn not_common(&self) -> usize {
        self.mask.map_or(self.known, |_| self.rare.len())
    }

    fn list_rare(&mut self, values: &[Value]) -> Result<(), EngineError> {
        for (heap, &value) in values.iter().enumerate().skip(self.known) {
            if heap > 0 && matches!(self.mask, Some(mask) if !mask.is_common(heap, value)) {
                reserve(&mut self.rare, 1)?;
                self.rare.push(heap);
            }
            self.largest = self.largest.max(value);
            self.known = heap + 1;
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
    fn best_mask(&self, game: &Game) -> Option<Mask> {
        let [even, odd] = self.counts.clone().map(walsh_hadamard);
        let rare_under = |mask: &Mask| {
            let surplus = |sums: &[i64], parity: usize| {
                sums[usize::from(mask.bits)] * if mask.exchanged[parity] { -1 } else { 1 }
            };
            (self.counted as i64 + surplus(&even, 0) + surplus(&odd, 1)) / 2
        };
        let alternating = game.split_parity().map(|parity| [parity == 1, parity == 0]);
        let masks = [[false; 2]].iter().copied().chain(alternating).flat_map(|exchanged| {
            (1..even.len()).map(move |bits| Mask { bits: bits as Value, exchanged })
        });
        // The mask in use comes first, so that it wins ties.
        let best = self.mask.into_iter().chain(masks).min_by_key(rare_under)?;
        (rare_under(&best) < self.counted as i64 / 3).then_some(best)
    }
}

/// For each mask, how many more of the counted values have an even number of bits under it than
/// an odd number. The length must be a power of two.
fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    for bit in 0..counts.len().trailing_zeros() {
        for pair in counts.chunks_exact_mut(2 << bit) {
            let (without, with) = pair.split_at_mut(1 << bit);
            for (low, high) in without.iter_mut().zip(with) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
    counts
}
