//! The moves from one heap of a block that leave an earlier heap of the same block.

use super::or_into;
use crate::engine::kernel::{Tier, BLOCK, TIER_RANKS};
use crate::engine::mask::Mask;
use crate::engine::rules::Rules;
use crate::engine::Value;

/// The rare part of such a move is small, so its rank is nearly always in the first tier, and the
/// move's rank is then in the tier of the earlier heap. If a part has a larger rank, blocks are
/// made too short to hold its move.
pub(super) struct InBlockMoves {
    block_len: usize,
    /// At `[bit][BLOCK + d]`: the ranks that a heap reaches if the heap `d` below it has the rank
    /// at `bit` of the same tier.
    reached: Box<[[u32; 2 * BLOCK]; TIER_RANKS]>,
}

impl InBlockMoves {
    pub(super) fn new(rules: &Rules, mask: Mask, values: &[Value], mut block_len: usize) -> Self {
        let mut reached = Box::new([[0; 2 * BLOCK]; TIER_RANKS]);
        let mut add = |distance: usize, rank: usize| {
            if rank >= TIER_RANKS {
                block_len = block_len.min(distance);
            } else if distance < BLOCK {
                (0..TIER_RANKS).for_each(|bit| reached[bit][BLOCK + distance] |= 1 << (bit ^ rank));
            }
        };
        for &taken in rules.to_one_heap.iter().filter(|&&taken| mask.keeps_class(taken)) {
            add(taken, 0);
        }
        for part in (1..BLOCK).filter(|&part| !mask.is_common(part, values[part])) {
            rules.splits.iter().for_each(|taken| add(part + taken, mask.rank(values[part])));
        }
        InBlockMoves { block_len, reached }
    }

    /// The number of heaps in a block.
    pub(super) fn block_len(&self) -> usize {
        self.block_len
    }

    /// Marks what the later heaps reach through the heap in `lane`, which has the rank at `bit`.
    #[inline]
    pub(super) fn mark_later_heaps(&self, tier: &mut Tier, lane: usize, bit: usize) {
        or_into(tier, &self.reached[bit][BLOCK - lane..]);
    }
}
