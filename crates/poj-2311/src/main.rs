//! POJ 2311, Cutting Game.
//!
//! **Rules.** Play starts with one W × H sheet. A move cuts one sheet in two along a grid line, and
//! whoever cuts out a 1 × 1 piece wins.
//!
//! **Method.** Leaving a strip of width 1 lets the opponent win at once, so count only the cuts
//! that leave none, and whoever has no such cut loses. The two pieces are then independent games.
//! Turning a sheet does not change its value.
//!
//! **Cost.** O(W H (W + H)) time and O(W H) memory for the largest sheet, shared by all cases.

use sg_core::prelude::*;

const MAX_SIDE: usize = 500;

fn solve(io: &mut Io) -> io::Result<()> {
    let mut cutting = Dense::new([MAX_SIDE + 1; 2], |sheet, moves| {
        for side in 0..2 {
            moves.split_anywhere(sheet, side, 2);
        }
    })
    .symmetric();
    while io.has_more()? {
        let sheet = [io.read("a width", 2..=MAX_SIDE)?, io.read("a height", 2..=MAX_SIDE)?];
        io.answer(cutting.value(sheet)?.is_win(), "WIN", "LOSE");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
