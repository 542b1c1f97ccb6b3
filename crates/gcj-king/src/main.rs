//! Google Code Jam 2008, Americas semifinal, King.
//!
//! **Rules.** A move steps a chess king, `K`, to a neighbouring cell that is neither blocked, `#`,
//! nor visited. Its start counts as visited. A starts, and whoever cannot move loses.
//!
//! **Method.** This is vertex geography on the open cells, so A wins exactly if every maximum
//! matching covers the start. Diagonal steps make triangles, so the graph is not bipartite.
//!
//! **Cost.** O(V² log V) time at worst and O(V) memory, for V cells.

use sg_core::prelude::*;

const MAX_SIDE: usize = 15;
/// With their reverses, these are the king's eight steps.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

fn solve(io: &mut Io) -> io::Result<()> {
    for case in 1..=io.next::<u64>()? {
        let rows = io.read("a number of rows", 1..=MAX_SIDE)?;
        let columns = io.read("a number of columns", 1..=MAX_SIDE)?;
        let mut cells = Vec::new();
        for _ in 0..rows {
            let is_cell = |cell| b".#K".contains(&cell);
            cells.extend_from_slice(io.read_word(
                "a row of ., # and K",
                columns..=columns,
                is_cell,
            )?);
        }
        let kings: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == b'K').collect();
        if kings.len() != 1 {
            return Err(io::Error::new(format!(
                "expected one K on the board, found {}",
                kings.len()
            )));
        }
        let is_open = |row, column| cells[row * columns + column] != b'#';
        let game =
            Geography::new(cells.len(), &geography::grid_edges(rows, columns, &STEPS, is_open));
        io.print("Case #").print(case).print(": ").answer(game.is_win(kings[0]), "A", "B");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
