pub fn distinct_primes(n: u64) -> u64 {
    let mut primes = prime_factors(n);
    primes.dedup();
    primes.len() as u64
}
