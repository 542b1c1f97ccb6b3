/// The number of primes up to `n`, in O(n^(3/4)) steps: quick up to about 10^11.
pub fn prime_count(n: u64) -> u64 {
    let root = isqrt(n);
    // The numbers from 2 up to i, and up to n / i, that the sieve has not yet removed.
    let mut small: Vec<u64> = (0..=root).map(|i| i.saturating_sub(1)).collect();
    let mut large: Vec<u64> = (0..=root + 1).map(|i| (n / i.max(1)).saturating_sub(1)).collect();
    for p in 2..=root {
        let smaller_primes = small[p as usize - 1];
        if small[p as usize] == smaller_primes {
            continue;
        }
        for i in 1..=root.min(n / (p * p)) {
            let d = i * p;
            let left = if d <= root { large[d as usize] } else { small[(n / d) as usize] };
            large[i as usize] -= left - smaller_primes;
        }
        for i in (p * p..=root).rev() {
            small[i as usize] -= small[(i / p) as usize] - smaller_primes;
        }
    }
    large[1]
}
