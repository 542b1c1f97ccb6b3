// The least term when `n` is written greedily as a sum of Fibonacci numbers (Zeckendorf).
long long least_fibonacci_term(long long n) {
    long long term = 1, next = 2;
    while (next <= n) {
        next += term;
        term = next - term;
    }
    while (n > 0 && n != term) {
        if (term < n) n -= term;
        term = next - term;
        next -= term;
    }
    return n;
}
