//! Checks candidates: a heap must have a move, its *witness*, to each rare value below its own.

mod bitmaps;
mod probes;

use crate::engine::kernel::{Strip, STRIP};
use crate::engine::mask::Mask;
use crate::engine::scan::find_split;
use crate::engine::{EngineError, Setup, Value};
use bitmaps::Bitmaps;
use probes::Probes;

/// Checks a strip of heaps at a time, one rare value after another.
///
/// A witness leaves a small part and, some distance below the heap, a partner. The same move serves
/// every heap that has the partner's value at that distance, and one shifted bitmap, a probe, shows
/// them all.
///
/// ```text
/// for each value v, from the largest down:
///     unwitnessed = the heaps of the strip whose guess is above v, and for which v is rare
///     for each probe of v: unwitnessed &= !(bitmap of its partner's value, shifted)
///     scan each heap that is left; one without a move to v was guessed wrong
/// ```
pub(crate) struct Checker {
    mask: Mask,
    bitmaps: Bitmaps,
    /// Indexed by the value that they witness.
    probes: Vec<Probes>,
    /// The heap at which the probes are next planned.
    next_plan: usize,
    /// The work of the current check's scans.
    work: usize,
}

/// The result of a check.
pub(crate) struct Verdict {
    /// The heaps below this are right.
    pub(crate) correct_below: usize,
    /// Whether the next one is wrong, as opposed to unchecked.
    pub(crate) found_wrong: bool,
}

/// A move, as later heaps can use it.
struct Witness {
    distance: usize,
    /// The least heap from which the move is legal and the partner is the larger part.
    least_heap: usize,
}

impl Checker {
    /// For values below `width`.
    pub(crate) fn new(setup: &Setup, mask: Mask, width: usize) -> Result<Checker, EngineError> {
        let bitmaps = Bitmaps::new(&setup.tuning, width)?;
        Ok(Checker { mask, bitmaps, probes: Vec::new(), next_plan: 0, work: 0 })
    }

    /// Checks the candidates from heap `from` on: all of them, unless one is wrong or the scans
    /// use up the work of one advance. The heaps before `from` must be right.
    pub(crate) fn check(&mut self, setup: &Setup, values: &[Value], from: usize) -> Verdict {
        if from >= self.next_plan {
            self.probes = probes::plan(setup, self.mask, &self.bitmaps, &values[..from]);
            self.next_plan = from + from / 2;
        }
        self.work = 0;
        let mut correct_below = from;
        while correct_below < values.len() && self.work <= setup.tuning.work_per_advance {
            let values = &values[..values.len().min(strip_start(correct_below) + STRIP)];
            correct_below = self.check_strip(setup, values, correct_below);
            if correct_below < values.len() {
                self.bitmaps.truncate(values, correct_below);
                return Verdict { correct_below, found_wrong: true };
            }
        }
        Verdict { correct_below, found_wrong: false }
    }

    /// The first wrong heap from `from` on, or else the end of `values`, in the same strip.
    fn check_strip(&mut self, setup: &Setup, values: &[Value], from: usize) -> usize {
        self.bitmaps.cover(values, strip_start(from));
        let mut correct_below = values.len();
        let mut above = Strip::default();
        for value in (0..self.probes.len() as Value).rev() {
            let mut unwitnessed = above.matching(self.mask.rare_pattern(value));
            above.add(&self.bitmaps.heaps_with(value));
            unwitnessed.remove_below(from - strip_start(from));
            if !unwitnessed.is_empty() {
                let Probes { planned, learned } = &self.probes[usize::from(value)];
                self.bitmaps.apply_aligned_probes(setup.kernel, &mut unwitnessed, planned);
                self.bitmaps.apply_probes(&mut unwitnessed, learned);
                correct_below =
                    self.scan(setup, &values[..correct_below], from, value, &mut unwitnessed);
            }
        }
        correct_below
    }

    /// The first of `unwitnessed` that has no move to `value`, or else the end of `values`.
    /// Once the scans grow costly, the witnesses that they find become probes.
    fn scan(
        &mut self,
        setup: &Setup,
        values: &[Value],
        from: usize,
        value: Value,
        unwitnessed: &mut Strip,
    ) -> usize {
        let first = strip_start(from);
        let learn_at = self.work + setup.tuning.work_before_learning;
        let mut next = 0;
        while let Some(lane) = unwitnessed.next(next).filter(|lane| first + lane < values.len()) {
            let heap = first + lane;
            let witness = match find_witness(setup, values, heap, value, &mut self.work) {
                Some(witness) => witness,
                None => return heap,
            };
            if self.work >= learn_at && witness.least_heap <= from {
                let partner = values[heap - witness.distance];
                if let Some(probe) = self.bitmaps.probe(partner, witness.distance) {
                    self.probes[usize::from(value)].learned.push(probe);
                    self.bitmaps.apply_probes(unwitnessed, &[probe]);
                }
            }
            next = lane + 1;
        }
        values.len()
    }
}

/// Strips start at whole bytes of the bitmaps.
fn strip_start(heap: usize) -> usize {
    heap / 8 * 8
}

/// Any move from `heap` to `value`. The heap must be too large to take whole.
fn find_witness(
    setup: &Setup,
    values: &[Value],
    heap: usize,
    value: Value,
    work: &mut usize,
) -> Option<Witness> {
    /// The work of even the shortest search.
    const OVERHEAD: usize = 128;
    *work += OVERHEAD + setup.rules.to_one_heap.len();
    if let Some(&taken) =
        setup.rules.to_one_heap.iter().find(|&&taken| values[heap - taken] == value)
    {
        return Some(Witness { distance: taken, least_heap: taken + 1 });
    }
    let split = find_split(setup, values, heap, value, |_| 0, work)?;
    let distance = split.taken + split.part;
    Some(Witness { distance, least_heap: distance + split.part + 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::heap::Octal;

    fn setup(code: &str) -> Setup {
        Engine::octal(&Octal::parse(code).unwrap()).heaps.setup
    }

    #[test]
    fn a_witness_knows_the_least_heap_that_it_serves() {
        let values = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512];
        let found = |value| {
            let witness = find_witness(&setup("0.024"), &values, values.len(), value, &mut 0)?;
            Some([witness.distance, witness.least_heap])
        };
        // Taking 2 leaves a heap from 3 on. Taking 3 and splitting off 3 leaves more from 10 on.
        assert_eq!((found(256), found(4 ^ 16), found(3)), (Some([2, 3]), Some([6, 10]), None));
    }

    #[test]
    fn a_move_that_earlier_heaps_lack_is_not_learned() {
        let mut setup = setup("4.0");
        setup.tuning.work_before_learning = 0;
        // Heap 14 reaches 3 only by splitting off 6, which leaves the larger part from heap 13 on.
        let mut values = [0; 15];
        (values[6], values[8]) = (1, 2);
        let mask = Mask::plain(3);
        for (from, learned) in [(12, 0), (13, 1)] {
            let mut checker = Checker::new(&setup, mask, 64).unwrap();
            checker.probes = vec![Probes::default(); 64];
            checker.bitmaps.cover(&values, 8);
            let mut bits = [0; STRIP / 8];
            bits[0] = 1 << (14 - 8);
            assert_eq!(checker.scan(&setup, &values, from, 3, &mut Strip::read(&bits)), 15);
            assert_eq!(checker.probes[3].learned.len(), learned);
        }
    }
}
