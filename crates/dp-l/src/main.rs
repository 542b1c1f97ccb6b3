//! AtCoder Educational DP Contest L, Deque. The time and memory limits are assumed.
//!
//! **Rules.** A move takes the first or the last number of a row, and scores it. Each player wants
//! the greatest lead. Print the first player's total less the second's.
//!
//! **Method.** What remains is always an interval of the row, and earlier scores do not change its
//! best play. So the lead of the player to move is the better of two: a number at an end, less the
//! opponent's lead on the rest.
//!
//! **Cost.** O(N²) time and O(N) memory.

use sg_core::prelude::*;

fn first_lead(row: &[i64]) -> i64 {
    // The lead on the interval of the current length that begins at each index.
    let mut leads = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        for (start, interval) in row.windows(length).enumerate() {
            leads[start] =
                (interval[0] - leads[start + 1]).max(interval[length - 1] - leads[start]);
        }
    }
    leads[0]
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut row = Vec::new();
    let length = io.read("the length of the row", 1..=3000)?;
    io.read_list(length, "a number", 1..=1_000_000_000, &mut row)?;
    io.println(first_lead(&row));
    Ok(())
}

fn main() {
    io::run(solve);
}
