//! Subtraction games with many amounts and few values, a block of heaps at a time.
//!
//! The heaps that can reach value v are the sums of an amount and a heap of value v. Either of the
//! two sets can be shifted, as a bitmap, by each member of the other, so the smaller set is walked.
//!
//! ```text
//! for each block of 1016 heaps:
//!     for each value v: reaches[v] = (amounts + earlier heaps of value v), within the block
//!     for each heap n of the block:
//!         g(n) = the least v with n not in reaches[v]
//!         reaches[g(n)] |= amounts + n
//! ```

use std::ops::Range;

/// Each value has a bitmap of all heaps, so this many take 8 bytes a heap.
pub(super) const MOST_VALUES: usize = 64;

/// Members are kept in 32 bits.
pub(super) const MOST_HEAPS: usize = u32::MAX as usize - 2 * BLOCK;

/// The bytes that one shift reads. They fit in eight vector registers.
const BYTES: usize = 128;

/// The heaps in a block. The last byte of a read only supplies bits for the shift.
const BLOCK: usize = 8 * (BYTES - 1);

/// A bit for each heap of a block.
type Block = [u8; BYTES - 1];

#[derive(Default)]
pub(super) struct BitParallel {
    /// The amounts that the current block can take.
    amounts: Set,
    /// Indexed by value.
    by_value: Vec<OneValue>,
    /// How many heaps are in `by_value`.
    known: usize,
    block: Range<usize>,
}

struct OneValue {
    heaps: Set,
    /// The heaps of the current block that have a move to one of `heaps`.
    reached_from: Block,
}

/// A set of numbers, both as a bitmap and as lists.
#[derive(Default)]
struct Set {
    /// Starts with `BYTES` zeros, which stand for negative numbers.
    bitmap: Vec<u8>,
    /// The members with each remainder mod 8, in rising order. Those of one list share a shift.
    by_remainder: [Vec<u32>; 8],
    len: usize,
}

impl BitParallel {
    /// One more than the largest value that has been read.
    pub(super) fn value_count(&self) -> usize {
        self.by_value.len()
    }

    /// The value of the heap that follows `values`. `amounts` must be the same in every call.
    pub(super) fn next_value(&mut self, amounts: &[usize], values: &[u32]) -> u32 {
        for (heap, &value) in values.iter().enumerate().skip(self.known) {
            self.record(heap, value as usize);
        }
        self.known = values.len();
        if self.known >= self.block.end {
            self.start_block(amounts, self.known / BLOCK * BLOCK);
        }
        let lane = self.known - self.block.start;
        let reached = |value: &&OneValue| (value.reached_from[lane / 8] >> (lane % 8)) & 1 == 1;
        self.by_value.iter().take_while(reached).count() as u32
    }

    fn record(&mut self, heap: usize, value: usize) {
        if value == self.by_value.len() {
            self.by_value.push(OneValue { heaps: Set::default(), reached_from: [0; BYTES - 1] });
        }
        let OneValue { heaps, reached_from } = &mut self.by_value[value];
        heaps.push(heap);
        if self.block.contains(&heap) {
            self.amounts.mark_sums(&[heap as u32], self.block.start, reached_from);
        }
    }

    fn start_block(&mut self, amounts: &[usize], first: usize) {
        let end = first + BLOCK;
        self.block = first..end;
        for &amount in amounts[self.amounts.len..].iter().take_while(|&&amount| amount < end) {
            self.amounts.push(amount);
        }
        let longest_move = amounts[amounts.len() - 1];
        self.amounts.cover(end.min(longest_move.saturating_add(BLOCK)));
        let oldest = first.saturating_sub(longest_move);
        for OneValue { heaps, reached_from } in &mut self.by_value {
            heaps.cover(end);
            let within_a_move = heaps.members_from(oldest);
            let count: usize = within_a_move.iter().map(|list| list.len()).sum();
            let (shifted, walked) = if count < self.amounts.len {
                (&self.amounts, within_a_move)
            } else {
                (&*heaps, self.amounts.members_from(0))
            };
            *reached_from = [0; BYTES - 1];
            walked.iter().for_each(|list| shifted.mark_sums(list, first, reached_from));
        }
    }
}

impl Set {
    /// Adds a member above all others.
    fn push(&mut self, member: usize) {
        self.cover(member);
        self.bitmap[BYTES + member / 8] |= 1 << (member % 8);
        self.by_remainder[member % 8].push(member as u32);
        self.len += 1;
    }

    /// Lets the bitmap be read up to `last`.
    fn cover(&mut self, last: usize) {
        if self.bitmap.len() <= BYTES + last / 8 {
            self.bitmap.resize(2 * BYTES + last / 8, 0);
        }
    }

    fn members_from(&self, least: usize) -> [&[u32]; 8] {
        std::array::from_fn(|remainder| {
            let list = &self.by_remainder[remainder];
            &list[list.partition_point(|&member| (member as usize) < least)..]
        })
    }

    /// Marks the sums of a member and one of `addends` that lie in the block from heap `first`.
    /// The addends must agree mod 8, and be below the end of the block.
    ///
    /// ```text
    /// for each addend: union |= the 128 bytes of the bitmap from (first - addend) / 8
    /// block |= union, shifted by the bits that the division left over
    /// ```
    fn mark_sums(&self, addends: &[u32], first: usize, block: &mut Block) {
        let mut union = [0u8; BYTES];
        for &addend in addends {
            let bytes = &self.bitmap[BYTES - 1 + first / 8 - addend as usize / 8..][..BYTES];
            union.iter_mut().zip(bytes).for_each(|(union, byte)| *union |= byte);
        }
        let shift = 8 - addends.first().map_or(0, |addend| addend % 8);
        for (i, byte) in block.iter_mut().enumerate() {
            *byte |= (u16::from_le_bytes([union[i], union[i + 1]]) >> shift) as u8;
        }
    }
}
