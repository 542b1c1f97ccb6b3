//! Takes the place of `threads` in a bundle, since judges bill or bar threads, and in WebAssembly.

/// Runs every job on the caller's thread.
pub(crate) struct Threads;

impl Threads {
    pub(crate) fn new(_most: usize) -> Threads {
        Threads
    }

    pub(crate) fn of_machine() -> Threads {
        Threads
    }

    pub(crate) fn available(&self) -> usize {
        1
    }

    pub(crate) fn share<W, J>(
        &mut self,
        workers: &mut [W],
        jobs: impl Iterator<Item = J>,
        work: impl Fn(&mut W, J),
    ) {
        jobs.for_each(|job| work(&mut workers[0], job));
    }

    pub(crate) fn join<A, B>(
        &mut self,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B,
    ) -> (A, B) {
        (first(), second())
    }
}
