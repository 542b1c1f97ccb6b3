long long divisor_count(long long n) {
    std::map<long long, long long> exponents;
    for (long long prime : prime_factors(n)) exponents[prime]++;
    long long count = 1;
    for (const auto& entry : exponents) count *= entry.second + 1;
    return count;
}
