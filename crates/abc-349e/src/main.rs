//! AtCoder ABC 349 E, Weighted Tic-Tac-Toe. The time and memory limits are assumed.
//!
//! **Rules.** Players take turns claiming a cell of a 3 × 3 board of numbers, Takahashi first.
//! Three in a line win at once. If the board fills without that, the larger total of own cells
//! wins; the sum of all nine is odd, so there is no tie.
//!
//! **Method.** The cells that each player holds determine both totals, so they are the position.
//! Search every play, and compare the totals only on a full board that has no line.
//!
//! **Cost.** At most 9! plays, in constant memory.

use sg_core::prelude::*;

/// The rows, columns and diagonals as sets of cells, with one octal digit for each row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
const BOARD: u16 = 0o777;

/// Whether the player to move wins, who holds the cells `own` against `other`.
fn wins(weights: &[i64], own: u16, other: u16) -> bool {
    let cells = |set: u16| (0..9usize).filter(move |cell| set >> cell & 1 == 1);
    let total = |set| cells(set).map(|cell| weights[cell]).sum::<i64>();
    if LINES.iter().any(|line| line & !other == 0) {
        false
    } else if own | other == BOARD {
        total(own) > total(other)
    } else {
        cells(!(own | other)).any(|cell| !wins(weights, other, own | 1 << cell))
    }
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut weights = Vec::new();
    io.read_list(9, "a weight", -1_000_000_000..=1_000_000_000, &mut weights)?;
    if weights.iter().sum::<i64>() % 2 == 0 {
        return Err(io::Error::new("the sum of the weights must be odd"));
    }
    io.answer(wins(&weights, 0, 0), "Takahashi", "Aoki");
    Ok(())
}

fn main() {
    io::run(solve);
}
