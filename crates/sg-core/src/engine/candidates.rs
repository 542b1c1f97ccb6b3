//! The least common value that a heap cannot reach. It is the heap's value unless the heap is rare.

use super::codes::Codes;
use super::error::{reserve, EngineError};
use super::game::Game;
use super::kernel::{Parts, Tier, BLOCK, PAGE_CODES, TIER_CODES};
use super::mask::Mask;
use super::{Setup, Value};

/// Guesses heaps a block at a time, supposing that no more of them are rare.
///
/// Common values are handled as [codes](Mask::code), in *tiers* of 32. For each tier that a block
/// turns out to need, the kernel finds what its heaps reach through the heaps before it. What they
/// reach through each other is then added from a table, heap by heap.
pub(super) struct Candidates {
    mask: Mask,
    codes: Codes,
    /// The rare heaps, by the page of their code.
    parts: Vec<Parts>,
    /// The moves that leave one common heap, as splits with a part of value zero.
    takes: Parts,
    neighbours: Neighbours,
    /// The common value of each code on an even heap and on an odd one.
    decoded: Vec<[Value; 2]>,
    /// The codes that the heaps of the current block reach.
    tiers: Vec<Tier>,
    /// How many of the tiers the current block has needed so far.
    marked: usize,
    /// One tier of the codes that each remainder of the current block reaches.
    remainders: Vec<u32>,
}

impl Candidates {
    /// For guesses below `width`. `values` must hold more than a block.
    pub(super) fn new(
        game: &Game,
        mask: Mask,
        width: usize,
        values: &[Value],
    ) -> Result<Candidates, EngineError> {
        let codes = width / 2;
        let mut takes = Parts::default();
        for &taken in game.takes.iter().filter(|&&taken| mask.keeps_class(taken)) {
            takes.push(taken, 0)?;
        }
        // Whole runs of the kernel cover the remainders, and leave half a block of heaps at least.
        let runs = (game.spread() + BLOCK / 2 - 1) / BLOCK + 1;
        let longest_block = BLOCK.min(runs * BLOCK - game.spread());
        Ok(Candidates {
            mask,
            codes: Codes::new(width),
            parts: vec![Parts::default(); Codes::pages_for(width)],
            takes,
            neighbours: Neighbours::new(game, mask, values, longest_block),
            decoded: (0..codes).map(|code| [0, 1].map(|heap| mask.decode(heap, code))).collect(),
            tiers: vec![[0; BLOCK]; codes / TIER_CODES],
            marked: 0,
            remainders: vec![0; (runs + 1) * BLOCK],
        })
    }

    /// Takes in new values and new `rare` heaps, and says whether it has caught up with them.
    /// The last rare heap must lie more than the longest move before the next heap.
    pub(super) fn catch_up(
        &mut self,
        setup: &Setup,
        values: &[Value],
        rare: &[usize],
    ) -> Result<bool, EngineError> {
        for &heap in &rare[self.parts.iter().map(Parts::len).sum()..] {
            let code = self.mask.code(values[heap]);
            self.parts[code / PAGE_CODES].push(heap, code)?;
        }
        let reach = rare.last().unwrap_or(&0) + setup.game.longest();
        self.codes.cover(setup, self.mask, values, values.len() - reach)?;
        Ok(self.codes.end() >= values.len())
    }

    /// Forgets the guesses from heap `end` on.
    pub(super) fn truncate(&mut self, end: usize) {
        self.codes.truncate(end);
    }

