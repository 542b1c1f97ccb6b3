pub fn least_prime_factor(n: u64) -> u64 {
    prime_factors(n)[0]
}
