// The number of primes up to `n`, in O(n^(3/4)) steps: quick up to about 10^11.
long long prime_count(long long n) {
    long long root = isqrt(n);
    // The numbers from 2 up to i, and up to n / i, that the sieve has not yet removed.
    std::vector<long long> low(root + 2), high(root + 2);
    for (long long i = 1; i <= root + 1; i++) {
        low[i] = i - 1;
        high[i] = std::max(n / i - 1, 0LL);
    }
    for (long long p = 2; p <= root; p++) {
        long long smaller_primes = low[p - 1];
        if (low[p] == smaller_primes) continue;
        for (long long i = 1; i <= std::min(root, n / (p * p)); i++) {
            long long d = i * p;
            high[i] -= (d <= root ? high[d] : low[n / d]) - smaller_primes;
        }
        for (long long i = root; i >= p * p; i--) low[i] -= low[i / p] - smaller_primes;
    }
    return high[1];
}
