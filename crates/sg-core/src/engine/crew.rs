//! Shares jobs among threads, for as long as that pays.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// The most saved time that later delays may use up.
const MOST_CREDIT: Duration = Duration::from_millis(10);

/// For how many times a loss the caller works alone, and for how long at most.
const REST_PER_LOSS: u32 = 16;
const LONGEST_REST: Duration = Duration::from_millis(500);

/// Threads that start for one batch of jobs and end with it. Nothing spins.
///
/// On a busy machine the caller can wait longer for the others than they save it. So the crew
/// keeps an account, and after a loss it leaves the caller alone for long enough to dwarf the loss.
pub(super) struct Crew {
    threads: usize,
    credit: Duration,
    resting_until: Option<Instant>,
}

impl Crew {
    pub(super) fn new(threads: usize) -> Crew {
        // WebAssembly may have no clock to keep the account by.
        let threads = if cfg!(target_family = "wasm") { 1 } else { threads };
        Crew { threads, credit: Duration::ZERO, resting_until: None }
    }

    /// How many threads are worth using now, the caller's included.
    pub(super) fn available(&self) -> usize {
        match self.resting_until {
            Some(end) if Instant::now() < end => 1,
            _ => self.threads,
        }
    }

    /// Runs every job, on one thread for each of `workers`; the caller's thread is the first.
    /// Each takes the next job when it is free, so one that starts late, or never, does no harm.
    pub(super) fn share<W: Send, J>(
        &mut self,
        workers: &mut [W],
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(&mut W, J) + Sync,
    ) {
        let (first, others) = workers.split_first_mut().expect("the caller is a worker");
        if others.is_empty() {
            return jobs.for_each(|job| work(first, job));
        }
        let count = jobs.len();
        let jobs = Mutex::new(jobs);
        let run = &|worker: &mut W| {
            std::iter::from_fn(|| jobs.lock().ok()?.next()).map(|job| work(worker, job)).count()
        };
        let start = Instant::now();
        let alone = thread::scope(|scope| {
            for worker in others {
                drop(thread::Builder::new().spawn_scoped(scope, move || run(worker)));
            }
            let start = Instant::now();
            let done = run(first);
            start.elapsed().mul_f64(count as f64 / done.max(1) as f64)
        });
        self.settle(alone, start.elapsed());
    }

    /// Runs two jobs side by side.
    pub(super) fn join<A: Send, B: Send>(
        &mut self,
        mut first: impl FnMut() -> A + Send,
        mut second: impl FnMut() -> B + Send,
    ) -> (A, B) {
        let (mut a, mut b) = (None, None);
        let mut jobs: [&mut (dyn FnMut() + Send); 2] =
            [&mut || a = Some(first()), &mut || b = Some(second())];
        self.share(&mut [(), ()], jobs.iter_mut(), |_, job| job());
        a.zip(b).expect("every job is run")
    }

    /// Books a batch that took `spent`, and would have taken the caller about `alone`.
    fn settle(&mut self, alone: Duration, spent: Duration) {
        let loss = spent.saturating_sub(self.credit + alone);
        self.credit = (self.credit + alone).saturating_sub(spent).min(MOST_CREDIT);
        let rest = (loss * REST_PER_LOSS).min(LONGEST_REST);
        self.resting_until = (!loss.is_zero()).then(|| Instant::now() + rest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_beyond_the_credit_earns_a_rest_that_ends() {
        let mut crew = Crew::new(3);
        crew.settle(Duration::from_secs(1), Duration::ZERO);
        crew.settle(Duration::ZERO, MOST_CREDIT);
        assert_eq!((crew.resting_until, crew.available()), (None, 3));

        let (before, loss) = (Instant::now(), Duration::from_millis(5));
        crew.settle(Duration::ZERO, loss);
        assert!(crew.resting_until >= Some(before + loss * REST_PER_LOSS));

        crew.resting_until = Some(before + Duration::from_secs(3600));
        assert_eq!(crew.available(), 1);
        crew.resting_until = Some(before);
        assert_eq!(crew.available(), 3);
    }
}
