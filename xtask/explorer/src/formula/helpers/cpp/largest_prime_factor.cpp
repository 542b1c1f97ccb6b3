long long largest_prime_factor(long long n) {
    return prime_factors(n).back();
}
