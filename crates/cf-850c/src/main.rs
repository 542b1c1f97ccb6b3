//! Codeforces 850 C, Arpa and a game with Mojtaba.
//!
//! **Rules.** A move picks a prime power that divides some number of a list, and divides by it
//! every number that it divides. Mojtaba starts, and whoever cannot move loses.
//!
//! **Method.** A move touches one prime, so the list is a sum with one game for each prime. Equal
//! exponents stay equal, so that game's position is the set of exponents that occur. A move by p^k
//! lowers those of at least k by k. Few of the 2^29 sets can be reached, so their values are kept
//! in a hash table.
//!
//! **Cost.** O(n √a) time to factor numbers up to a, and O(log a) time and constant memory for each
//! set that is reached.

use sg_core::prelude::*;
use std::collections::BTreeMap;

/// Bit e - 1 is set if some number holds the prime exactly e times.
type Exponents = u32;

fn exponents_by_prime(numbers: &[u32]) -> BTreeMap<u32, Exponents> {
    let mut sets = BTreeMap::new();
    for &number in numbers {
        let (mut rest, mut divisor) = (number, 2);
        while rest > 1 {
            if divisor * divisor > rest {
                divisor = rest;
            }
            let mut exponent = 0;
            while rest % divisor == 0 {
                rest /= divisor;
                exponent += 1;
            }
            if exponent > 0 {
                *sets.entry(divisor).or_insert(0) |= 1 << (exponent - 1);
            }
            divisor += 1;
        }
    }
    sets
}

fn solve(io: &mut Io) -> io::Result<()> {
    let mut numbers = Vec::new();
    let length = io.read("the length of the list", 1..=100)?;
    io.read_list(length, "a number", 1..=1_000_000_000, &mut numbers)?;
    let mut game = Game::new(|&set: &Exponents, moves| {
        for power in 1..=Exponents::BITS - set.leading_zeros() {
            let untouched = set & ((1 << (power - 1)) - 1);
            moves.to(set >> power | untouched);
        }
    });
    let sets: Vec<Exponents> = exponents_by_prime(&numbers).into_values().collect();
    io.answer(game.sum_of(&sets)?.is_win(), "Mojtaba", "Arpa");
    Ok(())
}

fn main() {
    io::run(solve);
}
