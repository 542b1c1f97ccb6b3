//! Times programs on one input.

use anyhow::Result;
use harness::{Kib, Limits, Program, Run};
use std::path::Path;
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 15;
/// No round starts after this long.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Measurement {
    /// The median of its runs, or the time of the one that failed.
    pub time: Duration,
    /// The peak of its runs.
    pub memory: Option<Kib>,
    pub last: Run,
}

/// Runs the programs in turn, so that a busy machine slows them alike, until one fails.
pub fn in_turn(programs: &[&Program], input: &Path, limits: Limits) -> Result<Vec<Measurement>> {
    let round =
        || -> Result<Vec<Run>> { programs.iter().map(|it| it.run_file(input, limits)).collect() };
    let failed = |run: &Run| run.ending.failure().is_some();
    let (start, mut runs) = (Instant::now(), round()?);
    let mut times: Vec<Vec<Duration>> = runs.iter().map(|run| vec![run.time]).collect();
    let mut peaks: Vec<Option<Kib>> = runs.iter().map(|run| run.memory).collect();
    while times[0].len() < MOST_ROUNDS && start.elapsed() < PATIENCE && !runs.iter().any(failed) {
        runs = round()?;
        for ((run, times), peak) in runs.iter().zip(&mut times).zip(&mut peaks) {
            times.push(run.time);
            *peak = run.memory.max(*peak);
        }
    }
    let summary = |((last, mut times), memory): ((Run, Vec<Duration>), _)| {
        times.sort();
        Measurement {
            time: if failed(&last) { last.time } else { times[times.len() / 2] },
            memory,
            last,
        }
    };
    Ok(runs.into_iter().zip(times).zip(peaks).map(summary).collect())
}
