//! Long sequences of octal games and of Grundy's game.
//!
//! An [`Engine`] computes the same values as a [`Table`](crate::heap::Table), for millions of
//! heaps, and stops when they prove a period. There is nothing to tune.
//!
//! ```
//! use sg_core::engine::{Engine, Stop};
//! use sg_core::heap::Octal;
//!
//! let mut engine = Engine::octal(&Octal::parse("0.156")?);
//! assert_eq!(engine.extend(1000)?, Stop::Reached);
//! assert_eq!(engine.value(1001), None);
//!
//! assert_eq!(engine.extend(usize::MAX)?, Stop::Proved);
//! assert_eq!(engine.period().unwrap().to_string(), "proved period 349 from n = 3479");
//! assert_eq!(engine.value(349 * 10u64.pow(15)), engine.value(3490));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The method
//! By the definition heap n costs n / 2 splits. The *sparse space* method of Berlekamp, Conway and
//! Guy does better for most games. Pick a mask, and call a value *common* if it has an odd number
//! of bits under the mask, else *rare*. Only a rare part with a common part gives a common value,
//! so the rare heaps alone list every common value that a heap can reach. The least one missing
//! is the heap's *candidate*. It is the answer if each rare value below it has a *witness*, a move
//! that reaches it. Witnesses abound, so rare heaps stay few: Officers has 1584 in its first
//! million.
//!
//! | Phase | Module | How |
//! |---|---|---|
//! | Choose the mask | `census` | A Walsh-Hadamard transform of the histogram rates all masks at once. The heap's parity may be one more bit. |
//! | While rare heaps keep coming | `sieve` | Mark the splits with a rare or a small part, and scan for the values left over. Threads share the marking. Without a good mask, every split is marked. |
//! | Once they thin out | `speculate` | Guess thousands of heaps, check them together, and roll back at a wrong one. One thread checks while another guesses on. |
//! | Guess | `speculate::guess` | One rare heap marks 32 values for 32 heaps with four byte shuffles. |
//! | Check | `speculate::check` | One shifted bitmap witnesses a value for 1024 heaps. |
//! | Prove a period | `period::prover` | Guy and Smith's theorem, tried at growing intervals. |
//!
//! To read the source, start at `heaps`, which chooses the phase. The inner loops are in `kernel`,
//! with AVX2 where the processor has it. The example `engine_race` measures the whole against
//! `ogsolve`.
//!
//! # Glossary
//! Besides mask, common, rare, candidate and witness, the source uses these words.
//!
//! | Word | Meaning |
//! |---|---|
//! | code | An octal code, such as 0.137, and nothing else. |
//! | split | A move that leaves two heaps. |
//! | remainder | What is left to split once the move's amount is taken. |
//! | part, partner | The two heaps of a split. The part is the one that is chosen: small, or rare. |
//! | class | Rare or common. |
//! | width | A power of two above every value so far, and hence above every XOR of them. |
//! | mark | To record that a heap or a remainder has a move to some value. |
//! | scan | To try the splits of one heap in turn, looking for one value. |
//! | step | The unit of work: the time to mark one split. |
//! | advance | One call of a phase: a few milliseconds of work at most. |
//! | lane | One of the neighbouring heaps, or remainders, that a vector handles together. |
//! | batch | The heaps that the sieve prepares at once: up to 512. |
//! | depth | The sieve marks every part up to this, rare or not, to save scans. |
//! | chunk | The heaps that are guessed before they are checked: usually thousands. |
//! | rank | The place of a value among those of its class. It takes one bit less than the value. |
//! | page | 128 consecutive ranks, which one byte tells apart. |
//! | tier | 32 consecutive ranks, which one `u32` holds as a set. |
//! | block | The heaps that are guessed with one vector: up to 32. |
//! | strip | The 1024 heaps that are checked together, as a bit set. |
//! | probe | A move tried on a whole strip: which heaps have a partner of value v at distance d? |

mod census;
mod error;
mod heaps;
mod kernel;
mod mask;
mod memory;
#[cfg(any(sg_bundle, target_family = "wasm"))]
mod one_thread;
mod rules;
mod scan;
mod sieve;
mod speculate;
#[cfg(test)]
mod tests;
#[cfg(not(any(sg_bundle, target_family = "wasm")))]
mod threads;
mod tuning;

pub use crate::period::Stop;
pub use error::EngineError;

use crate::heap::{GrundysGame, Octal, TakeAndBreak, Values};
use crate::period::prover::{Prover, Sequence};
use crate::period::winning::winning_moves;
use crate::period::{Periodic, PeriodicMove, ProvedPeriod};
use crate::Nimber;
use heaps::Heaps;
use kernel::Kernel;
#[cfg(any(sg_bundle, target_family = "wasm"))]
use one_thread::Threads;
use rules::Rules;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
#[cfg(not(any(sg_bundle, target_family = "wasm")))]
use threads::Threads;
use tuning::Tuning;

