//! Google Code Jam 2019, round 1C, Bacterial Tactics.
//!
//! **Rules.** A move picks an empty cell and fills its row or its column both ways, up to the edge
//! or a filled cell. It may not reach a radioactive cell, `#`. Whoever cannot move loses. Count the
//! winning first moves, each cell and direction apart.
//!
//! **Method.** A filled line cuts its rectangle into two that never meet again, so positions are
//! sums of rectangles. All cells of a line give the same move, so each counts its length.
//!
//! **Cost.** O(R² C² (R + C)) time and O(R² C²) memory for each case.

use sg_core::prelude::*;

const MAX_SIDE: usize = 40;

/// Bit j of `in_row[i]` and bit i of `in_column[j]` say that row i has a `#` in column j.
fn winning_openings(in_row: &[u64], in_column: &[u64]) -> io::Result<usize> {
    let whole = [0, in_row.len(), 0, in_column.len()];
    let sizes = [in_row.len(), in_row.len(), in_column.len(), in_column.len()].map(|n| n + 1);
    let mut dish = Dense::new(sizes, |[top, bottom, left, right], moves| {
        if top == bottom || left == right {
            return;
        }
        let (rows, columns) = ((1 << bottom) - (1 << top), (1 << right) - (1 << left));
        for (row, radioactive) in (top..).zip(&in_row[top..bottom]) {
            if radioactive & columns == 0 {
                let parts = [[top, row, left, right], [row + 1, bottom, left, right]];
                moves.labelled(right - left, parts);
            }
        }
        for (column, radioactive) in (left..).zip(&in_column[left..right]) {
            if radioactive & rows == 0 {
                let parts = [[top, bottom, left, column], [top, bottom, column + 1, right]];
                moves.labelled(bottom - top, parts);
            }
        }
    });
    Ok(dish.winning_moves(&[whole])?.iter().map(|opening| opening.label).sum())
}

fn solve(io: &mut Io) -> io::Result<()> {
    for case in 1..=io.next::<u64>()? {
        let rows = io.read("a number of rows", 1..=MAX_SIDE)?;
        let columns = io.read("a number of columns", 1..=MAX_SIDE)?;
        let (mut in_row, mut in_column) = (vec![0; rows], vec![0; columns]);
        for (row, radioactive) in in_row.iter_mut().enumerate() {
            let cells =
                io.read_word("a row of . and #", columns..=columns, |c| b".#".contains(&c))?;
            for column in (0..columns).filter(|&column| cells[column] == b'#') {
                *radioactive |= 1 << column;
                in_column[column] |= 1 << row;
            }
        }
        io.print("Case #").print(case).print(": ").println(winning_openings(&in_row, &in_column)?);
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
