//! Shows how far a long computation has got, and decides when it stops.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sg_common::interrupt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// A shorter run gets no bar.
const QUIET: Duration = Duration::from_millis(700);

pub struct Progress {
    total: u64,
    start: Instant,
    limit: Option<Duration>,
    /// Drawn on standard error if that is a terminal, and cleared when dropped.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: u64, limit: Option<Duration>) -> Progress {
        Progress { total, start: Instant::now(), limit, bar: None }
    }

    /// Breaks at the time limit or at Ctrl-C, once at least one value is `known`.
    pub fn update(&mut self, known: u64) -> ControlFlow<()> {
        let elapsed = self.start.elapsed();
        if known > 0 && (interrupt::requested() || self.limit.is_some_and(|it| elapsed > it)) {
            return ControlFlow::Break(());
        }
        if elapsed > QUIET {
            self.bar.get_or_insert_with(|| bar(known, self.total)).set_position(known);
        }
        ControlFlow::Continue(())
    }
}

fn bar(known: u64, total: u64) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} values, {per_sec:0}";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_position(known);
    bar.reset_eta();
    bar
}
