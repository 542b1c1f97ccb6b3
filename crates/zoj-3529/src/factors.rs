//! Counts prime factors, with multiplicity: by a sieve where that pays, else by trial division.

/// The sieve never goes past the statement's largest number.
const MAX_SIEVE: u32 = 5_000_000;
/// Enough primes to factor every number up to 10^9.
const MAX_PRIME: u32 = 31_623;

#[derive(Default)]
pub struct FactorCounter {
    /// Entry i is the count for 2i + 1.
    sieve: Vec<u8>,
    primes: Vec<Prime>,
    numbers_seen: u32,
}

/// An odd prime, ready for division by multiplication.
struct Prime {
    value: u32,
    /// `value * inverse` is 1 modulo 2^32.
    inverse: u32,
    /// n is a multiple of the prime exactly if `n * inverse` is at most this.
    max_quotient: u32,
}

impl FactorCounter {
    /// The count for each of `numbers`, which must be in 1..=10^9.
    pub fn count_all(&mut self, numbers: &[u32]) -> Vec<u8> {
        // One trial division costs about as much as sieving a thousand numbers.
        self.numbers_seen = self.numbers_seen.saturating_add(numbers.len() as u32);
        let affordable = self.numbers_seen.saturating_mul(1000).clamp(MAX_PRIME, MAX_SIEVE);
        if self.sieve.len() <= affordable as usize / 2 {
            self.sieve_to(MAX_SIEVE.min(affordable * 4));
        }
        // With nothing else in this loop, its cache misses overlap.
        let count = |&number: &u32| {
            let odd = number >> number.trailing_zeros();
            let sieved = self.sieve.get(odd as usize / 2).copied();
            number.trailing_zeros() as u8 + sieved.unwrap_or_else(|| self.divide(odd))
        };
        numbers.iter().map(count).collect()
    }

    /// Every odd prime p up to the root writes count(m) + 1 at p * m. Blocks at most triple the
    /// range, so m is already done, and any prime factor gives the same answer.
    fn sieve_to(&mut self, last: u32) {
        let mut done = self.sieve.len().max(1);
        self.sieve.resize(last as usize / 2 + 1, 1);
        self.sieve[0] = 0;
        while done < self.sieve.len() {
            let end = self.sieve.len().min(done + (2 * done).min(1 << 15));
            let (known, block) = self.sieve[..end].split_at_mut(done);
            let primes = self.primes.iter().map(|prime| prime.value as usize);
            for prime in primes.take_while(|prime| prime * prime < 2 * end) {
                // Entry j is m = 2j + 1, and p * m is entry p * j + p / 2.
                let first = (done + prime / 2) / prime;
                let mut at = prime * first + prime / 2 - done;
                for &count in &known[first..] {
                    match block.get_mut(at) {
                        Some(multiple) => *multiple = count + 1,
                        None => break,
                    }
                    at += prime;
                }
            }
            let small = (done..end.min(MAX_PRIME as usize / 2)).filter(|&i| block[i - done] == 1);
            self.primes.extend(small.map(|i| Prime::new(2 * i as u32 + 1)));
            done = end;
        }
    }

    /// Divides out primes until what is left is in the sieve or is prime.
    #[cold]
    fn divide(&self, mut odd: u32) -> u8 {
        let mut count = 0;
        for prime in &self.primes {
            while odd.wrapping_mul(prime.inverse) <= prime.max_quotient {
                odd = odd.wrapping_mul(prime.inverse);
                count += 1;
                if let Some(rest) = self.sieve.get(odd as usize / 2) {
                    return count + rest;
                }
            }
            if prime.value * prime.value > odd {
                break;
            }
        }
        count + 1
    }
}

impl Prime {
    fn new(value: u32) -> Prime {
        // An odd number is its own inverse modulo 8, and each Newton step doubles the good bits.
        let improve = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(value.wrapping_mul(x)));
        Prime { value, inverse: (0..4).fold(value, improve), max_quotient: u32::MAX / value }
    }
}
