//! Times programs on one input.

use anyhow::Result;
use sg_runner::grading::{Graded, Grading};
use sg_runner::{Kib, Limits, Program, Verdict};
use std::path::Path;
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 15;
/// No round starts after this long.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Measurement {
    times: Vec<Duration>,
    /// The peak of its runs.
    pub memory: Option<Kib>,
    /// Its last run. Only an interactor has graded the output so far.
    pub last: Graded,
}

impl Measurement {
    /// The median of its runs, or the time of the one that failed.
    pub fn time(&self) -> Duration {
        let mut times = self.times.clone();
        times.sort();
        if self.has_failed() {
            self.last.run.time
        } else {
            times[times.len() / 2]
        }
    }

    pub fn has_failed(&self) -> bool {
        self.last.ruling.verdict != Verdict::Ac
    }
}

/// Runs the programs in turn, so that a busy machine slows them alike, until one fails.
pub fn in_turn(
    programs: &[&Program],
    grading: &Grading,
    input: &Path,
    limits: Limits,
) -> Result<Vec<Measurement>> {
    let (start, mut all) = (Instant::now(), Vec::new());
    for program in programs {
        let last = grading.run_unchecked(program, input, limits)?;
        all.push(Measurement { times: vec![last.run.time], memory: last.run.memory, last });
    }
    for _ in 1..MOST_ROUNDS {
        if start.elapsed() > TIME_LIMIT || all.iter().any(Measurement::has_failed) {
            break;
        }
        for (program, one) in programs.iter().zip(&mut all) {
            one.last = grading.run_unchecked(program, input, limits)?;
            one.times.push(one.last.run.time);
            one.memory = one.memory.max(one.last.run.memory);
        }
    }
    Ok(all)
}
