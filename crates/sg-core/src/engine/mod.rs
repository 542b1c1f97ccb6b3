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
//! | Step | File | How |
//! |---|---|---|
//! | Choose the mask | `mask` | A Walsh-Hadamard transform of the histogram rates all masks at once. The heap's parity may be one more bit. |
//! | While rare heaps keep coming | `sieve` | Mark the splits with a rare or a small part, and scan for the values left over. Threads share the marking. Without a good mask, every split is marked. |
//! | Once they thin out | `speculation` | Guess thousands of heaps, check them together, and roll back at a miss. One thread checks while another guesses on. |
//! | Guess | `candidates` | One rare heap marks 32 values for 32 heaps with four byte shuffles. |
//! | Check | `witnesses` | One shifted bitmap witnesses a value for 1024 heaps. |
//! | Prove a period | `watch` | Guy and Smith's theorem, tried at growing intervals. |
//!
//! The inner loops are in `kernel`, with AVX2 where the processor has it. The example
//! `engine_race` measures the whole against `ogsolve`.

mod bitmaps;
mod candidates;
mod codes;
mod crew;
mod error;
mod game;
mod kernel;
mod marks;
mod mask;
mod probes;
mod remainders;
mod scan;
mod sieve;
mod speculation;
#[cfg(test)]
mod tests;
mod tuning;
mod watch;
mod witnesses;

pub use error::EngineError;

use crate::heap::{Octal, Values};
use crate::period::{Periodic, ProvedPeriod};
use crate::Nimber;
use codes::Codes;
use crew::Crew;
use game::Game;
use kernel::Kernel;
use mask::Census;
use sieve::Sieve;
use speculation::Speculation;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use tuning::Tuning;
use watch::Watch;

/// A Grundy value as the engine stores it.
type Value = u16;

/// The values of one game, from heap 0 up to as far as it has been extended.
///
/// Values up to 65,535 fit; a larger one is an [`EngineError`]. No method panics.
pub struct Engine {
    setup: Setup,
    crew: Crew,
    values: Vec<Value>,
    census: Census,
    sieve: Sieve,
    speculation: Option<Speculation>,
    /// Absent for Grundy's game, which no theorem covers.
    watch: Option<Watch>,
}

/// What every part of the engine reads and none changes.
struct Setup {
    game: Game,
    kernel: Kernel,
    tuning: Tuning,
}

/// Why an [`Engine`] stopped extending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every heap asked for is known, and no period is proved.
    Reached,
    /// A period is proved, so every heap is known. [`Engine::values`] may end early.
    Proved,
    /// The caller's `progress` asked to stop.
    Interrupted,
}

impl Engine {
    /// An engine for an octal game, with nothing computed yet.
    pub fn octal(code: &Octal) -> Engine {
        Engine::new(Game::octal(code), Some(Watch::new(code)))
    }

    /// An engine for Grundy's game, with nothing computed yet. It never proves a period.
    pub fn grundys_game() -> Engine {
        Engine::new(Game::grundys(), None)
    }

    fn new(game: Game, watch: Option<Watch>) -> Engine {
        let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let kernel = Kernel::best();
        Engine {
            setup: Setup { game, kernel, tuning: Tuning::suited_to(kernel) },
            crew: Crew::new(threads),
            values: Vec::new(),
            census: Census::default(),
            sieve: Sieve::default(),
            speculation: None,
            watch,
        }
    }

    /// Sets the most threads that may work at once, the caller's included. The default is the
    /// machine's available parallelism. The engine uses fewer while the machine is too busy for
    /// them to pay. The values do not depend on it, and no thread outlives a call.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.crew = Crew::new(threads.get());
    }

    /// Computes the heaps up to `last`, or fewer if they prove a period.
    ///
    /// A heap costs about one step for each rare heap, and at worst one for each split. Memory
    /// follows the heaps computed, so `last` may be `usize::MAX`.
    ///
    /// # Errors
    /// If memory runs out or a value exceeds 65,535. The heaps before that stay readable.
    pub fn extend(&mut self, last: usize) -> Result<Stop, EngineError> {
        self.extend_with(last, &mut |_| ControlFlow::Continue(()))
    }

    /// Like [`extend`](Engine::extend), but calls `progress` with the number of heaps known after
    /// every few milliseconds of work, and often sooner. If that breaks, the engine stops at once,
    /// and a later call goes on from there.
    ///
    /// # Errors
    /// As for [`extend`](Engine::extend).
    pub fn extend_with(
        &mut self,
        last: usize,
        progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Stop, EngineError> {
        let end = last.saturating_add(1);
        loop {
            let known = self.values.len();
            if let Some(watch) = &mut self.watch {
                if watch.look(&self.values, known >= end, &mut || progress(known)).is_break() {
                    return Ok(Stop::Interrupted);
                }
            }
            if self.period().is_some() {
                return Ok(Stop::Proved);
            }
            if known >= end {
                return Ok(Stop::Reached);
            }
            self.advance(self.watch.as_ref().map_or(end, |watch| watch.next_look().min(end)))?;
            if progress(self.values.len()).is_break() {
                return Ok(Stop::Interrupted);
            }
        }
    }

    /// Does a few milliseconds of work at most, on heaps below `end`.
    fn advance(&mut self, end: usize) -> Result<(), EngineError> {
        let Engine { setup, crew, values, census, sieve, speculation, .. } = self;
        census.update(setup, values)?;
        match Speculation::resume(speculation, setup, census, values)? {
            None => sieve.advance(setup, crew, census, values, end),
            Some(speculation) => {
                let outcome = speculation.advance(setup, crew, census, values, end);
                census.skip_to(values.len());
                outcome
            }
        }
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> Values<'_> {
        self.values.as_slice().into()
    }

    /// The least period and preperiod, once they are proved.
    pub fn period(&self) -> Option<ProvedPeriod> {
        self.watch.as_ref()?.period()
    }

    /// The value of `heap` in constant time, if it is computed or a period is proved.
    pub fn value(&self, heap: u64) -> Option<Nimber> {
        match self.period() {
            Some(period) => self.values().get(period.reduce(heap)),
            None => self.values().get(heap.min(usize::MAX as u64) as usize),
        }
    }

    /// The whole game, once a period is proved. This copies preperiod + length values at 8 bytes
    /// each, which [`value`](Engine::value) does not need.
    pub fn periodic(&self) -> Option<Periodic> {
        self.period().map(|period| Periodic::new(period, self.values()))
    }

    /// About how many bytes the engine holds at its peak on the way to `last`, if no period turns
    /// up: 3.25 a heap and a few megabytes. Once values pass 255 it can be up to 3 more a heap, and
    /// from then on the estimate says so. It saturates at `u64::MAX`.
    pub fn bytes_needed(&self, last: usize) -> u64 {
        const TABLES: u64 = 16 << 20;
        // Two bytes for the value, an eighth more of room to grow, and a byte on each page of codes.
        // The pages span all heaps only if one of the last is rare.
        let pages = Codes::pages_for(self.census.width().min(speculation::MOST_WIDTH)) as u64;
        let heaps = (last as u64).saturating_mul(2 + pages).saturating_add(last as u64 / 4);
        let remainders = self.setup.game.spread() as u64 * (u64::from(Value::MAX) / 8);
        heaps.saturating_add(TABLES + remainders)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Engine");
        fields.field("heaps", &self.values.len()).field("period", &self.period());
        fields.finish_non_exhaustive()
    }
}
