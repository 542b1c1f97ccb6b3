// x / k if k divides x, and otherwise fractal(x - x / k - 1, k).
// It takes about min(x / k, k ln x) steps.
long long fractal(long long x, long long k) {
    while (x % k != 0) {
        // Takes at once all the steps that have the same quotient.
        long long step = x / k + 1;
        x -= ((x % k - 1) / step + 1) * step;
    }
    return x / k;
}
