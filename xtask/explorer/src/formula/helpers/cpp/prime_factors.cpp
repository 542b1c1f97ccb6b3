// The prime factors of `n` >= 1 in order, with repeats, by Miller-Rabin and Pollard's rho.
std::vector<long long> prime_factors(long long n) {
    std::vector<long long> factors;
    long long p = 2;
    while (p < 1000 && p * p <= n) {
        if (n % p == 0) {
            factors.push_back(p);
            n /= p;
        } else {
            p += 1 + p % 2;
        }
    }
    if (n == 1) return factors;
    auto times = [n](__int128 a, __int128 b) -> long long { return a * b % n; };
    int twos = __builtin_ctzll(n - 1);
    auto passes = [&](long long base) -> bool {
        long long x = 1;
        for (int bit = 62; bit >= twos; bit--) {
            x = times(times(x, x), ((n - 1) >> bit) & 1 ? base : 1);
        }
        if (x == 1) return true;
        for (int step = 1; step < twos && x != n - 1; step++) x = times(x, x);
        return x == n - 1;
    };
    std::vector<long long> bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (p * p > n || std::all_of(bases.begin(), bases.end(), passes)) {
        factors.push_back(n);
        return factors;
    }
    long long divisor = n;
    for (long long shift = 1; divisor == n; shift++) {
        auto step = [&](long long x) { return times(x, x) + shift; };
        long long slow = 2, fast = step(2);
        while ((divisor = gcd(abs_diff(slow, fast), n)) == 1) {
            slow = step(slow);
            fast = step(step(fast));
        }
    }
    for (long long part : {divisor, n / divisor}) {
        for (long long prime : prime_factors(part)) factors.push_back(prime);
    }
    std::sort(factors.begin(), factors.end());
    return factors;
}
