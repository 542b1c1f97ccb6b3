pub fn divisor_count(n: u64) -> u64 {
    let mut exponents = std::collections::BTreeMap::new();
    for prime in prime_factors(n) {
        *exponents.entry(prime).or_insert(0) += 1;
    }
    exponents.values().map(|exponent| exponent + 1).product()
}
