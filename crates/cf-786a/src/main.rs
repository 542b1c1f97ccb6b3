//! Codeforces 786 A, Berzerk.
//!
//! **Rules.** A token is on a ring of n cells. Each of two players has a set of steps, and moves
//! the token forward by one of them. Whoever moves it onto cell 1 wins, and play may never end. For
//! each player and each other cell, say how the game goes if that player starts there.
//!
//! **Method.** A position is a cell and the player to move, who has lost if the cell is 1. The
//! graph has cycles, so work back from those two positions. It has up to 98 million moves, too many
//! to store, but the moves into a position follow from subtracting each of the opponent's steps.
//!
//! **Cost.** O(n²) time and O(n) memory.

use sg_core::prelude::*;

/// The word for each player to move and each cell, counted from 0.
fn outcomes(cells: usize, steps: &[Vec<usize>; 2]) -> [Vec<&'static str>; 2] {
    struct Turn {
        player: usize,
        cell: usize,
    }
    let mut words = [vec!["Loop"; cells], vec!["Loop"; cells]];
    // The moves that are not yet known to lose, or 0 once the position is decided.
    let mut open = [0, 1].map(|player| vec![steps[player].len(); cells]);
    let mut decided = Vec::new();
    for player in 0..2 {
        (words[player][0], open[player][0]) = ("Lose", 0);
        decided.push(Turn { player, cell: 0 });
    }
    while let Some(Turn { player, cell }) = decided.pop() {
        let (mover, is_lost) = (1 - player, words[player][cell] == "Lose");
        for &step in &steps[mover] {
            let from = if step <= cell { cell - step } else { cell + cells - step };
            let left = &mut open[mover][from];
            if *left > 0 {
                *left = if is_lost { 0 } else { *left - 1 };
                if *left == 0 {
                    words[mover][from] = if is_lost { "Win" } else { "Lose" };
                    decided.push(Turn { player: mover, cell: from });
                }
            }
        }
    }
    words
}

fn solve(io: &mut Io) -> io::Result<()> {
    let cells = io.read("a number of cells", 2..=7000)?;
    let mut steps = [Vec::new(), Vec::new()];
    for own in &mut steps {
        let count = io.read("a number of steps", 1..=cells - 1)?;
        io.read_list(count, "a step", 1..=cells - 1, own)?;
        own.sort_unstable();
        if own.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(io::Error::new("a player has the same step twice"));
        }
    }
    for words in outcomes(cells, &steps) {
        io.println_all(&words[1..]);
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
