//! Shares jobs among threads, for as long as that is faster.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// The most saved time that may offset later losses.
const MOST_SAVED: Duration = Duration::from_millis(10);

/// After a loss, one thread works for this many times the loss, and for this long at most.
const BACK_OFF_FACTOR: u32 = 16;
const LONGEST_BACK_OFF: Duration = Duration::from_millis(500);

/// Starts threads for one list of jobs, and ends them with it. Nothing spins.
///
/// On a busy machine, threads can be slower than the caller alone would have been. If they lose
/// more time than they have lately saved, only the caller works for 16 times the difference.
pub(crate) struct Threads {
    most: usize,
    saved: Duration,
    back_off_until: Option<Instant>,
}

impl Threads {
    pub(crate) fn new(most: usize) -> Threads {
        Threads { most, saved: Duration::ZERO, back_off_until: None }
    }

    /// As many as the machine runs at once.
    pub(crate) fn of_machine() -> Threads {
        Threads::new(thread::available_parallelism().map_or(1, usize::from))
    }

    /// How many threads are worth using now, the caller's included.
    pub(crate) fn available(&self) -> usize {
        match self.back_off_until {
            Some(end) if Instant::now() < end => 1,
            _ => self.most,
        }
    }

    /// Runs every job, on one thread for each of `workers`; the caller's thread is the first.
    /// Each takes the next job when it is free, so one that starts late, or never, does no harm.
    pub(crate) fn share<W: Send, J>(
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
        self.record_time(alone, start.elapsed());
    }

    /// Runs two jobs side by side.
    pub(crate) fn join<A: Send, B: Send>(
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

    /// Records that some jobs took `spent`, and would have taken the caller about `alone`.
    fn record_time(&mut self, alone: Duration, spent: Duration) {
        let loss = spent.saturating_sub(self.saved + alone);
        self.saved = (self.saved + alone).saturating_sub(spent).min(MOST_SAVED);
        let back_off = (loss * BACK_OFF_FACTOR).min(LONGEST_BACK_OFF);
        self.back_off_until = (!loss.is_zero()).then(|| Instant::now() + back_off);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_beyond_the_saved_time_leaves_one_thread_for_a_while() {
        let mut threads = Threads::new(3);
        threads.record_time(Duration::from_secs(1), Duration::ZERO);
        threads.record_time(Duration::ZERO, MOST_SAVED);
        assert_eq!((threads.back_off_until, threads.available()), (None, 3));

        let (before, loss) = (Instant::now(), Duration::from_millis(5));
        threads.record_time(Duration::ZERO, loss);
        assert!(threads.back_off_until >= Some(before + loss * BACK_OFF_FACTOR));

        threads.back_off_until = Some(before + Duration::from_secs(3600));
        assert_eq!(threads.available(), 1);
        threads.back_off_until = Some(before);
        assert_eq!(threads.available(), 3);
    }
}
