long long prime_factor_count(long long n) {
    return prime_factors(n).size();
}
