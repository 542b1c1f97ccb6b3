//! Computes heaps one by one. This suits any game, and takes nothing on trust.

use super::crew::Crew;
use super::error::{reserve, EngineError};
use super::game::Game;
use super::marks::LANES;
use super::mask::{Census, Mask};
use super::remainders::{insert, Remainders};
use super::scan::find_split;
use super::{Setup, Tuning, Value};

/// Marking one more split for each heap pays while more scans than this would have to pass it.
const SCANS_PER_MARK: usize = 6;

/// Marks the splits that have a rare part or a small one, then goes through the values that are
/// left unmarked. A common one is the answer. A rare one is the answer unless a scan finds it.
#[derive(Default)]
pub(super) struct Sieve {
    remainders: Remainders,
    /// How many small parts to mark. It follows the number of scans.
    depth: usize,
    /// The values that the current heap is known to reach, as a bit set.
    options: Vec<u64>,
    /// The scans of the current block that found their value.
    hits: usize,
    /// The work of the current block that threads do not share.
    work: usize,
}

impl Sieve {
    /// Appends one block of heaps below `end`: at least one, unless it fails.
    pub(super) fn advance(
        &mut self,
        setup: &Setup,
        crew: &mut Crew,
        census: &Census,
        values: &mut Vec<Value>,
        end: usize,
    ) -> Result<(), EngineError> {
        let Setup { game, tuning, .. } = setup;
        let start = values.len();
        let splitting = !game.splits.is_empty();
        self.depth = if splitting { self.depth.min(start).max(tuning.least_depth) } else { 0 };
        let block = Block::plan(setup, crew, census.rare().len() + self.depth + 1);
        let end = end.min(start + block.heaps.min(start / 4 + 1));
        reserve(values, end - start)?;
        let wanted =
            start.saturating_sub(game.most_split())..end.saturating_sub(game.least_split());
        self.remainders.open(setup, crew, census, values, wanted, self.depth)?;

        (self.hits, self.work) = (0, 0);
        for heap in start..end {
            let value = self.value_of_next(setup, census.mask(), values);
            if value > usize::from(Value::MAX) {
                return Err(EngineError::ValueTooLarge { heap });
            }
            values.push(value as Value);
            if value >= 64 * self.remainders.words() || self.work > tuning.slice {
                break;
            }
        }
        self.adjust_depth(game, values.len() - start, block.shared);
        Ok(())
    }

    /// The value of the first heap that `values` lacks.
    fn value_of_next(&mut self, setup: &Setup, mask: Option<Mask>, values: &[Value]) -> usize {
        let heap = values.len();
        self.gather_options(setup, values);
        for index in 0..self.options.len() {
            let mut unmarked = !self.options[index];
            while unmarked != 0 {
                let value = (64 * index) as Value + unmarked.trailing_zeros() as Value;
                let common = matches!(mask, Some(mask) if mask.is_common(heap, value));
                if common || !self.scan(setup, values, value) {
                    return value.into();
                }
                unmarked &= unmarked - 1;
            }
        }
        64 * self.options.len()
    }

    fn gather_options(&mut self, setup: &Setup, values: &[Value]) {
        let (game, heap) = (&setup.game, values.len());
        self.options.clear();
        self.options.resize(self.remainders.words(), 0);
        if game.clears.binary_search(&heap).is_ok() {
            insert(&mut self.options, 0);
        }
        for &taken in game.takes.iter().take_while(|&&taken| taken < heap) {
            insert(&mut self.options, values[heap - taken]);
        }
        for &taken in game.splits.iter().take_while(|&&taken| taken < heap) {
            self.remainders.complete(setup, values, heap - taken);
            let set = self.remainders.set_mut(heap - taken);
            self.options.iter_mut().zip(set).for_each(|(options, word)| *options |= *word);
        }
        self.work += game.takes.len() + game.splits.len() * self.options.len();
    }

    /// Whether an unmarked split of the next heap has `value`.
    fn scan(&mut self, setup: &Setup, values: &[Value], value: Value) -> bool {
        let Sieve { remainders, hits, work, .. } = self;
        let heap = values.len();
        let split = find_split(setup, values, heap, value, |rest| remainders.depth(rest), work);
        if let Some(split) = split {
            insert(remainders.set_mut(heap - split.taken), value);
            *hits += 1;
        }
        split.is_some()
    }

    /// Threads share the marks but not the scans, so sharing calls for more marks.
    fn adjust_depth(&mut self, game: &Game, heaps: usize, shared: bool) {
        if self.hits * game.splits.len() * (1 + usize::from(shared)) > SCANS_PER_MARK * heaps {
            self.depth += self.depth / 8 + 1;
        } else {
            self.depth -= self.depth / 16;
        }
    }
}

/// The heaps that the sieve takes at once.
struct Block {
    heaps: usize,
    /// Whether threads share the marking.
    shared: bool,
}

impl Block {
    /// For heaps that take `heap_work` each to mark.
    fn plan(setup: &Setup, crew: &Crew, heap_work: usize) -> Block {
        let Tuning { block, slice, thread_work, .. } = setup.tuning;
        let threads = crew.available().min(heap_work.saturating_mul(block) / (2 * thread_work));
        // A long block leaves more splits for the caller, which only sharing makes up for.
        let longest = if threads > 1 { block } else { (block / 8).max(1) };
        let per_thread = (slice / heap_work / LANES).max(1) * LANES;
        Block { heaps: longest.min(per_thread.saturating_mul(threads.max(1))), shared: threads > 1 }
    }
}
