//! Computes heaps one by one, without guessing. This suits any game.

mod marks;
mod remainders;

use crate::engine::census::Census;
use crate::engine::mask::Mask;
use crate::engine::memory::reserve;
use crate::engine::rules::Rules;
use crate::engine::scan::find_split;
use crate::engine::{EngineError, Setup, Threads, Tuning, Value};
use marks::LANES;
use remainders::{insert, Remainders};

/// Marking one more part for each heap is worth it while more scans than this would try that part.
const SCANS_PER_MARK: usize = 6;

/// Marks the splits that have a rare part or a small one, then goes through the values that are
/// left unmarked. A common one is the answer. A rare one is the answer unless a scan finds it.
#[derive(Default)]
pub(crate) struct Sieve {
    remainders: Remainders,
    /// All parts up to this are marked, rare or not.
    depth: usize,
    /// The values that the current heap is known to reach, as a bit set.
    options: Vec<u64>,
    /// The scans of the current batch that found their value.
    successful_scans: usize,
    /// The work of the current batch that threads do not share.
    work: usize,
}

impl Sieve {
    /// Appends one batch of heaps below `end`: at least one, unless it fails.
    pub(crate) fn advance(
        &mut self,
        setup: &Setup,
        threads: &mut Threads,
        census: &Census,
        values: &mut Vec<Value>,
        end: usize,
    ) -> Result<(), EngineError> {
        let Setup { rules, tuning, .. } = setup;
        let start = values.len();
        let splitting = !rules.splits.is_empty();
        self.depth = if splitting { self.depth.min(start).max(tuning.least_depth) } else { 0 };
        let batch = Batch::plan(setup, threads, census.rare().len() + self.depth + 1);
        let end = end.min(start + batch.heaps.min(start / 4 + 1));
        reserve(values, end - start)?;
        let wanted =
            start.saturating_sub(rules.most_split())..end.saturating_sub(rules.least_split());
        self.remainders.prefill(setup, threads, census, values, wanted, self.depth)?;

        (self.successful_scans, self.work) = (0, 0);
        for heap in start..end {
            let value = self.value_of_next(setup, census.mask(), values);
            if value > usize::from(Value::MAX) {
                return Err(EngineError::ValueTooLarge { heap });
            }
            values.push(value as Value);
            if value >= 64 * self.remainders.words() || self.work > tuning.work_per_advance {
                break;
            }
        }
        self.adjust_depth(rules, values.len() - start, batch.shared);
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
        let (rules, heap) = (&setup.rules, values.len());
        self.options.clear();
        self.options.resize(self.remainders.words(), 0);
        if rules.to_nothing.binary_search(&heap).is_ok() {
            insert(&mut self.options, 0);
        }
        for &taken in rules.to_one_heap.iter().take_while(|&&taken| taken < heap) {
            insert(&mut self.options, values[heap - taken]);
        }
        for &taken in rules.splits.iter().take_while(|&&taken| taken < heap) {
            self.remainders.complete(setup, values, heap - taken);
            let set = self.remainders.set_mut(heap - taken);
            self.options.iter_mut().zip(set).for_each(|(options, word)| *options |= *word);
        }
        self.work += rules.to_one_heap.len() + rules.splits.len() * self.options.len();
    }

    /// Whether an unmarked split of the next heap has `value`.
    fn scan(&mut self, setup: &Setup, values: &[Value], value: Value) -> bool {
        let Sieve { remainders, successful_scans, work, .. } = self;
        let heap = values.len();
        let split = find_split(setup, values, heap, value, |rest| remainders.depth(rest), work);
        if let Some(split) = split {
            insert(remainders.set_mut(heap - split.taken), value);
            *successful_scans += 1;
        }
        split.is_some()
    }

    /// Threads share the marks but not the scans, so with threads the best depth is larger.
    fn adjust_depth(&mut self, rules: &Rules, heaps: usize, shared: bool) {
        let scans = self.successful_scans * rules.splits.len() * (1 + usize::from(shared));
        if scans > SCANS_PER_MARK * heaps {
            self.depth += self.depth / 8 + 1;
        } else {
            self.depth -= self.depth / 16;
        }
    }
}

/// The heaps that the sieve takes at once.
struct Batch {
    heaps: usize,
    /// Whether threads share the marking.
    shared: bool,
}

impl Batch {
    /// For heaps that take `heap_work` each to mark.
    fn plan(setup: &Setup, threads: &Threads, heap_work: usize) -> Batch {
        let Tuning { longest_batch, work_per_advance, thread_work, .. } = setup.tuning;
        let sharing =
            threads.available().min(heap_work.saturating_mul(longest_batch) / (2 * thread_work));
        // A longer batch leaves more splits to `complete`, so it is worth it only with threads.
        let longest = if sharing > 1 { longest_batch } else { (longest_batch / 8).max(1) };
        let per_thread = (work_per_advance / heap_work / LANES).max(1) * LANES;
        Batch { heaps: longest.min(per_thread.saturating_mul(sharing.max(1))), shared: sharing > 1 }
    }
}
