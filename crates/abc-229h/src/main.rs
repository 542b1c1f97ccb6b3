//! AtCoder ABC 229 H, Advance or Eat.
//!
//! **Rules.** Takahashi has the white pieces of an N × N board, and Snuke the black. A move takes
//! an own piece one row up, to an empty cell, or removes any piece of the other colour. Takahashi
//! starts, and whoever cannot move loses.
//!
//! **Method.** No move touches two columns, so the board is the sum of its columns. The players'
//! moves differ, but every column turns out to be a number, which the search checks as it goes.
//! Takahashi wins exactly if the sum is positive.
//!
//! **Cost.** O(N 3^N) time and O(3^N) memory.

use sg_core::prelude::*;

const MAX_SIDE: usize = 8;
const EMPTY: u8 = b'.';

/// From the top down. Empty cells below the board change nothing.
type Column = [u8; MAX_SIDE];

fn solve(io: &mut Io) -> io::Result<()> {
    let side = io.read("a number of rows", 1..=MAX_SIDE)?;
    let mut columns = vec![[EMPTY; MAX_SIDE]; side];
    for row in 0..side {
        let cells = io.read_word("a row of W, B and .", side..=side, |c| b"WB.".contains(&c))?;
        columns.iter_mut().zip(cells).for_each(|(column, &cell)| column[row] = cell);
    }
    let mut game = Partisan::new(|&column: &Column, moves| {
        for row in (0..side).filter(|&row| column[row] != EMPTY) {
            let owner = if column[row] == b'W' { Player::Left } else { Player::Right };
            let mut next = column;
            next[row] = EMPTY;
            moves.to(owner.opponent(), next);
            if row > 0 && column[row - 1] == EMPTY {
                next[row - 1] = column[row];
                moves.to(owner, next);
            }
        }
    });
    io.answer(game.sum_of(&columns)?.is_win(Player::Left), "Takahashi", "Snuke");
    Ok(())
}

fn main() {
    io::run(solve);
}
