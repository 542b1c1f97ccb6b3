//! `Table` against loops over an array.

use crate::race;
use sg_core::heap::Table;

/// The usual loop: one array of stamps serves every mex.
fn by_hand(last: usize, mark_options: impl Fn(usize, &[usize], &mut [usize])) -> u64 {
    let (mut values, mut seen) = (vec![0; last + 1], vec![usize::MAX; 1 << 12]);
    for heap in 0..=last {
        mark_options(heap, &values, &mut seen);
        values[heap] = (0..).find(|&value| seen[value] != heap).unwrap();
    }
    values.iter().sum::<usize>() as u64
}

pub fn run() {
    let last = 20_000;
    race(
        "Table, 0.007 to 20,000 / a loop",
        || {
            let table = Table::new(last, |n, moves| {
                (0..n.saturating_sub(1) / 2).for_each(|left| moves.split([left, n - 3 - left]));
            });
            table.values().iter().map(u64::from).sum()
        },
        || {
            by_hand(last, |n, g, seen| {
                (0..n.saturating_sub(1) / 2).for_each(|left| seen[g[left] ^ g[n - 3 - left]] = n);
            })
        },
    );
    let last = 200_000;
    let squares = |n: usize| (1..).map(|root| root * root).take_while(move |&square| square <= n);
    race(
        "Table, squares to 200,000 / a loop",
        || {
            let table = Table::new(last, |n, moves| squares(n).for_each(|take| moves.to(n - take)));
            table.values().iter().map(u64::from).sum()
        },
        || by_hand(last, |n, g, seen| squares(n).for_each(|take| seen[g[n - take]] = n)),
    );
}
