//! Takes candidates on trust for many heaps, checks them together, and rolls back at a miss.

use super::candidates::Candidates;
use super::crew::Crew;
use super::error::{reserve, EngineError};
use super::kernel::BLOCK;
use super::mask::{Census, Mask};
use super::witnesses::Witnesses;
use super::{Setup, Value};

/// Wider values are left to the sieve, since the tables here grow with the width.
pub(super) const MOST_WIDTH: usize = 1024;

/// The fast way through a stretch without rare heaps. It serves one mask and one width.
///
/// Guessing needs nothing from checking, so with two threads one chunk is checked while the next
/// is guessed.
pub(super) struct Speculation {
    mask: Mask,
    width: usize,
    candidates: Candidates,
    witnesses: Witnesses,
    /// The guesses for the heaps that follow the table.
    ahead: Vec<Value>,
    /// The last heap that could not be guessed. The sieve has to compute it.
    miss: Option<usize>,
}

impl Speculation {
    /// The speculation in `slot`, made anew if need be, or nothing if the next heap is the sieve's.
    pub(super) fn resume<'a>(
        slot: &'a mut Option<Speculation>,
        setup: &Setup,
        census: &Census,
        values: &[Value],
    ) -> Result<Option<&'a mut Speculation>, EngineError> {
        let width = census.width();
        if !matches!(slot, Some(old) if (Some(old.mask), old.width) == (census.mask(), width)) {
            *slot = None;
        }
        let goes_on = || match &slot {
            Some(old) if !old.ahead.is_empty() => true,
            Some(old) if old.miss == Some(values.len()) => false,
            _ => is_possible(setup, census, values) && is_promising(setup, census, values),
        };
        let mask = match census.mask() {
            Some(mask) if goes_on() => mask,
            _ => return Ok(None),
        };
        if slot.is_none() {
            let candidates = Candidates::new(&setup.game, mask, width, values)?;
            let witnesses = Witnesses::new(setup, mask, width)?;
            let ahead = Vec::new();
            *slot = Some(Speculation { mask, width, candidates, witnesses, ahead, miss: None });
        }
        Ok(slot.as_mut())
    }

    /// Does one slice of work on heaps below `end`. Whatever it appends is common and right.
    pub(super) fn advance(
        &mut self,
        setup: &Setup,
        crew: &mut Crew,
        census: &Census,
        values: &mut Vec<Value>,
        end: usize,
    ) -> Result<(), EngineError> {
        let start = values.len();
        if !self.candidates.catch_up(setup, values, census.rare())? {
            return Ok(());
        }
        let chunk = self.chunk(setup, census, start);
        if self.ahead.is_empty() {
            self.candidates.guess(setup, chunk.min(end - start), &mut self.ahead)?;
        }
        let count = self.ahead.len().min(end - start);
        reserve(values, count)?;
        values.extend_from_slice(&self.ahead[..count]);

        let check_work = count * self.check_work();
        let Speculation { candidates, witnesses, ahead, .. } = self;
        let mut check = || witnesses.check(setup, values, start);
        let wanted = (end - start).min(count + chunk).saturating_sub(ahead.len());
        let (guessed, verdict) =
            if wanted > 0 && check_work >= setup.tuning.thread_work && crew.available() > 1 {
                crew.join(|| candidates.guess(setup, wanted, ahead), check)
            } else {
                (Ok(()), check())
            };

        values.truncate(verdict.sound);
        self.ahead.drain(..verdict.sound - start);
        if verdict.refuted || count == 0 {
            self.miss = Some(verdict.sound);
            self.ahead.clear();
            self.candidates.truncate(verdict.sound);
        }
        guessed
    }

    /// How many heaps to guess at once: more, the longer that none was rare.
    fn chunk(&self, setup: &Setup, census: &Census, known: usize) -> usize {
        let Setup { game, tuning, .. } = setup;
        let parts = census.rare().len() * (game.spread() / BLOCK + 1) + game.takes.len();
        let heap_work = 64 + parts * self.width / 512 + self.check_work();
        let trusted = (known - census.last_rare()) / 4;
        trusted.max(tuning.least_chunk).min(tuning.slice / heap_work).max(1)
    }

    /// Roughly the work of checking one heap.
    fn check_work(&self) -> usize {
        self.width / 2
    }
}

/// Candidates suppose that the heaps within a move and a block of the next one are common.
fn is_possible(setup: &Setup, census: &Census, values: &[Value]) -> bool {
    values.len() > census.last_rare() + setup.game.longest() + BLOCK && census.width() <= MOST_WIDTH
}

/// Whether rare heaps have thinned out, and values are small.
fn is_promising(setup: &Setup, census: &Census, values: &[Value]) -> bool {
    const RARE_HEAPS: usize = 8;
    const SAMPLE: usize = 4096;
    let since = census.rare().iter().nth_back(RARE_HEAPS - 1).map_or(0, |&heap| heap);
    let recent = &values[values.len().saturating_sub(SAMPLE)..];
    let total = || recent.iter().map(|&value| u32::from(value)).sum::<u32>() as usize;
    values.len() - since >= RARE_HEAPS * setup.tuning.rare_gap
        && total() < setup.tuning.guess_mean * recent.len()
}
