/// The least term when `n` is written greedily as a sum of Fibonacci numbers (Zeckendorf).
pub fn least_fibonacci_term(mut n: u64) -> u64 {
    let (mut term, mut next) = (1, 2);
    while next <= n {
        (term, next) = (next, term + next);
    }
    while n > 0 && n != term {
        if term < n {
            n -= term;
        }
        (term, next) = (next - term, term);
    }
    n
}
