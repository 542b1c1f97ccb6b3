/// x / k if k divides x, and otherwise fractal(x - x / k - 1, k).
/// It takes about min(x / k, k ln x) steps.
pub fn fractal(mut x: u64, k: u64) -> u64 {
    while x % k != 0 {
        // Takes at once all the steps that have the same quotient.
        let step = x / k + 1;
        x -= ((x % k - 1) / step + 1) * step;
    }
    x / k
}
