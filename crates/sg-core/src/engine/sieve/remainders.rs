//! The values that the splits of each remainder are known to have.

use super::marks::{Marks, LANES};
use crate::engine::census::Census;
use crate::engine::mask::Mask;
use crate::engine::memory::{reserve, resize};
use crate::engine::{EngineError, Setup, Threads, Value};
use std::ops::Range;

/// A bit set of values for each of a run of remainders. All the amounts that split share them.
///
/// A set is *prefilled* with the splits whose parts are both known before a batch of heaps begins,
/// which threads can share. It is *completed* with the few others when its first heap comes up,
/// and then holds every common value of its remainder and some of the rare ones.
#[derive(Default)]
pub(super) struct Remainders {
    /// The remainder of the first set.
    first: usize,
    /// The length of a set.
    words: usize,
    sets: Vec<u64>,
    /// One for each complete set: the set holds every split with a part up to this.
    depths: Vec<usize>,
    /// The mask under which the common values are complete.
    mask: Option<Mask>,
    /// How the sets that are not yet complete were prefilled.
    prefill: Prefill,
    scratch: Vec<Marks>,
}

/// Which splits go into a set when it is prefilled.
#[derive(Clone, Copy, Default)]
struct Prefill {
    /// The number of heaps known.
    known: usize,
    /// Besides the rare parts, all parts up to this are marked.
    depth: usize,
}

impl Prefill {
    /// The parts up to this are left for later, as their partners may be unknown in some lane.
    fn deferred(self, remainder: usize) -> usize {
        remainder.saturating_sub(self.known) + LANES - 1
    }

    /// The largest part that is marked whether or not it is rare, in lanes from `remainder` on.
    fn deepest(self, setup: &Setup, remainder: usize) -> usize {
        self.depth.min(setup.rules.most_smaller_part(remainder)).min(self.known.saturating_sub(1))
    }
}

impl Remainders {
    /// Prefills a set for each of `wanted` that has no complete one, and drops the earlier sets.
    pub(super) fn prefill(
        &mut self,
        setup: &Setup,
        threads: &mut Threads,
        census: &Census,
        values: &[Value],
        wanted: Range<usize>,
        depth: usize,
    ) -> Result<(), EngineError> {
        self.keep_from(wanted.start, census);
        let (from, words) = (self.first + self.depths.len(), self.words);
        let count = wanted.end.saturating_sub(from);
        let work = count * (census.rare().len() + depth);
        let sharing =
            threads.available().min(work / setup.tuning.thread_work).min(count / LANES).max(1);
        while self.scratch.len() < sharing {
            self.scratch.push(Marks::new()?);
        }
        reserve(&mut self.depths, count)?;
        let kept = self.sets.len();
        resize(&mut self.sets, kept + count * words, 0)?;

        let prefill = Prefill { known: values.len(), depth };
        self.prefill = prefill;
        let jobs =
            self.sets[kept..].chunks_mut(LANES * words).zip((from..from + count).step_by(LANES));
        threads.share(&mut self.scratch[..sharing], jobs, |marks, (sets, remainder)| {
            let deferred = prefill.deferred(remainder);
            let deepest = prefill.deepest(setup, remainder);
            let rare = census.rare();
            let rare = &rare[rare.partition_point(|&part| part <= deferred.max(deepest))..];
            let rare = &rare[..rare.partition_point(|&part| part < remainder)];
            marks.mark(values, remainder, deferred + 1..deepest + 1);
            marks.mark(values, remainder, rare.iter().copied());
            marks.move_into(setup.kernel, sets, words);
        });
        Ok(())
    }

    /// Keeps only the complete sets from `first` on, and none if the mask or the width changed.
    fn keep_from(&mut self, first: usize, census: &Census) {
        let words = census.width() / 64;
        let complete = self.depths.len();
        let unchanged = (words, census.mask()) == (self.words, self.mask);
        let dropped = if unchanged { complete.min(first - self.first) } else { complete };
        self.sets.truncate(complete * self.words);
        self.sets.drain(..dropped * self.words);
        self.depths.drain(..dropped);
        (self.first, self.words, self.mask) = (first, words, census.mask());
    }

    /// Completes the sets up to `last`. All smaller heaps must be in `values`.
    pub(super) fn complete(&mut self, setup: &Setup, values: &[Value], last: usize) {
        for remainder in self.first + self.depths.len()..last + 1 {
            let deferred =
                self.prefill.deferred(remainder).min(setup.rules.most_smaller_part(remainder));
            let first_lane = remainder.saturating_sub(LANES - 1);
            let mut depth = deferred.max(self.prefill.deepest(setup, first_lane));
            let middle = remainder / 2;
            let marked_equal_split = remainder % 2 == 0
                && matches!(self.mask, Some(mask) if !mask.is_common(middle, values[middle]));
            let set = self.set_mut(remainder);
            if setup.rules.unequal && marked_equal_split {
                // That split is barred. Its value, zero, is rare, so a scan will look for it.
                set[0] &= !1;
                depth = deferred;
            }
            let partners = values[remainder - deferred..remainder].iter().rev();
            for (&value, &partner) in values.iter().skip(1).zip(partners) {
                insert(set, value ^ partner);
            }
            self.depths.push(depth);
        }
    }

    /// The length of a set in words.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    /// The complete set of `remainder` holds every split with a part up to this.
    pub(super) fn depth(&self, remainder: usize) -> usize {
        self.depths[remainder - self.first]
    }

    pub(super) fn set_mut(&mut self, remainder: usize) -> &mut [u64] {
        &mut self.sets[(remainder - self.first) * self.words..][..self.words]
    }
}

/// Adds a value to a bit set.
pub(super) fn insert(set: &mut [u64], value: Value) {
    set[usize::from(value / 64)] |= 1 << (value % 64);
}
