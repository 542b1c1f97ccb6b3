//! Looks for a failure among the inputs of an outside generator.

use super::tester::{output_of, Failure, Findings, Seen, Tester, Trial, SHRINKING_TIME};
use crate::{progress, Program};
use anyhow::{Context, Result};
use std::time::Instant;

/// Calls `generator` with each seed from the tester's on. Its inputs cannot be shrunk, so after a
/// failure the remaining seeds are searched for a shorter one.
pub fn search_with_generator(tester: &Tester, generator: &Program) -> Result<Findings> {
    let bar = progress::bar(tester.runs.into(), "inputs");
    let (mut findings, mut seen) = (Findings::default(), Seen::default());
    let mut first_failed_at = None::<Instant>;
    for seed in bar.wrap_iter(0..tester.runs).map(|run| tester.seed.wrapping_add(run.into())) {
        if first_failed_at.is_some_and(|time| time.elapsed() > SHRINKING_TIME) {
            break;
        }
        let input = output_of(&generator.clone().arg(seed.to_string()), "generator", "")
            .with_context(|| format!("seed {seed}"))?;
        let is_no_shorter = |it: &Failure| it.input.len() <= input.len();
        if !seen.is_new(&input) || findings.failure.as_ref().is_some_and(is_no_shorter) {
            continue;
        }
        match tester.try_input(input, None)? {
            Trial::Passed(answer) if findings.failure.is_none() => findings.count_pass(answer),
            Trial::Passed(_) => {}
            Trial::Failed(failure) => {
                bar.set_message("looking for a shorter failure");
                first_failed_at.get_or_insert_with(Instant::now);
                findings.failure = Some(*failure);
            }
        }
    }
    Ok(findings)
}
