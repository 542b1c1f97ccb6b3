//! POJ 2311, Cutting Game. The time and memory limits are assumed.
//!
//! **Rules.** Play starts with one W × H sheet. A move cuts one sheet in two along a grid line, and
//! whoever cuts out a 1 × 1 piece wins.
//!
//! **Method.** Leaving a strip of width 1 lets the opponent win at once, so count only the cuts
//! that leave none, and whoever has no such cut loses. The two pieces are then independent games.
//!
//! **Cost.** O(W H (W + H)) time and O(W H) memory for the largest sheet, shared by all cases.

use sg_core::io::{self, Io};
use sg_core::search::Game;

/// Turning a sheet changes nothing, so the short side comes first.
fn sheet(a: u16, b: u16) -> [u16; 2] {
    [a.min(b), a.max(b)]
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut cutting = Game::new(|&[width, height]: &[u16; 2], moves| {
        for (cut, kept) in [(width, height), (height, width)] {
            for piece in 2..=cut / 2 {
                moves.split([sheet(piece, kept), sheet(cut - piece, kept)]);
            }
        }
    });
    while io.has_more()? {
        let start = sheet(io.read("a width", 2..=500)?, io.read("a height", 2..=500)?);
        io.answer(cutting.value(&start)?.is_win(), "WIN", "LOSE");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
