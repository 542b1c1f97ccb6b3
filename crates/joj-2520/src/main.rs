//! JOJ 2520, A special queen. The judge is gone and we found no statement: the behaviour is that of
//! the one published solution, and all limits are assumed.
//!
//! **Rules.** A queen on an l × w board moves left, down or diagonally towards (0,0), and whoever
//! cannot move loses. List the losing cells on the two far edges, or print `G will win` if there is
//! none or the board is one cell wide.
//!
//! **Method.** This is Wythoff's game on the two coordinates. Every row and every column has
//! exactly one losing cell, so each edge has one candidate, which counts if it is on the board.
//!
//! **Cost.** Constant for each board, in exact integers.

use sg_core::prelude::*;

const MAX_SIDE: u64 = 1_000_000_000_000_000_000;

#[inline(always)]
fn print_cell(io: &mut Io, (x, y): (u64, u64), end: &str) {
    io.print("(").print(x).print(",").print(y).print(end);
}

fn solve(io: &mut Io) -> io::Result<()> {
    while io.has_more()? {
        let right = io.read_before(b'*', "a length", 1..=MAX_SIDE)? - 1;
        let top = io.read("a width", 1..=MAX_SIDE)? - 1;
        let on_top = wythoff::partner(top).filter(|&x| top > 0 && x <= right);
        let on_right = wythoff::partner(right).filter(|&y| right > 0 && y < top);
        let (on_top, on_right) = (on_top.map(|x| (x, top)), on_right.map(|y| (right, y)));
        if let (Some(first), Some(_)) = (on_top, on_right) {
            print_cell(io, first, ") ");
        }
        match on_right.or(on_top) {
            Some(last) => print_cell(io, last, ")\n"),
            None => io.println("G will win"),
        }
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
