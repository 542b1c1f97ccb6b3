//! Google Code Jam 2019, round 1C, Bacterial Tactics. The time and memory limits are assumed.
//!
//! **Rules.** A move picks an empty cell and fills its row or its column both ways, up to the edge
//! or a filled cell. It may not reach a radioactive cell, `#`. Whoever cannot move loses. Count the
//! winning first moves, each cell and direction apart.
//!
//! **Method.** A filled line cuts its rectangle into two that never meet again, so positions are
//! sums of rectangles. All cells of a line give the same move, so each counts its length.
//!
//! **Cost.** O(R² C² (R + C)) time and O(R² C²) memory for each case.

use sg_core::io::{self, Io};
use sg_core::search::Game;

const MAX_SIDE: usize = 40;

/// The rows or the columns `start..end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Span {
    start: u8,
    end: u8,
}

/// Bit j of `hazards[0][i]` and bit i of `hazards[1][j]` say that row i has a `#` in column j.
fn winning_openings(hazards: &[Vec<u64>; 2]) -> io::Result<u32> {
    let mut dish = Game::new(|&area: &[Span; 2], moves| {
        for axis in 0..2 {
            let (lines, across) = (area[axis], area[1 - axis]);
            let cells = (1 << across.end) - (1 << across.start);
            for line in lines.start..lines.end {
                if hazards[axis][line as usize] & cells == 0 {
                    let (mut before, mut after) = (area, area);
                    (before[axis].end, after[axis].start) = (line, line + 1);
                    let sides = [before, after];
                    let left = sides.iter().filter(|side| side[axis].start < side[axis].end);
                    moves.labelled(u64::count_ones(cells), left.copied());
                }
            }
        }
    });
    let whole = [0, 1].map(|axis| Span { start: 0, end: hazards[axis].len() as u8 });
    Ok(dish.winning_moves(&[whole])?.iter().map(|opening| opening.label).sum())
}

fn solve(io: &mut Io) -> io::Result<()> {
    for case in 1..=io.read("a number of cases", 0..=u64::MAX)? {
        let rows = io.read("a number of rows", 1..=MAX_SIDE)?;
        let columns = io.read("a number of columns", 1..=MAX_SIDE)?;
        let mut hazards = [vec![0; rows], vec![0; columns]];
        for row in 0..rows {
            let cells =
                io.read_word("a row of . and #", columns..=columns, |c| b".#".contains(&c))?;
            for column in (0..columns).filter(|&column| cells[column] == b'#') {
                hazards[0][row] |= 1 << column;
                hazards[1][column] |= 1 << row;
            }
        }
        io.print("Case #").print(case).print(": ").println(winning_openings(&hazards)?);
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
