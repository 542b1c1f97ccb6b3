//! Exact multiples of x = (√(t² + 4) − t) / 2, the positive root of x² + tx = 1.
//! For t = 1 it is 1/φ.

/// Whether `d` ≤ nx, which is d² + tdn ≤ n².
pub(super) fn at_most_multiple(d: u64, n: u64, t: u64) -> bool {
    let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
    let rest = d.checked_mul(t).and_then(|dt| n.checked_sub(dt));
    matches!(rest, Some(rest) if product(d, d) <= product(n, rest))
}

/// ⌊nx⌋, in O(log n) steps.
pub(super) fn floor_multiple(n: u64, t: u64) -> u64 {
    last_where(n / t, |d| at_most_multiple(d, n, t))
}

/// The last number in `0..=high` for which `holds` is true. It must be true for 0, and stay false
/// once it is false.
pub(super) fn last_where(mut high: u64, holds: impl Fn(u64) -> bool) -> u64 {
    let mut low = 0;
    while low < high {
        let middle = high - (high - low) / 2;
        (low, high) = if holds(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}
