//! Library Checker, Nim Product (`nim_product_64`).
//!
//! **Rules.** Print the nim product of each pair of 64-bit numbers. It is the Grundy value of a
//! coin at (A, B) in the game whose move turns the four corners of a rectangle.
//!
//! **Method.** The nimbers below 2^64 form a field, built by doubling from those below 2^16, whose
//! products come from tables of logarithms.
//!
//! **Cost.** Constant for each pair, after 256 KiB of tables.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    for _ in 0..io.read("a number of pairs", 0..=10_000_000)? {
        let (a, b) = io.next()?;
        io.println(product::multiply(a, b));
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
