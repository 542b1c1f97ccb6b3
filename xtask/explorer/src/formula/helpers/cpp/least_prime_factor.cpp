long long least_prime_factor(long long n) {
    return prime_factors(n).front();
}
