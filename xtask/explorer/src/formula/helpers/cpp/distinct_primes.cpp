long long distinct_primes(long long n) {
    std::vector<long long> primes = prime_factors(n);
    return std::unique(primes.begin(), primes.end()) - primes.begin();
}
