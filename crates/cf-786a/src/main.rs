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

/// A position is the player to move and the token's cell, both counted from 0.
fn berzerk(cells: usize, steps: &[Vec<usize>; 2]) -> Retrograde<[usize; 2]> {
    let count_moves = |[player, cell]: [usize; 2]| if cell == 0 { 0 } else { steps[player].len() };
    Retrograde::new([2, cells], count_moves, |[player, cell], moves| {
        for &step in &steps[1 - player] {
            moves.from([1 - player, if step <= cell { cell - step } else { cell + cells - step }]);
        }
    })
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
    let game = berzerk(cells, &steps);
    for player in 0..2 {
        io.println_all((1..cells).map(|cell| match game.outcome([player, cell]) {
            Outcome::Win => "Win",
            Outcome::Lose => "Lose",
            Outcome::Draw => "Loop",
        }));
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
