long long lowest_bit(long long n) {
    return n & -n;
}
