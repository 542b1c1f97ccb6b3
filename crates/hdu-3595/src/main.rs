//! HDU 3595, GG and MM. The time and memory limits are assumed.
//!
//! **Rules.** There are N games of two heaps each. A move takes a positive multiple of the smaller
//! heap from the larger, and a game ends when a heap is empty. A turn moves in every game that has
//! not ended. MM starts, and whoever cannot move loses.
//!
//! **Method.** Only the game that ends last matters, so the winner of each game makes it last and
//! the loser hurries. MM wins exactly if the longest game then has an odd number of moves. Play
//! follows Euclid's algorithm, and a player with a quotient of two or more wins by spending either
//! one move or two on it.
//!
//! **Cost.** O(log p) time for a game with heaps up to p, and constant memory.

use sg_core::prelude::*;

const MAX_HEAP: usize = 1000;

/// The number of moves that one game lasts. It is odd exactly if the player to move wins that game.
fn length(heaps: [usize; 2]) -> u32 {
    let (small, large) = (heaps[0].min(heaps[1]), heaps[0].max(heaps[1]));
    if small == 0 {
        return 0;
    }
    let rest = length([small, large % small]);
    rest + 1 + if large >= 2 * small { rest % 2 } else { 0 }
}

fn solve(io: &mut Io) -> io::Result<()> {
    while io.has_more()? {
        let mut longest = 0;
        for _ in 0..io.read("a number of games", 0..=1000)? {
            let heaps = [io.read("a heap", 0..=MAX_HEAP)?, io.read("a heap", 0..=MAX_HEAP)?];
            longest = longest.max(length(heaps));
        }
        io.answer(longest % 2 == 1, "MM", "GG");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
