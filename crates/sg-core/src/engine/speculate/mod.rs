//! Guesses that the candidates of many heaps are their values, checks them together, and rolls back
//! to the first that is wrong.

pub(crate) mod check;
pub(crate) mod guess;

use crate::engine::census::Census;
use crate::engine::kernel::BLOCK;
use crate::engine::mask::Mask;
use crate::engine::memory::reserve;
use crate::engine::{EngineError, Setup, Threads, Value};
use check::Checker;
use guess::window::RankWindow;
use guess::Guesser;

/// Wider values are left to the sieve, since the tables here grow with the width.
const MOST_WIDTH: usize = 1024;

/// How many pages of ranks a speculation holds at most, for values below `width`.
pub(crate) fn pages_for(width: usize) -> usize {
    RankWindow::pages_for(width.min(MOST_WIDTH))
}

/// Computes a run of heaps of which none is rare, for one mask and one width.
///
/// Guessing needs nothing from checking, so with two threads one chunk is checked while the next
/// is guessed.
pub(crate) struct Speculation {
    mask: Mask,
    width: usize,
    guesser: Guesser,
    checker: Checker,
    /// The guesses that are not yet checked, for the heaps that follow the known ones.
    unchecked: Vec<Value>,
    /// The last heap that could not be guessed. The sieve has to compute it.
    failed_at: Option<usize>,
}

impl Speculation {
    /// The speculation in `slot`, made anew if need be, or nothing if the next heap is the sieve's.
    pub(crate) fn resume<'a>(
        slot: &'a mut Option<Speculation>,
        setup: &Setup,
        census: &Census,
        values: &[Value],
    ) -> Result<Option<&'a mut Speculation>, EngineError> {
        let width = census.width();
        if !matches!(slot, Some(old) if (Some(old.mask), old.width) == (census.mask(), width)) {
            *slot = None;
        }
        let should_guess = || match &slot {
            Some(old) if !old.unchecked.is_empty() => true,
            Some(old) if old.failed_at == Some(values.len()) => false,
            _ => is_possible(setup, census, values) && is_faster_than_sieve(setup, census, values),
        };
        let mask = match census.mask() {
            Some(mask) if should_guess() => mask,
            _ => return Ok(None),
        };
        if slot.is_none() {
            let guesser = Guesser::new(&setup.rules, mask, width, values)?;
            let checker = Checker::new(setup, mask, width)?;
            let unchecked = Vec::new();
            *slot = Some(Speculation { mask, width, guesser, checker, unchecked, failed_at: None });
        }
        Ok(slot.as_mut())
    }

    /// Does a few milliseconds of work on heaps below `end`. What it appends is common and right.
    pub(crate) fn advance(
        &mut self,
        setup: &Setup,
        threads: &mut Threads,
        census: &Census,
        values: &mut Vec<Value>,
        end: usize,
    ) -> Result<(), EngineError> {
        let start = values.len();
        if !self.guesser.catch_up(setup, values, census.rare())? {
            return Ok(());
        }
        let chunk = self.chunk_len(setup, census, start);
        if self.unchecked.is_empty() {
            self.guesser.guess(setup, chunk.min(end - start), &mut self.unchecked)?;
        }
        let count = self.unchecked.len().min(end - start);
        reserve(values, count)?;
        values.extend_from_slice(&self.unchecked[..count]);

        let check_work = count * self.check_work();
        let Speculation { guesser, checker, unchecked, .. } = self;
        let mut check = || checker.check(setup, values, start);
        let wanted = (end - start).min(count + chunk).saturating_sub(unchecked.len());
        let (guessed, verdict) =
            if wanted > 0 && check_work >= setup.tuning.thread_work && threads.available() > 1 {
                threads.join(|| guesser.guess(setup, wanted, unchecked), check)
            } else {
                (Ok(()), check())
            };

        values.truncate(verdict.correct_below);
        self.unchecked.drain(..verdict.correct_below - start);
        if verdict.found_wrong || count == 0 {
            self.failed_at = Some(verdict.correct_below);
            self.unchecked.clear();
            self.guesser.truncate(verdict.correct_below);
        }
        guessed
    }

    /// How many heaps to guess at once: more, the longer that none was rare.
    fn chunk_len(&self, setup: &Setup, census: &Census, known: usize) -> usize {
        let Setup { rules, tuning, .. } = setup;
        let parts = census.rare().len() * (rules.spread() / BLOCK + 1) + rules.to_one_heap.len();
        let heap_work = 64 + parts * self.width / 512 + self.check_work();
        let by_last_rare = (known - census.last_rare()) / 4;
        by_last_rare.max(tuning.least_chunk).min(tuning.work_per_advance / heap_work).max(1)
    }

    /// Roughly the work of checking one heap.
    fn check_work(&self) -> usize {
        self.width / 2
    }
}

/// Guessing supposes that the heaps within a move and a block of the next one are common.
fn is_possible(setup: &Setup, census: &Census, values: &[Value]) -> bool {
    values.len() > census.last_rare() + setup.rules.longest_move() + BLOCK
        && census.width() <= MOST_WIDTH
}

/// Whether rare heaps have thinned out, and values are small.
fn is_faster_than_sieve(setup: &Setup, census: &Census, values: &[Value]) -> bool {
    const RARE_HEAPS: usize = 8;
    const SAMPLE: usize = 4096;
    let since = census.rare().iter().nth_back(RARE_HEAPS - 1).map_or(0, |&heap| heap);
    let recent = &values[values.len().saturating_sub(SAMPLE)..];
    let total = || recent.iter().map(|&value| u32::from(value)).sum::<u32>() as usize;
    values.len() - since >= RARE_HEAPS * setup.tuning.rare_gap
        && total() < setup.tuning.most_mean_to_guess * recent.len()
}
