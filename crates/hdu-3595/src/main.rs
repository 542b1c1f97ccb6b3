//! HDU 3595, GG and MM. The time and memory limits are assumed.
//!
//! **Rules.** There are N games of two heaps each. A move takes a positive multiple of the smaller
//! heap from the larger, and a game ends when a heap is empty. A turn moves in every game that has
//! not ended. MM starts, and whoever cannot move loses.
//!
//! **Method.** Only the game that ends last matters, so the winner of each game makes it last and
//! the loser hurries. MM wins exactly if the longest game then has an odd number of moves.
//!
//! **Cost.** O(p² log p) time and O(p²) memory for heaps up to p, shared by all cases.

use sg_core::prelude::*;

const MAX_HEAP: usize = 1000;

fn sorted(a: usize, b: usize) -> [usize; 2] {
    [a.min(b), a.max(b)]
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut euclid = WinLose::new([MAX_HEAP + 1; 2], |[small, large], moves| {
        if small > 0 {
            moves.to_range((large % small..large).step_by(small).map(|rest| sorted(small, rest)));
        }
    });
    while io.has_more()? {
        let mut longest = 0;
        for _ in 0..io.read("a number of games", 0..=1000)? {
            let heaps = sorted(io.read("a heap", 0..=MAX_HEAP)?, io.read("a heap", 0..=MAX_HEAP)?);
            longest = longest.max(euclid.length_if_winner_delays(heaps)?);
        }
        io.answer(longest % 2 == 1, "MM", "GG");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