    /// Appends the next `count` guesses. It stops short at one that exceeds the width.
    pub(super) fn guess(
        &mut self,
        setup: &Setup,
        count: usize,
        guesses: &mut Vec<Value>,
    ) -> Result<(), EngineError> {
        reserve(guesses, count)?;
        self.codes.make_room(count)?;
        let end = self.codes.end() + count;
        for first in (self.codes.end()..end).step_by(self.neighbours.block) {
            self.marked = 0;
            for lane in 0..self.neighbours.block.min(end - first) {
                let tier = match self.first_open_tier(setup, first, lane) {
                    Some(tier) => tier,
                    None => return Ok(()),
                };
                let bit = self.tiers[tier][lane].trailing_ones() as usize;
                self.neighbours.pass_on(&mut self.tiers[tier], lane, bit);
                let code = tier * TIER_CODES + bit;
                self.codes.push(code);
                guesses.push(self.decoded[code][(first + lane) % 2]);
            }
        }
        Ok(())
    }

    /// The least tier with a code that heap `first + lane` does not reach.
    #[inline(always)]
    fn first_open_tier(&mut self, setup: &Setup, first: usize, lane: usize) -> Option<usize> {
        (0..self.tiers.len()).find(|&tier| {
            if tier == self.marked {
                self.mark_tier(setup, first, tier);
                self.marked += 1;
            }
            self.tiers[tier][lane] != u32::MAX
        })
    }

    /// Finds the codes in one tier that the block from heap `first` reaches through known heaps.
    #[inline(never)]
    fn mark_tier(&mut self, setup: &Setup, first: usize, tier: usize) {
        let Setup { game, kernel, .. } = setup;
        let Candidates { codes, parts, takes, tiers, remainders, .. } = self;
        let (page, least) = (tier * TIER_CODES / PAGE_CODES, tier * TIER_CODES % PAGE_CODES);
        let runs = remainders.len() / BLOCK - 1;
        for (run, sets) in remainders.chunks_exact_mut(BLOCK).take(runs).enumerate() {
            let index = codes.index(first - game.most_split()) + run * BLOCK;
            let mut reached = [0; BLOCK];
            for (own_page, parts) in parts.iter().enumerate() {
                kernel.mark_codes(codes.page(page ^ own_page), index, parts, least, &mut reached);
            }
            sets.copy_from_slice(&reached);
        }
        let mut reached = [0; BLOCK];
        kernel.mark_codes(codes.page(page), codes.index(first), takes, least, &mut reached);
        for &taken in &game.splits {
            unite(&mut reached, &remainders[game.most_split() - taken..]);
        }
        tiers[tier] = reached;
    }
}

/// What a heap gives to the later heaps of its block. The rare parts involved are small, so their
/// codes are in the first tier and keep the heap's code within its own. Should one be larger, the
/// block ends short of it.
struct Neighbours {
    /// The heaps in a block.
    block: usize,
    /// At `[bit][BLOCK + d]`: the codes that a heap reaches through one `d` below it with that bit.
    gifts: Box<[[u32; 2 * BLOCK]; TIER_CODES]>,
}

impl Neighbours {
    fn new(game: &Game, mask: Mask, values: &[Value], mut block: usize) -> Neighbours {
        let mut gifts = Box::new([[0; 2 * BLOCK]; TIER_CODES]);
        let mut add = |distance: usize, code: usize| {
            if code >= TIER_CODES {
                block = block.min(distance);
            } else if distance < BLOCK {
                (0..TIER_CODES).for_each(|bit| gifts[bit][BLOCK + distance] |= 1 << (bit ^ code));
            }
        };
        for &taken in game.takes.iter().filter(|&&taken| mask.keeps_class(taken)) {
            add(taken, 0);
        }
        for part in (1..BLOCK).filter(|&part| !mask.is_common(part, values[part])) {
            game.splits.iter().for_each(|taken| add(part + taken, mask.code(values[part])));
        }
        Neighbours { block, gifts }
    }

    #[inline]
    fn pass_on(&self, tier: &mut Tier, lane: usize, bit: usize) {
        unite(tier, &self.gifts[bit][BLOCK - lane..]);
    }
}

#[inline(always)]
fn unite(tier: &mut Tier, sets: &[u32]) {
    tier.iter_mut().zip(&sets[..BLOCK]).for_each(|(reached, set)| *reached |= set);
}
