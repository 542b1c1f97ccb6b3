//! The mask that sorts values into rare and common.

use super::Value;

/// A value is *common* for a heap if it has an odd number of bits under the mask, else *rare*.
/// A split has a common value exactly if one part is rare and the other common.
///
/// That stays true with the two classes swapped on every other heap, provided that all splits
/// take amounts of one parity and the swap is on the heaps of the other parity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    /// Never zero.
    pub(crate) bits: Value,
    /// Whether the classes are swapped on even heaps, and whether on odd ones.
    pub(crate) swapped: [bool; 2],
}

impl Mask {
    #[cfg(test)]
    pub(crate) fn plain(bits: Value) -> Mask {
        Mask { bits, swapped: [false; 2] }
    }

    pub(crate) fn is_common(self, heap: usize, value: Value) -> bool {
        ((value & self.bits).count_ones() % 2 == 1) != self.swapped[heap % 2]
    }

    /// A bit for each of 64 heaps from an even one on, set where `value` is rare.
    pub(crate) fn rare_pattern(self, value: Value) -> u64 {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let pattern =
            |parity: usize| if self.is_common(parity, value) { 0 } else { EVEN << parity };
        pattern(0) | pattern(1)
    }

    /// Whether values have the same class on two heaps that are `distance` apart.
    pub(crate) fn keeps_class(self, distance: usize) -> bool {
        self.swapped[0] == self.swapped[distance % 2]
    }

    /// How many values of its class are below `value`. That is `value` without the mask's lowest
    /// bit, which the class implies, so the rank of an XOR is the XOR of the ranks.
    pub(crate) fn rank(self, value: Value) -> usize {
        let below = self.below_lowest_bit();
        usize::from((value & below) | ((value >> 1) & !below))
    }

    /// The value that has `rank` and is common for `heap`.
    pub(crate) fn common_value(self, heap: usize, rank: usize) -> Value {
        let (rank, below) = (rank as Value, self.below_lowest_bit());
        let value = (rank & below) | ((rank & !below) << 1);
        value | if self.is_common(heap, value) { 0 } else { below + 1 }
    }

    fn below_lowest_bit(self) -> Value {
        (1 << self.bits.trailing_zeros()) - 1
    }
}
