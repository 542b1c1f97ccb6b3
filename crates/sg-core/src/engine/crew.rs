//! Shares jobs among threads.

use std::sync::Mutex;
use std::thread;

/// Runs every job, on one thread for each of `workers`; the caller's thread is the first.
///
/// Each thread takes the next job when it is free and nothing spins, so one that the system
/// delays, or refuses to start, just leaves its share to the others.
pub(super) fn share<W: Send, J>(
    workers: &mut [W],
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut W, J) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.next();
    let run = |worker: &mut W| {
        while let Some(job) = next_job() {
            work(worker, job);
        }
    };
    match workers {
        [] => unreachable!("the caller is a worker"),
        [only] => run(only),
        [first, others @ ..] => thread::scope(|scope| {
            let run = &run;
            for worker in others {
                drop(thread::Builder::new().spawn_scoped(scope, move || run(worker)));
            }
            run(first);
        }),
    }
}

/// Runs two jobs, side by side if the system lends a second thread in time.
pub(super) fn join<A: Send, B: Send>(
    mut first: impl FnMut() -> A + Send,
    mut second: impl FnMut() -> B + Send,
) -> (A, B) {
    let (mut a, mut b) = (None, None);
    let mut jobs: [&mut (dyn FnMut() + Send); 2] =
        [&mut || a = Some(first()), &mut || b = Some(second())];
    share(&mut [(), ()], jobs.iter_mut(), |_, job| job());
    a.zip(b).expect("every job is run")
}
