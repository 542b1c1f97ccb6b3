long long floor_log(long long n, long long base) {
    return n < base ? 0 : 1 + floor_log(n / base, base);
}
