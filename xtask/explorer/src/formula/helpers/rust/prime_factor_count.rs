pub fn prime_factor_count(n: u64) -> u64 {
    prime_factors(n).len() as u64
}
