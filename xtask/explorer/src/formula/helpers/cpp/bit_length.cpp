long long bit_length(long long n) {
    return n == 0 ? 0 : 64 - __builtin_clzll(n);
}
