//! `Minimax` and `Retrograde` against the loops that a contestant would write.

use crate::{race, scramble};
use sg_core::graph::Outcome;
use sg_core::search::{Minimax, Retrograde};

pub fn run() {
    deque();
    ring();
}

/// Take a number from either end of a row.
fn deque() {
    const LENGTH: usize = 3000;
    let row: Vec<i64> = (0..LENGTH as u64).map(|n| (scramble(n) % 1_000_000_000) as i64).collect();
    let searched = || {
        let mut game = Minimax::new([LENGTH + 1; 2], |[start, end], moves| {
            if start < end {
                moves.gain(row[start], [start + 1, end]);
                moves.gain(row[end - 1], [start, end - 1]);
            }
        });
        game.score([0, LENGTH]).unwrap() as u64
    };
    let in_order = || {
        let mut game = Minimax::in_order([LENGTH + 1; 2], |[count, start], moves| {
            if count > 0 && start + count <= LENGTH {
                moves.gain(row[start], [count - 1, start + 1]);
                moves.gain(row[start + count - 1], [count - 1, start]);
            }
        });
        game.score([LENGTH, 0]).unwrap() as u64
    };
    let by_hand = || {
        let mut best = vec![0; (LENGTH + 1) * (LENGTH + 1)];
        let at = |start: usize, end: usize| start * (LENGTH + 1) + end;
        for start in (0..LENGTH).rev() {
            for end in start + 1..LENGTH + 1 {
                let first = row[start] - best[at(start + 1, end)];
                best[at(start, end)] = first.max(row[end - 1] - best[at(start, end - 1)]);
            }
        }
        best[at(0, LENGTH)] as u64
    };
    race("Minimax::new, either end of a row of 3,000 / a loop", searched, by_hand);
    race("Minimax::in_order, the same / a loop", in_order, by_hand);
}

/// Each player moves a token round a ring by steps of their own, and wins by reaching cell 0.
fn ring() {
    const CELLS: usize = 7000;
    let some = (1..CELLS).filter(|&step| scramble(step as u64) % 2 == 0).collect();
    let steps: [Vec<usize>; 2] = [(1..CELLS).collect(), some];
    let back = |cell, step| if step <= cell { cell - step } else { cell + CELLS - step };
    let positions = || (0..2).flat_map(|player| (0..CELLS).map(move |cell| [player, cell]));
    let count = |[player, cell]: [usize; 2]| if cell == 0 { 0 } else { steps[player].len() };
    race(
        "Retrograde, a ring of 7,000 cells / a queue",
        || {
            let game = Retrograde::new([2, CELLS], count, |[player, cell], moves| {
                for &step in &steps[1 - player] {
                    moves.from([1 - player, back(cell, step)]);
                }
            });
            positions().filter(|&at| game.outcome(at) == Outcome::Win).count() as u64
        },
        || {
            let mut untried: Vec<usize> = positions().map(count).collect();
            let (mut wins, mut queue) = (vec![false; 2 * CELLS], vec![0, CELLS]);
            while let Some(next) = queue.pop() {
                let (mover, is_lost) = (1 - next / CELLS, !wins[next]);
                for &step in &steps[mover] {
                    let from = mover * CELLS + back(next % CELLS, step);
                    if untried[from] > 0 {
                        untried[from] = if is_lost { 0 } else { untried[from] - 1 };
                        if untried[from] == 0 {
                            wins[from] = is_lost;
                            queue.push(from);
                        }
                    }
                }
            }
            wins.iter().filter(|&&wins| wins).count() as u64
        },
    );
}
