//! POJ 1704, Georgia and Bob. It is also Luogu P10507, which takes Rust.
//!
//! **Rules.** Pieces stand on distinct cells 1, 2, 3, ... A move slides one piece left, without
//! passing or reaching another. Georgia starts, and whoever cannot move loses.
//!
//! **Method.** Sliding a piece moves empty cells from the gap on its left to the gap on its right,
//! and cells right of the last piece are out of play. That is staircase Nim on the gaps, with the
//! rightmost gap as the lowest step.
//!
//! **Cost.** O(N log N) time for the sort, and O(N) memory.

use sg_core::prelude::*;

const MAX_CELL: u64 = 1_000_000_000_000_000_000;

fn solve(io: &mut Io) -> io::Result<()> {
    let mut cells = Vec::new();
    for _ in 0..io.next::<u64>()? {
        let pieces = io.read("a number of pieces", 0..=1_000_000)?;
        io.read_list(pieces, "a position", 1..=MAX_CELL, &mut cells)?;
        cells.push(0); // Cell 0 bounds the first gap.
        cells.sort_unstable();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(io::Error::new(format!("two pieces stand on cell {}", pair[0])));
        }
        let gaps = cells.windows(2).rev().map(|pair| pair[1] - pair[0] - 1);
        io.answer(staircase::value(gaps).is_win(), "Georgia will win", "Bob will win");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
