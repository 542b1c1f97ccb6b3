//! ZOJ 3529, A Game Between Alice and Bob.
//!
//! **Rules.** A move replaces one of N numbers by a smaller divisor of it. Alice starts, and
//! whoever cannot move loses. If she wins, name the first number that she can win by changing.
//!
//! **Method.** A move removes any positive number of prime factors from one number, so each number
//! is a Nim heap whose size is its count of prime factors, with multiplicity.
//!
//! **Cost.** O(N) time and memory for each case, and a sieve whose length follows the number of
//! inputs; see `factors`.

mod factors;

use factors::FactorCounter;
use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    let (mut counter, mut numbers) = (FactorCounter::default(), Vec::new());
    let mut case = 0u64;
    while io.has_more()? {
        let count = io.read("a count of numbers", 0..=10_000_000)?;
        io.read_list(count, "a number", 1..=1_000_000_000, &mut numbers)?;
        let heaps = counter.count_all(&numbers);
        case += 1;
        io.print("Test #").print(case);
        match nim::winning_moves(&heaps).next() {
            Some(first) => io.print(": Alice ").println(first.index + 1),
            None => io.println(": Bob"),
        };
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
