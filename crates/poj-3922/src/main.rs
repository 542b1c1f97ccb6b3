//! POJ 3922, A simple stone game. It is also UVa 1567.
//!
//! **Rules.** The first move takes 1 to n − 1 of n stones, and each later move at most k times the
//! move before. Whoever takes the last stone wins. Find the least winning first move.
//!
//! **Method.** This is k-dynamic subtraction. Write n greedily as a sum of the heaps that lose at
//! the start. Each term is more than k times the next, so after taking the smallest the opponent
//! cannot take a whole term. If n is itself a term, that move is not allowed, and n loses.
//!
//! **Cost.** O(min(n / k, k log n)) time and memory for each case.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    for case in 1..=io.next::<u64>()? {
        let stones = io.read("a number of stones", 2..=10_000_000_000)?;
        let k = io.read("a factor", 1..=100_000)?;
        io.print("Case ").print(case).print(": ");
        match KDynamic::new(k).winning_take(stones, stones - 1) {
            Some(take) => io.println(take),
            None => io.println("lose"),
        };
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
