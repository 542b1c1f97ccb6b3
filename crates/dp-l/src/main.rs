//! AtCoder Educational DP Contest L, Deque. The time and memory limits are assumed.
//!
//! **Rules.** A move takes the first or the last number of a row, and scores it. Each player wants
//! the greatest lead. Print the first player's total less the second's.
//!
//! **Method.** What remains is always an interval of the row, and earlier scores do not change its
//! best play. So the lead of the player to move is the better of two: a number at an end, less the
//! opponent's lead on the rest.
//!
//! **Cost.** O(N²) time and memory.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    let mut row = Vec::new();
    let length = io.read("the length of the row", 1..=3000)?;
    io.read_list(length, "a number", 1..=1_000_000_000, &mut row)?;
    let mut deque = Minimax::in_order([length + 1; 2], |[count, start], moves| {
        if count > 0 && start + count <= length {
            moves.gain(row[start], [count - 1, start + 1]);
            moves.gain(row[start + count - 1], [count - 1, start]);
        }
    });
    io.println(deque.score([length, 0])?);
    Ok(())
}

fn main() {
    io::run(solve);
}
