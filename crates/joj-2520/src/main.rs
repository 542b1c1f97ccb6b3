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

use sg_core::classic::wythoff;
use sg_core::io::{self, Io};

const MAX_SIDE: u64 = 1_000_000_000_000_000_000;

#[inline(always)]
fn print_cell(io: &mut Io, x: u64, y: u64) {
    io.print("(").print(x).print(",").print(y).print(")");
}

fn solve(io: &mut Io) -> io::Result<()> {
    while io.has_more()? {
        let right = io.read_before(b'*', "a length", 1..=MAX_SIDE)? - 1;
        let top = io.read("a width", 1..=MAX_SIDE)? - 1;
        let on_top = wythoff::partner(top).filter(|&x| top > 0 && x <= right);
        let on_right = wythoff::partner(right).filter(|&y| right > 0 && y < top);
        match (on_top, on_right) {
            (Some(x), Some(y)) => {
                print_cell(io, x, top);
                print_cell(io.print(" "), right, y);
            }
            (Some(x), None) => print_cell(io, x, top),
            (None, Some(y)) => print_cell(io, right, y),
            (None, None) => {
                io.print("G will win");
            }
        }
        io.println("");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
