long long digit_sum(long long n, long long base) {
    return n == 0 ? 0 : n % base + digit_sum(n / base, base);
}
