/// The prime factors of `n` >= 1 in order, with repeats, by Miller-Rabin and Pollard's rho.
pub fn prime_factors(mut n: u64) -> Vec<u64> {
    let (mut factors, mut p) = (Vec::new(), 2);
    while p < 1000 && p * p <= n {
        if n % p == 0 {
            factors.push(p);
            n /= p;
        } else {
            p += 1 + p % 2;
        }
    }
    if n == 1 {
        return factors;
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let mut x = 1;
        for bit in (twos..64).rev() {
            x = times(times(x, x), if ((n - 1) >> bit) & 1 == 1 { base } else { 1 });
        }
        let squares = std::iter::successors(Some(x), |&x| Some(times(x, x)));
        x == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    };
    if p * p > n || [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].iter().all(passes) {
        factors.push(n);
        return factors;
    }
    let (mut divisor, mut shift) = (n, 0);
    while divisor == n {
        shift += 1;
        let step = |x| times(x, x) + shift;
        let (mut slow, mut fast) = (2u64, step(2));
        while gcd(slow.abs_diff(fast), n) == 1 {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        divisor = gcd(slow.abs_diff(fast), n);
    }
    factors.extend(prime_factors(divisor));
    factors.extend(prime_factors(n / divisor));
    factors.sort_unstable();
    factors
}
