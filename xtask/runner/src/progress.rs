//! The one style of progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar without colour on standard error, for `total` things called `unit`. It is drawn only on a
/// terminal, and clears itself when dropped.
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template =
        format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{per_sec:0}} {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear)
}
