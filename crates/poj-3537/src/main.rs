//! POJ 3537, Crosses and Crosses. The time and memory limits are assumed.
//!
//! **Rules.** A move puts a cross on an empty cell of a strip of n. Whoever makes three crosses in
//! a row wins.
//!
//! **Method.** A cross within two cells of another lets the opponent finish a row, so each cross
//! blocks two cells on either side, and whoever has no free cell loses. Give every run of free
//! cells one extra cell at each end: a move then takes three adjacent cells from a heap of n + 2,
//! which is the octal game 0.007. Strips of 1 and 2 cells go to the first player likewise.
//!
//! **Cost.** O(n²) time and O(n) memory for the largest n; the table is shared by all cases.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    let mut table = Table::new(0, |heap, moves| {
        if let Some(rest) = heap.checked_sub(3) {
            moves.to(rest);
            moves.split_anywhere(rest);
        }
    });
    while io.has_more()? {
        let cells = io.read("a number of cells", 1..=20_000)?;
        io.answer(table.value(cells + 2).is_win(), "1", "2");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
