//! Work on every core, with a progress bar.

use anyhow::Result;
use rayon::prelude::*;

/// `work` on each of `items`, which the bar calls `unit`. The results keep their order.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    unit: &str,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let bar = sg_runner::progress::bar(items.len() as u64, unit);
    items.par_iter().map(|item| work(item).inspect(|_| bar.inc(1))).collect()
}
