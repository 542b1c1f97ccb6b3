//! AtCoder ARC 091 F, Strange Nim. The time and memory limits are assumed.
//!
//! **Rules.** Each of N heaps has its own K. A move takes from 1 to X / K stones from a heap of X.
//! Takahashi starts, and whoever cannot move loses.
//!
//! **Method.** The explorer finds g(n) = n / k where k divides n, and otherwise g(n - n / k - 1):
//!
//! ```text
//! cargo xtask explore 'rust: moves.to_range(n - n / k..n)' --columns n=0..300,k=1..8
//! ```
//!
//! By induction, a heap and its n / k options have the values 0 to n / k in some order. Going from
//! n - 1 to n adds one option. If k divides n, the options are then all of those values, and the mex
//! is the next. Otherwise the option n - n / k - 1 drops out, and its value is the one missing.
//!
//! **Cost.** O(√(A log A)) for each heap: a round of the loop lowers n / k, and also shrinks n by about
//! n / k or more, so there are at most min(A / K, K ln A) rounds.

use sg_core::prelude::*;

fn value(mut n: u32, k: u32) -> Nimber {
    while n % k != 0 {
        // Takes at once all the steps that have the same quotient.
        let step = n / k + 1;
        n -= (n % k + step - 1) / step * step;
    }
    Nimber((n / k).into())
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut sum = Nimber::ZERO;
    for _ in 0..io.read("a count of heaps", 1..=200)? {
        let stones = io.read("a heap", 1..=1_000_000_000)?;
        let divisor = io.read("a divisor", 1..=1_000_000_000)?;
        sum += value(stones, divisor);
    }
    io.println(if sum.is_win() { "Takahashi" } else { "Aoki" });
    Ok(())
}

fn main() {
    io::run(solve);
}
