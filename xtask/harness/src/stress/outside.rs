//! Looks for a failure among the inputs of an outside generator.

use super::shrink::TIME_LIMIT;
use super::trial::{output_of, Failed, SearchResult, Seen, Tester, Trial};
use crate::{progress, Program};
use anyhow::{Context, Result};
use std::time::Instant;

/// Calls `generator` with each seed from the plan's on. Its inputs cannot be shrunk, so after a
/// failure the remaining seeds are searched for a shorter one.
pub fn search(tester: &Tester, generator: &Program) -> Result<SearchResult> {
    let plan = &tester.plan;
    let bar = progress::bar(plan.runs.into(), "inputs");
    let (mut result, mut seen) = (SearchResult::default(), Seen::default());
    let (mut smallest, mut first_failed_at) = (None::<Failed>, None::<Instant>);
    for seed in bar.wrap_iter(0..plan.runs).map(|run| plan.seed.wrapping_add(run.into())) {
        if first_failed_at.is_some_and(|time| time.elapsed() > TIME_LIMIT) {
            break;
        }
        let input = output_of(&generator.clone().arg(seed.to_string()), "generator", "")
            .with_context(|| format!("seed {seed}"))?;
        let is_no_shorter = |it: &Failed| it.failure.input.len() <= input.len();
        if !seen.is_new(&input) || smallest.as_ref().is_some_and(is_no_shorter) {
            continue;
        }
        match tester.try_input(input, None, plan.limits)? {
            Trial::Passed(answer) if smallest.is_none() => result.count_pass(answer),
            Trial::Passed(_) => {}
            Trial::Failed(failed) => {
                bar.set_message("looking for a shorter failure");
                first_failed_at.get_or_insert_with(Instant::now);
                smallest = Some(*failed);
            }
        }
    }
    Ok(match smallest {
        Some(failed) => result.with_failure(failed),
        None => result,
    })
}
