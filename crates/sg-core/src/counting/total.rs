//! The losing and the winning positions with a given number of counters.

use super::modular::Modulus;
use super::power_mod;

/// All ways to put `total` counters on a row of heaps, any of which may stay empty.
///
/// Verified by `arc-116d`.
///
/// ```
/// use sg_core::counting::FixedTotal;
///
/// // (3, 3, 0) in three orders, and (1, 2, 3) in six.
/// assert_eq!(FixedTotal::new(3, 6).count_losing(1000), 9);
/// assert_eq!(FixedTotal::new(3, 6).count_winning(1000), 28 - 9);
///
/// // At most 6 counters: a free heap takes the rest.
/// assert_eq!(FixedTotal::new(3, 6).with_free_heaps(1).count_losing(1000), 16);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FixedTotal {
    heaps: u64,
    total: u64,
    free_heaps: u64,
    heaps_per_move: usize,
}

impl FixedTotal {
    /// The positions of Nim with this many `heaps`, whose sizes add up to `total`.
    pub fn new(heaps: u64, total: u64) -> FixedTotal {
        FixedTotal { heaps, total, free_heaps: 0, heaps_per_move: 1 }
    }

    /// Also has `count` heaps that share in the total but not in the outcome, such as the odd steps
    /// of [staircase Nim](crate::classic::staircase).
    #[must_use]
    pub fn with_free_heaps(self, count: u64) -> FixedTotal {
        FixedTotal { free_heaps: count, ..self }
    }

    /// Plays [Moore's Nim](crate::classic::moore), in which a move takes from up to `k` heaps.
    ///
    /// # Panics
    /// If `k` is 0.
    #[must_use]
    #[track_caller]
    pub fn with_heaps_per_move(self, k: usize) -> FixedTotal {
        assert!(k > 0, "a move must be allowed at least one heap");
        FixedTotal { heaps_per_move: k, ..self }
    }

    /// How many of the positions lose, modulo `modulus`, which may be even or composite.
    ///
    /// It takes O(K² log total) steps and O(K) memory, where K is the lesser of `total` and the
    /// number of all heaps. Either may be huge if the other is small.
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn count_losing(self, modulus: u64) -> u64 {
        self.count(self.heaps_per_move.saturating_add(1), Modulus::new(modulus))
    }

    /// How many of the positions win, modulo `modulus`, which may be even or composite. It has the
    /// bounds on time and memory of [`count_losing`](FixedTotal::count_losing).
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn count_winning(self, modulus: u64) -> u64 {
        let ring = Modulus::new(modulus);
        ring.minus(self.count(1, ring), self.count_losing(modulus))
    }

    /// The positions in which, for each binary digit, the number of heaps that have it is a multiple
    /// of `step`. Free heaps are not among that number.
    fn count(self, step: usize, ring: Modulus) -> u64 {
        let digit_ways = self.digit_ways(step, ring);
        // Add up the heaps one binary digit at a time, from the lowest. `ways[carry]` counts the
        // choices so far that give the total's digits, and `rest` is the total without them.
        let (mut ways, mut rest) = (vec![1 % ring.0], self.total);
        while rest > 0 {
            let largest_carry = (rest / 2).min(digit_ways.len() as u64) as usize;
            let mut next = vec![0; largest_carry + 1];
            for (carry, &before) in ways.iter().enumerate().filter(|&(_, &before)| before != 0) {
                let fewest_ones = (carry + (rest % 2) as usize) % 2;
                let choices = digit_ways.iter().skip(fewest_ones).step_by(2);
                for (after, &count) in next.iter_mut().skip((carry + fewest_ones) / 2).zip(choices)
                {
                    *after = ring.plus(*after, ring.times(before, count));
                }
            }
            (ways, rest) = (next, rest / 2);
        }
        ways[0]
    }

    /// For each j, in how many ways j heaps can have a 1 in one digit of such a position.
    fn digit_ways(self, step: usize, ring: Modulus) -> Vec<u64> {
        let [counted, free] = [self.heaps, self.free_heaps].map(|n| binomials(n, self.total, ring));
        let mut ways = vec![0; counted.len() + free.len() - 1];
        for ones in (0..counted.len()).step_by(step) {
            for (sum, &count) in ways[ones..].iter_mut().zip(&free) {
                *sum = ring.plus(*sum, ring.times(counted[ones], count));
            }
        }
        ways
    }
}

/// The binomial coefficients C(n, j), for j up to the lesser of `n` and `last`.
fn binomials(n: u64, last: u64, ring: Modulus) -> Vec<u64> {
    /// A prime that divides the modulus has no inverse, so its exponent is kept apart.
    struct Factor {
        prime: u64,
        exponent: u64,
    }

    let last = last.min(n);
    let (mut factors, mut unfactored) = (Vec::new(), ring.0);
    for prime in 2..=last {
        if divide_out(&mut unfactored, prime) > 0 {
            factors.push(Factor { prime, exponent: 0 });
        }
    }
    let mut other_factors = 1 % ring.0;
    let mut row = vec![other_factors];
    for j in 1..=last {
        let (mut above, mut below) = (n - j + 1, j);
        for Factor { prime, exponent } in &mut factors {
            *exponent += divide_out(&mut above, *prime);
            *exponent -= divide_out(&mut below, *prime);
        }
        other_factors = ring.times(ring.times(other_factors, above), ring.inverse(below % ring.0));
        let powers = factors.iter().map(|factor| power_mod(factor.prime, factor.exponent, ring.0));
        row.push(powers.fold(other_factors, |product, power| ring.times(product, power)));
    }
    row
}

/// Divides `number` by `prime` as often as possible, and returns how often.
fn divide_out(number: &mut u64, prime: u64) -> u64 {
    let mut times = 0;
    while *number % prime == 0 {
        (*number, times) = (*number / prime, times + 1);
    }
    times
}
