//! Formulas that contest games often follow.

use crate::heap::Values;

/// Fewer values than this fit too many formulas.
const LEAST_EVIDENCE: usize = 8;

struct Formula {
    name: &'static str,
    /// Defined from n = 1.
    value: fn(u64) -> u64,
}

const FORMULAS: &[Formula] = &[
    Formula { name: "n", value: |n| n },
    Formula { name: "n - 1", value: |n| n - 1 },
    Formula { name: "n / 2", value: |n| n / 2 },
    Formula { name: "the trailing zeros of n", value: |n| n.trailing_zeros().into() },
    Formula { name: "1 + the trailing zeros of n", value: |n| 1 + u64::from(n.trailing_zeros()) },
    Formula { name: "the lowest set bit of n", value: |n| 1 << n.trailing_zeros() },
    Formula { name: "the bit count of n", value: |n| n.count_ones().into() },
    Formula { name: "the bit count of n, mod 2", value: |n| u64::from(n.count_ones() % 2) },
    Formula { name: "the bit length of n", value: |n| u64::from(64 - n.leading_zeros()) },
    Formula { name: "floor(log2 n)", value: |n| u64::from(63 - n.leading_zeros()) },
    Formula { name: "the number of prime factors of n", value: prime_factors },
];

/// The formulas that fit every value from heap 1 on.
pub(super) fn fitting(values: Values) -> Vec<String> {
    if values.len() < LEAST_EVIDENCE {
        return Vec::new();
    }
    let fits = |formula: &dyn Fn(u64) -> u64| {
        values.iter().zip(0..).skip(1).all(|(g, n)| g.0 == formula(n))
    };
    let named = FORMULAS.iter().filter(|formula| fits(&formula.value));
    let mut names: Vec<String> = named.map(|formula| formula.name.into()).collect();
    // The first loss after heap 0 is the only possible k.
    let modulus = values.iter().skip(1).position(|g| g.0 == 0).map(|at| at as u64 + 1);
    names.extend(modulus.filter(|&k| k > 1 && fits(&|n| n % k)).map(|k| format!("n mod {}", k)));
    names
}

/// With multiplicity.
fn prime_factors(mut n: u64) -> u64 {
    let (mut count, mut factor) = (0, 2);
    while factor * factor <= n {
        if n % factor == 0 {
            (n, count) = (n / factor, count + 1);
        } else {
            factor += 1;
        }
    }
    count + u64::from(n > 1)
}