/// A Grundy value as the engine stores it.
type Value = u16;

/// The values of one game, from heap 0 up to as far as it has been extended.
///
/// Values up to 65,535 fit; a larger one is an [`EngineError`]. No method panics.
pub struct Engine {
    game: TakeAndBreak,
    heaps: Heaps,
    prover: Prover,
}

/// What every phase reads and none changes.
pub(crate) struct Setup {
    rules: Rules,
    kernel: Kernel,
    tuning: Tuning,
}

impl Engine {
    /// An engine for an octal game, with nothing computed yet.
    pub fn octal(code: &Octal) -> Engine {
        Engine::new(code.take_and_break(), code.prover())
    }

    /// An engine for Grundy's game, with nothing computed yet. It never proves a period.
    pub fn grundys_game() -> Engine {
        Engine::new(GrundysGame.take_and_break(), Prover::new(None))
    }

    fn new(game: TakeAndBreak, prover: Prover) -> Engine {
        Engine { heaps: Heaps::new(Rules::new(&game)), game, prover }
    }

    /// Sets the most threads that may work at once, the caller's included. The default is the
    /// machine's available parallelism. The engine uses fewer while the machine is too busy for
    /// them to help. The values do not depend on it, and no thread outlives a call.
    ///
    /// In a bundle the engine starts no thread, whatever is set here.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.heaps.threads = Threads::new(threads.get());
    }

    /// Computes the heaps up to `last`, or fewer if they prove a period.
    ///
    /// A heap costs about one step for each rare heap, and at worst one for each split. Memory
    /// follows the heaps computed, so `last` may be `usize::MAX`. Extending heap by heap costs
    /// less than twice as much as one call.
    ///
    /// # Errors
    /// If memory runs out or a value exceeds 65,535. The heaps before that stay readable.
    #[inline]
    pub fn extend(&mut self, last: usize) -> Result<Stop, EngineError> {
        self.extend_with(last, &mut |_| ControlFlow::Continue(()))
    }

    /// Like [`extend`](Engine::extend), but calls `progress` with the number of heaps known after
    /// every few milliseconds of work, and often sooner. If that breaks, the engine stops at once,
    /// and a later call goes on from there.
    ///
    /// # Errors
    /// As for [`extend`](Engine::extend).
    #[inline]
    pub fn extend_with(
        &mut self,
        last: usize,
        progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Stop, EngineError> {
        let len = last.saturating_add(1).max(self.heaps.known().len());
        if self.prover.rules_out(len) && self.heaps.show_if_computed(last) {
            return Ok(Stop::Reached);
        }
        self.heaps.start_call();
        self.prover.grow_until_proved(&mut self.heaps, last, progress)
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> Values<'_> {
        self.heaps.known().into()
    }

    /// The least period and preperiod, once they are proved.
    pub fn period(&self) -> Option<ProvedPeriod> {
        self.prover.period()
    }

    /// The value of `heap` in constant time, if it is computed or a period is proved.
    pub fn value(&self, heap: u64) -> Option<Nimber> {
        match self.period() {
            Some(period) => self.values().get(period.reduce(heap)),
            None => self.values().get(heap.min(usize::MAX as u64) as usize),
        }
    }

    /// Every winning move in a sum of heaps, as [`Periodic::winning_moves`] lists them, if each
    /// heap has a [`value`](Engine::value). Without a period, it costs one step for each move.
    pub fn winning_moves(&self, heaps: &[u64]) -> Option<Vec<PeriodicMove>> {
        let known = heaps.iter().all(|&heap| self.value(heap).is_some());
        known.then(|| winning_moves(&self.game, self.values(), self.period(), heaps))
    }

    /// The whole game, once a period is proved. This copies preperiod + length values at 8 bytes
    /// each, which [`value`](Engine::value) does not need.
    pub fn periodic(&self) -> Option<Periodic> {
        self.period().map(|period| Periodic::new(self.game.clone(), period, self.values()))
    }

    /// About how many bytes the engine holds at its peak on the way to `last`, if no period turns
    /// up: 3.25 a heap and a few megabytes. Once values pass 255 it can be up to 3 more a heap, and
    /// from then on the estimate says so. It saturates at `u64::MAX`.
    pub fn bytes_needed(&self, last: usize) -> u64 {
        const TABLES: u64 = 16 << 20;
        // Two bytes for the value, an eighth more to grow into, and a byte on each page of ranks.
        // The pages span all heaps only if one of the last is rare.
        let pages = speculate::pages_for(self.heaps.census.width()) as u64;
        let heaps = (last as u64).saturating_mul(2 + pages).saturating_add(last as u64 / 4);
        let remainders = self.heaps.setup.rules.spread() as u64 * (u64::from(Value::MAX) / 8);
        heaps.saturating_add(TABLES + remainders)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Engine");
        fields.field("heaps", &self.values().len()).field("period", &self.period());
        fields.finish_non_exhaustive()
    }
}
