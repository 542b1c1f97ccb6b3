//! Google Code Jam 2010, round 1A, Number Game.
//!
//! **Rules.** A move lowers one of two positive numbers by a positive multiple of the other, and
//! must leave it positive. Whoever cannot move loses. Count the winning pairs in a rectangle.
//!
//! **Method.** This is Euclid's game, ending at equal numbers. A pair wins exactly if one number is
//! more than φ times the other, so the count is a sum of terms ⌊aφ⌋, which reduces to a like sum
//! that is φ times shorter.
//!
//! **Cost.** O(log² B) time for each case, where B is the largest number.

use sg_core::prelude::*;
use std::ops::RangeInclusive;

const MAX_NUMBER: u64 = 1_000_000;

fn read_range(io: &mut Io) -> io::Result<RangeInclusive<u64>> {
    let first = io.read("the start of a range", 1..=MAX_NUMBER)?;
    Ok(first..=io.read("the end of a range", first..=MAX_NUMBER)?)
}

fn solve(io: &mut Io) -> io::Result<()> {
    for case in 1..=io.next::<u64>()? {
        let wins = euclid::count_wins(read_range(io)?, read_range(io)?, euclid::Ending::AtEqual);
        io.print("Case #").print(case).print(": ").println(wins);
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
