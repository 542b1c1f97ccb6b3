//! Takes candidates on trust for many heaps, checks them together, and rolls back at a miss.

use super::candidates::Candidates;
use super::crew::Crew;
use super::error::{reserve, EngineError};
use super::kernel::BLOCK;
use super::mask::{Census, Mask};
use super::witnesses::Witnesses;
use super::{Setup, Value};

/// About the work of checking one heap, for each 16 values of the width.
const CHECK_WORK: usize = 4;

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
    miss: usize,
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
        let last_surprise = slot.as_ref().map_or(0, |old| old.miss).max(census.last_rare());
        let quiet = setup.game.longest() + setup.tuning.quiet.max(BLOCK);
        let promising = values.len() > last_surprise + quiet && width <= setup.tuning.guess_width;
        let mask = match census.mask() {
            Some(mask) if promising => mask,
            _ => return Ok(None),
        };
        if slot.is_none() {
            let candidates = Candidates::new(&setup.game, mask, width, values)?;
            let witnesses = Witnesses::new(setup, mask, width)?;
            let ahead = Vec::new();
            *slot = Some(Speculation { mask, width, candidates, witnesses, ahead, miss: 0 });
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

        let Speculation { candidates, witnesses, ahead, .. } = self;
        let mut check = || witnesses.check(setup, values, start);
        let check_work = count * CHECK_WORK * self.width / 16;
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
            self.miss = verdict.sound;
            self.ahead.clear();
            self.candidates.truncate(verdict.sound);
        }
        guessed
    }

    /// How many heaps to guess at once: more, the longer that none was rare.
    fn chunk(&self, setup: &Setup, census: &Census, known: usize) -> usize {
        let Setup { game, tuning, .. } = setup;
        let parts = census.rare().len() * (game.spread() / BLOCK + 1) + game.takes.len();
        let heap_work = 64 + parts * self.width / 512 + CHECK_WORK * self.width / 16;
        let trusted = (known - census.last_rare()) / 4;
        trusted.max(tuning.least_chunk).min(tuning.slice / heap_work).max(1)
    }
}
