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

/// The Grundy value of a lone white cell, as a function of that cell.
fn cell_values(cells: u32) -> impl Fn(u32) -> Nimber {
    let root = (1..).take_while(|root| root * root <= cells).count() as u32;
    // Quotients up to the root stand for themselves, and the larger ones follow in rising order.
    let slot = move |m: u32| (if m <= root { m } else { 2 * root + 1 - cells / m }) as usize;
    let mut values = vec![0; 2 * root as usize + 1];
    // A value is at most the number of runs plus one, so this has room for any sum of values.
    let mut last_seen_at = vec![0; (values.len() + 2).next_power_of_two()];
    for multiples in (1..=root).chain((1..=root).rev().map(|cell| cells / cell)) {
        let (mut sum, mut first) = (0, 2);
        last_seen_at[0] = multiples;
        while first <= multiples {
            let quotient = multiples / first;
            let (last, value) = (multiples / quotient, values[slot(quotient)]);
            last_seen_at[sum ^ value] = multiples;
            sum ^= if (last - first) % 2 == 0 { value } else { 0 };
            first = last + 1;
        }
        values[slot(multiples)] = last_seen_at.iter().take_while(|&&at| at == multiples).count();
    }
    move |cell| Nimber(values[slot(cells / cell)] as u64)
}

fn solve(io: &mut Io) -> io::Result<()> {
    let cells = io.read("a number of cells", 1..=1_000_000_000)?;
    let value = cell_values(cells);
    for _ in 0..io.read("a number of queries", 0..=100)? {
        let mut sum = Nimber::ZERO;
        for _ in 0..io.read("a number of white cells", 0..=100)? {
            sum += value(io.read("a cell", 1..=cells)?);
        }
        io.answer(sum.is_win(), "Yes", "No");
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
