long long isqrt(long long n) {
    long long root = std::sqrt(double(n));
    return root - (root * root > n);
}
