//! AtCoder ARC 116 D, I Wanna Win The Game. The time and memory limits are assumed.
//!
//! **Rules.** Count the sequences of N numbers from 0 up whose sum is M and whose XOR is 0, modulo
//! 998244353.
//!
//! **Method.** These are the losing positions of Nim with N heaps and M counters. In each binary
//! digit an even number of heaps have a 1, so add the heaps digit by digit and count by the carry.
//!
//! **Cost.** O(M²) time and O(M) memory.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    let heaps = io.read("a length", 1..=5000)?;
    let total = io.read("a sum", 1..=5000)?;
    io.println(FixedTotal::new(heaps, total).count_losing(998_244_353));
    Ok(())
}

fn main() {
    io::run(solve);
}
