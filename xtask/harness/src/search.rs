//! Looks for a failure among the inputs of a problem's own generator.

use crate::inputs::Inputs;
use crate::shrink::Shrinker;
use crate::stress::seeded_runner;
use anyhow::Result;
use indicatif::ProgressBar;
use proptest::strategy::ValueTree;
use sg_runner::stress::{Findings, Seen, Tester, Trial};

/// Stops at the first failure, and shrinks it.
pub fn search(inputs: &Inputs, tester: &Tester, bar: &ProgressBar) -> Result<Findings> {
    let mut runner = seeded_runner(tester.seed, tester.runs);
    let (mut findings, mut seen) = (Findings::default(), Seen::default());
    for _ in bar.wrap_iter(0..tester.runs) {
        let tree = inputs.draw(&mut runner)?;
        let cases = tree.current();
        if !seen.is_new(&cases.input()) {
            continue;
        }
        match cases.try_with(tester)? {
            Trial::Passed(answer) => findings.count_pass(answer),
            Trial::Failed(first) => {
                bar.set_message("shrinking");
                findings.failure = Some(Shrinker::minimise(inputs, tester, tree, *first)?);
                break;
            }
        }
    }
    Ok(findings)
}
