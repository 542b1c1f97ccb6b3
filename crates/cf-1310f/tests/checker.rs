//! Accepts any x with a^x = b, and -1 where there is none. It needs no reference answer.

mod field;

use field::Field;
use harness::judge::*;

/// The prime factors of 2^64 - 1.
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

fn check(input: &mut Reader, output: &mut Reader, _: &mut Reader) -> Result<()> {
    let field = Field::new();
    for case in 1..=input.read::<u64>()? {
        let (a, b, x): (u64, u64, i128) = (input.read()?, input.read()?, output.read()?);
        if x == -1 {
            // In a cyclic group, b is a power of a exactly if its order divides that of a.
            let divides_order = |prime, number| field.power(number, u64::MAX / prime) != 1;
            let lacks = |&prime: &u64| !divides_order(prime, a) && divides_order(prime, b);
            require!(PRIMES.iter().any(lacks), "case {case}: found -1, but {b} is a power of {a}");
        } else {
            require!(u64::try_from(x).is_ok(), "case {case}: {x} is out of range");
            let power = field.power(a, x as u64);
            require!(power == b, "case {case}: {a} to the power {x} is {power}, not {b}");
        }
    }
    Ok(())
}

fn main() {
    checker(check);
}
