//! k-dynamic subtraction: one heap; a move takes at most k times what the move before it took, and
//! the first move may not take everything. With k = 2 it is [Fibonacci Nim](super::fibonacci).
//!
//! The heaps that lose at the start form a sequence 1, 2, ..., in which each term H is followed by
//! H + h, where h is the least term with kh ≥ H (Schwenk, 1970). Write a heap greedily as a sum of
//! terms. The player to move wins exactly if the smallest may be taken, and taking it wins.
//!
//! Verified by `poj-3922`.
//!
//! ```
//! use sg_core::classic::k_dynamic::KDynamic;
//!
//! let mut game = KDynamic::new(3);
//! assert!(game.losing_heaps(25).eq([1, 2, 3, 4, 6, 8, 11, 15, 21]));
//! assert_eq!(game.winning_take(19, 18), Some(4)); // 19 = 15 + 4
//! assert_eq!(game.winning_take(21, 20), None);
//! ```

/// The game for one k. It is exact for all of `u64`, and keeps the terms that it has computed.
///
/// Reaching heap n takes O(min(n / k, k log n)) steps and 16 bytes for each. That is about 10^5
/// steps for n = 10^10 and the worst k, and 2 million for n = 10^18 and k = 10^5. With n = 10^18, a
/// k between 10^7 and 10^10 needs gigabytes.
#[derive(Clone, Debug)]
pub struct KDynamic {
    k: u64,
    /// The terms so far. A run ends where the next begins.
    runs: Vec<Run>,
    /// The first term after `runs`; `None` if it is past `u64`.
    next_term: Option<u64>,
    /// The step of the last run. It is itself a term, and lies in `runs[step_run]`.
    step: u64,
    step_run: usize,
}

/// The terms `first`, `first + step`, `first + 2 * step`, ...
#[derive(Clone, Copy, Debug)]
struct Run {
    first: u64,
    step: u64,
}

impl KDynamic {
    /// The game in which a move takes at most `k` times the move before.
    ///
    /// # Panics
    /// If `k` is 0.
    #[track_caller]
    pub fn new(k: u64) -> KDynamic {
        assert!(k > 0, "k must be positive");
        let runs = vec![Run { first: 1, step: 1 }];
        KDynamic { k, runs, next_term: k.checked_add(1), step: 1, step_run: 0 }
    }

    /// The least winning number to take from `heap` when at most `limit` may be taken; `None` if
    /// the position loses. At the start of a game `limit` is `heap - 1`.
    ///
    /// Once `heap` has been reached, it takes one binary search for each term of the sum.
    pub fn winning_take(&mut self, heap: u64, limit: u64) -> Option<u64> {
        self.reach(heap);
        let mut rest = heap;
        loop {
            let run = self.runs[..self.runs.partition_point(|run| run.first <= rest)].last()?;
            match (rest - run.first) % run.step {
                0 => return (rest <= limit).then_some(rest),
                past_term => rest = past_term,
            }
        }
    }

    /// The heaps in `1..=last` that lose at the start of a game, in order.
    pub fn losing_heaps(&mut self, last: u64) -> impl Iterator<Item = u64> + '_ {
        self.reach(last);
        let (runs, mut at) = (&self.runs, 0);
        let next = move |&term: &u64| {
            at += usize::from(matches!(runs.get(at + 1), Some(run) if run.first == term));
            term.checked_add(runs[at].step)
        };
        std::iter::successors(Some(1), next).take_while(move |&term| term <= last)
    }

    /// Adds runs until they hold every term up to `heap`.
    fn reach(&mut self, heap: u64) {
        while let Some(first) = self.next_term.filter(|&term| term <= heap) {
            if matches!(self.runs.get(self.step_run + 1), Some(run) if run.first == self.step) {
                self.step_run += 1;
            }
            self.step += self.runs[self.step_run].step;
            // This step follows every term up to k times itself.
            if let Some(room) = self.k.saturating_mul(self.step).checked_sub(first) {
                self.runs.push(Run { first, step: self.step });
                self.next_term = (first + (room - room % self.step)).checked_add(self.step);
            }
        }
    }
}
