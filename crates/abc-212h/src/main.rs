//! AtCoder ABC 212 H, Nim Counting. The time and memory limits are assumed.
//!
//! **Rules.** Count the sequences of 1 to N Nim heaps, each of one of K given sizes, that the first
//! player wins, modulo 998244353.
//!
//! **Method.** Adding a heap is an XOR convolution with the set of sizes, which the Walsh-Hadamard
//! transform turns into a product at each point. So 1 to N heaps are x + x² + ... + x^N there.
//! Every value but 0 wins.
//!
//! **Cost.** O(V log V + V log N) time and O(V) memory, for sizes below V.

use sg_core::counting::{count_by_value, histogram, power_sum_mod};
use sg_core::prelude::*;

const MODULUS: u64 = 998_244_353;

fn solve(io: &mut Io) -> io::Result<()> {
    let most_heaps = io.read("a number of heaps", 1..=200_000)?;
    let mut sizes = Vec::new();
    let count = io.read("a number of sizes", 1..=65_535)?;
    io.read_list(count, "a size", 1..=65_535, &mut sizes)?;
    let heaps = histogram(sizes.into_iter().map(Nimber));
    if let Some(size) = heaps.iter().position(|&times| times > 1) {
        return Err(io::Error::new(format!("the size {} is given more than once", size)));
    }
    let by_value = count_by_value(&heaps, MODULUS, |x| power_sum_mod(x, most_heaps, MODULUS));
    io.println(by_value[1..].iter().sum::<u64>() % MODULUS);
    Ok(())
}

fn main() {
    io::run(solve);
}
