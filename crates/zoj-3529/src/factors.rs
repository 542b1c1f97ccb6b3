//! Counts prime factors, with multiplicity: by a sieve, and past its end by trial division.

#[derive(Default)]
pub struct FactorCounter {
    /// Entry i is the count for 2i + 1.
    sieve: Vec<u8>,
    /// The odd primes below 2^15, which is past the root of 10^9.
    primes: Vec<u32>,
    /// How many numbers have been counted, up to 5000.
    counted: usize,
}

impl FactorCounter {
    /// The count for each of `numbers`, which must be in 1..=10^9.
    pub fn count_all(&mut self, numbers: &[u32]) -> Vec<u8> {
        // The sieve grows by 500 entries for each number, until it reaches 5,000,000.
        self.counted = (self.counted + numbers.len()).min(5000);
        while self.sieve.len() <= (500 * self.counted).max(1 << 14) {
            self.sieve_block();
        }
        // With nothing else in this loop, its cache misses overlap.
        let count = |&number: &u32| {
            let twos = number.trailing_zeros();
            let sieved = self.sieve.get((number >> twos) as usize / 2);
            twos as u8 + sieved.map_or_else(|| self.by_division(number >> twos), |&count| count)
        };
        numbers.iter().map(count).collect()
    }

    /// Writes count(m) + 1 at every p * m. A block at most triples the range, so m is known.
    fn sieve_block(&mut self) {
        let done = self.sieve.len().max(1);
        let end = done + (2 * done).min(1 << 15);
        self.sieve.resize(end, 1);
        self.sieve[0] = 0;
        let (known, block) = self.sieve.split_at_mut(done);
        for p in self.primes.iter().map(|&p| p as usize).take_while(|p| p * p < 2 * end) {
            let first = (done + p / 2) / p;
            let multiples = block.iter_mut().skip(p * first + p / 2 - done).step_by(p);
            multiples.zip(&known[first..]).for_each(|(multiple, count)| *multiple = count + 1);
        }
        let primes = (done..end.min(1 << 14)).filter(|i| block[i - done] == 1);
        self.primes.extend(primes.map(|i| 2 * i as u32 + 1));
    }

    #[cold]
    fn by_division(&self, odd: u32) -> u8 {
        if let Some(&count) = self.sieve.get(odd as usize / 2) {
            return count;
        }
        let factor = self.primes.iter().take_while(|&p| p * p <= odd).find(|&p| odd % p == 0);
        factor.map_or(1, |p| 1 + self.by_division(odd / p))
    }
}
