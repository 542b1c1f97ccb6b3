//! AtCoder ABC 349 E, Weighted Tic-Tac-Toe. The time and memory limits are assumed.
//!
//! **Rules.** Players take turns claiming a cell of a 3 × 3 board of numbers, Takahashi first.
//! Three in a line win at once. If the board fills without that, the larger total of own cells
//! wins; the sum of all nine is odd, so there is no tie.
//!
//! **Method.** The cells that each player holds determine both totals, so they are the position.
//! Search every play, and compare the totals only on a full board that has no line.
//!
//! **Cost.** There are 5,478 positions.

use sg_core::prelude::*;

/// The rows, columns and diagonals as sets of cells, with one octal digit for each row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
const BOARD: u16 = 0o777;

fn cells(set: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |cell| set >> cell & 1 == 1)
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut weights = Vec::new();
    io.read_list(9, "a weight", -1_000_000_000..=1_000_000_000, &mut weights)?;
    if weights.iter().sum::<i64>() % 2 == 0 {
        return Err(io::Error::new("the sum of the weights must be odd"));
    }
    let total = |set| cells(set).map(|cell| weights[cell]).sum::<i64>();
    // The player to move holds the cells `own`.
    let mut game = Minimax::hashed(|[own, other]: [u16; 2], moves| {
        if LINES.iter().any(|line| line & !other == 0) {
            moves.end(-1);
        } else if own | other == BOARD {
            moves.end((total(own) - total(other)).signum());
        } else {
            moves.to_range(cells(!(own | other)).map(|cell| [other, own | 1 << cell]));
        }
    });
    io.answer(game.score([0, 0])? > 0, "Takahashi", "Aoki");
    Ok(())
}

fn main() {
    io::run(solve);
}
