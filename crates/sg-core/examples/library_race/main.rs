//! Times the library beside the arrays and loops that a contestant would write instead.
//!
//! ```text
//! cargo run --release -p sg-core --example library_race             # every row
//! cargo run --release -p sg-core --example library_race -- Dense    # the rows with this text
//! ```

mod graphs;
mod heaps;
mod product;
mod scores;
mod search;

use std::time::Instant;

const ROUNDS: usize = 7;

/// Runs the two in turn, checks that they agree, and prints the median times and ratio.
fn race(title: &str, library: impl Fn() -> u64, rival: impl Fn() -> u64) {
    if std::env::args().nth(1).map_or(false, |wanted| !title.contains(&wanted)) {
        return;
    }
    let time = |work: &dyn Fn() -> u64| {
        let start = Instant::now();
        (work(), start.elapsed().as_secs_f64() * 1e3)
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let ((ours, our_time), (theirs, their_time)) = (time(&library), time(&rival));
        assert_eq!(ours, theirs, "{}", title);
        rounds.push([their_time / our_time, our_time, their_time]);
    }
    rounds.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let [ratio, ours, theirs] = rounds[ROUNDS / 2];
    println!("{:<68} {:>8.1} ms {:>8.1} ms {:>8.2}", title, ours, theirs, ratio);
}

/// Turns a counter into numbers that look random.
fn scramble(n: u64) -> u64 {
    (n ^ n >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(23)
}

fn main() {
    println!("{:<68} {:>11} {:>11} {:>8}", "", "library", "by hand", "speed-up");
    heaps::run();
    search::run();
    scores::run();
    graphs::run();
    product::run();
}
