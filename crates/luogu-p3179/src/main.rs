//! Luogu P3179, Array game (HAOI 2015). The time and memory limits are assumed.
//!
//! **Rules.** Cells 1 to n are white or black. A move picks a white cell x and some k with kx ≤ n,
//! and flips x, 2x, ..., kx. Whoever cannot move loses. For each set of white cells, say whether
//! the first player wins.
//!
//! **Method.** As in any coin-turning game, a position is the sum of its white cells, so a cell
//! that is listed twice cancels out. The value of x depends only on its number of multiples, m =
//! ⌊n / x⌋, which takes about 2√n values. Its moves lead to the sums of the first few of ⌊m / 2⌋,
//! ⌊m / 3⌋, ..., and a run of equal terms gives at most one new sum.
//!
//! **Cost.** O(n^¾) time and O(√n) memory, shared by all queries.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    let cells: u32 = io.read("a number of cells", 1..=1_000_000_000)?;
    // The table's heaps are the possible numbers of multiples, in rising order.
    let root = (1..).take_while(|root| root * root <= cells).count() as u32;
    let counts: Vec<u32> = (0..=root).chain((1..=root).rev().map(|cell| cells / cell)).collect();
    let heap =
        |count: u32| (if count <= root { count } else { 2 * root + 1 - cells / count }) as usize;
    let mut table = Table::new(0, |at, moves| {
        let (multiples, mut sum, mut first) = (counts[at], Nimber::ZERO, 2);
        moves.to_value(sum);
        while first <= multiples {
            let quotient = multiples / first;
            let (last, value) = (multiples / quotient, moves.value(heap(quotient)));
            moves.to_value(sum + value);
            sum += if (last - first) % 2 == 0 { value } else { Nimber::ZERO };
            first = last + 1;
        }
    });
    for _ in 0..io.read("a number of queries", 0..=100)? {
        let mut sum = Nimber::ZERO;
        for _ in 0..io.read("a number of white cells", 0..=100)? {
            sum += table.value(heap(cells / io.read("a cell", 1..=cells)?));
        }
        io.answer(sum.is_win(), "Yes", "No");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
