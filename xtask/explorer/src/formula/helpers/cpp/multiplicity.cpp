// How many times `factor` divides `n`, which must not be 0.
long long multiplicity(long long n, long long factor) {
    return n % factor == 0 ? 1 + multiplicity(n / factor, factor) : 0;
}
