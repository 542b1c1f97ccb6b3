//! Codeforces 1310F, Bad Cryptography. The time and memory limits are assumed.
//!
//! **Rules.** Find any x below 2^64 with a^x = b under the nim product, or print -1.
//!
//! **Method.** The nimbers from 1 to 2^64 − 1 form a cyclic group, and its order is
//! 3 · 5 · 17 · 257 · 641 · 65537 · 6700417. Find x modulo each of these primes by baby steps and
//! giant steps, and combine the results (Pohlig-Hellman). This gives the least x.
//!
//! **Cost.** O(√p log p) time and O(√p) memory for each case, where p = 6700417.

use sg_core::prelude::*;

fn solve(io: &mut Io) -> io::Result<()> {
    for _ in 0..io.next::<u64>()? {
        let base = Nimber(io.read("a nimber", 1..=u64::MAX)?);
        let power = Nimber(io.read("a nimber", 1..=u64::MAX)?);
        match power.log(base) {
            Some(exponent) => io.println(exponent),
            None => io.println("-1"),
        };
    }
    Ok(())
}

fn main() {
    io::run(solve);
}
