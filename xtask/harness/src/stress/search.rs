//! Looks for a failure among the inputs of a problem's own generator.

use super::inputs::Inputs;
use super::seeded_runner;
use super::shrink::Shrinker;
use super::trial::{SearchResult, Seen, Tester, Trial};
use anyhow::Result;
use indicatif::ProgressBar;
use proptest::strategy::ValueTree;

/// Stops at the first failure, and shrinks it.
pub(super) fn search(inputs: &Inputs, tester: &Tester, bar: &ProgressBar) -> Result<SearchResult> {
    let plan = &tester.plan;
    let mut runner = seeded_runner(plan.seed, plan.runs);
    let mut result = SearchResult::default();
    let mut seen = Seen::default();
    for _ in bar.wrap_iter(0..plan.runs) {
        let tree = inputs.draw(&mut runner)?;
        let cases = tree.current();
        if !seen.is_new(&cases.input()) {
            continue;
        }
        match tester.try_cases(&*cases, plan.limits)? {
            Trial::Passed(answer) => result.count_pass(answer),
            Trial::Failed(first) => {
                bar.set_message("shrinking");
                return Ok(result.with_failure(Shrinker::minimise(inputs, tester, tree, *first)?));
            }
        }
    }
    Ok(result)
}
