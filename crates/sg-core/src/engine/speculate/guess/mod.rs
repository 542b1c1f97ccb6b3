//! Finds candidates: the least common value that each heap cannot reach. It is the heap's value
//! unless the heap is rare.

mod in_block;
pub(crate) mod window;

use crate::engine::kernel::{Parts, Tier, BLOCK, PAGE_RANKS, TIER_RANKS};
use crate::engine::mask::Mask;
use crate::engine::memory::reserve;
use crate::engine::rules::Rules;
use crate::engine::{EngineError, Setup, Value};
use in_block::InBlockMoves;
use window::RankWindow;

/// Guesses heaps a block at a time, supposing that no more of them are rare.
///
/// It handles common values by their [ranks](Mask::rank), and marks only the tiers that a block
/// turns out to need.
///
/// ```text
/// for each block, for each heap in it:
///     for tier in 0, 1, ...:
///         if new to this block: mark what all its heaps reach through earlier blocks  (kernel)
///         if this heap lacks a rank of the tier: that is its guess; stop
///     mark what the later heaps of the block reach through this one  (a table)
/// ```
pub(crate) struct Guesser {
    mask: Mask,
    window: RankWindow,
    /// The rare heaps, by the page of their rank.
    parts: Vec<Parts>,
    /// The moves that leave one common heap, as splits with a part of value zero.
    to_one_heap: Parts,
    in_block: InBlockMoves,
    /// The common value of each rank on an even heap and on an odd one.
    common_values: Vec<[Value; 2]>,
    /// The ranks that the heaps of the current block reach.
    tiers: Vec<Tier>,
    /// How many of the tiers the current block has needed so far.
    marked_tiers: usize,
    /// One tier of the ranks that each remainder of the current block reaches.
    remainders: Vec<u32>,
}

impl Guesser {
    /// For guesses below `width`. `values` must hold more than a block.
    pub(crate) fn new(
        rules: &Rules,
        mask: Mask,
        width: usize,
        values: &[Value],
    ) -> Result<Guesser, EngineError> {
        let ranks = width / 2;
        let mut to_one_heap = Parts::default();
        for &taken in rules.to_one_heap.iter().filter(|&&taken| mask.keeps_class(taken)) {
            to_one_heap.push(taken, 0)?;
        }
        // One call of the kernel covers `BLOCK` remainders. Take enough calls for the remainders of
        // half a block of heaps at least.
        let calls = (rules.spread() + BLOCK / 2 - 1) / BLOCK + 1;
        let longest_block = BLOCK.min(calls * BLOCK - rules.spread());
        Ok(Guesser {
            mask,
            window: RankWindow::new(width),
            parts: vec![Parts::default(); RankWindow::pages_for(width)],
            to_one_heap,
            in_block: InBlockMoves::new(rules, mask, values, longest_block),
            common_values: (0..ranks)
                .map(|rank| [0, 1].map(|heap| mask.common_value(heap, rank)))
                .collect(),
            tiers: vec![[0; BLOCK]; ranks / TIER_RANKS],
            marked_tiers: 0,
            remainders: vec![0; (calls + 1) * BLOCK],
        })
    }

    /// Reads the new values and the new `rare` heaps, and says whether it has read them all.
    /// The last rare heap must lie more than the longest move before the next heap.
    pub(crate) fn catch_up(
        &mut self,
        setup: &Setup,
        values: &[Value],
        rare: &[usize],
    ) -> Result<bool, EngineError> {
        for &heap in &rare[self.parts.iter().map(Parts::len).sum()..] {
            let rank = self.mask.rank(values[heap]);
            self.parts[rank / PAGE_RANKS].push(heap, rank)?;
        }
        let reach = rare.last().unwrap_or(&0) + setup.rules.longest_move();
        self.window.cover(setup, self.mask, values, values.len() - reach)?;
        Ok(self.window.end() >= values.len())
    }

    /// Forgets the guesses from heap `end` on.
    pub(crate) fn truncate(&mut self, end: usize) {
        self.window.truncate(end);
    }

    /// Appends the next `count` guesses. It stops short at one that exceeds the width.
    pub(crate) fn guess(
        &mut self,
        setup: &Setup,
        count: usize,
        guesses: &mut Vec<Value>,
    ) -> Result<(), EngineError> {
        reserve(guesses, count)?;
        self.window.make_room(count)?;
        let end = self.window.end() + count;
        for first in (self.window.end()..end).step_by(self.in_block.block_len()) {
            self.marked_tiers = 0;
            for lane in 0..self.in_block.block_len().min(end - first) {
                let tier = match self.first_incomplete_tier(setup, first, lane) {
                    Some(tier) => tier,
                    None => return Ok(()),
                };
                let bit = self.tiers[tier][lane].trailing_ones() as usize;
                self.in_block.mark_later_heaps(&mut self.tiers[tier], lane, bit);
                let rank = tier * TIER_RANKS + bit;
                self.window.push(rank);
                guesses.push(self.common_values[rank][(first + lane) % 2]);
            }
        }
        Ok(())
    }

    /// The least tier with a rank that heap `first + lane` does not reach.
    #[inline(always)]
    fn first_incomplete_tier(&mut self, setup: &Setup, first: usize, lane: usize) -> Option<usize> {
        (0..self.tiers.len()).find(|&tier| {
            if tier == self.marked_tiers {
                self.mark_tier(setup, first, tier);
                self.marked_tiers += 1;
            }
            self.tiers[tier][lane] != u32::MAX
        })
    }

    /// Finds the ranks in one tier that the block from heap `first` reaches through known heaps.
    #[inline(never)]
    fn mark_tier(&mut self, setup: &Setup, first: usize, tier: usize) {
        let Setup { rules, kernel, .. } = setup;
        let Guesser { window, parts, to_one_heap, tiers, remainders, .. } = self;
        let (page, least) = (tier * TIER_RANKS / PAGE_RANKS, tier * TIER_RANKS % PAGE_RANKS);
        let calls = remainders.len() / BLOCK - 1;
        for (call, sets) in remainders.chunks_exact_mut(BLOCK).take(calls).enumerate() {
            let index = window.index(first - rules.most_split()) + call * BLOCK;
            let mut reached = [0; BLOCK];
            for (own_page, parts) in parts.iter().enumerate() {
                kernel.mark_ranks(window.page(page ^ own_page), index, parts, least, &mut reached);
            }
            sets.copy_from_slice(&reached);
        }
        let mut reached = [0; BLOCK];
        kernel.mark_ranks(window.page(page), window.index(first), to_one_heap, least, &mut reached);
        for &taken in &rules.splits {
            or_into(&mut reached, &remainders[rules.most_split() - taken..]);
        }
        tiers[tier] = reached;
    }
}

#[inline(always)]
fn or_into(tier: &mut Tier, sets: &[u32]) {
    tier.iter_mut().zip(&sets[..BLOCK]).for_each(|(reached, set)| *reached |= set);
}
