//! What each operator computes, and how much it adds to the size of an expression.

use super::helpers;

/// Counting the primes up to more than this is too slow for a search.
pub const MOST_COUNTED: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unary {
    Square,
    Sqrt,
    PowerOfTwo,
    CountOnes,
    TrailingZeros,
    TrailingOnes,
    BitLength,
    LowestBit,
    LeastFibonacciTerm,
    PrimeFactorCount,
    DistinctPrimes,
    DivisorCount,
    LeastPrime,
    LargestPrime,
    PrimeCount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Xor,
    BitAnd,
    BitOr,
    Shr,
    Min,
    Max,
    AbsDiff,
    Gcd,
    DigitSum,
    Multiplicity,
    Log,
    Fractal,
    Eq,
    Ne,
    Lt,
    Le,
    And,
    Or,
}

impl Unary {
    #[rustfmt::skip]
    pub const ALL: [Unary; 15] = {
        use Unary::*;
        [
            Square, Sqrt, PowerOfTwo, CountOnes, TrailingZeros, TrailingOnes, BitLength, LowestBit,
            LeastFibonacciTerm, PrimeFactorCount, DistinctPrimes, DivisorCount, LeastPrime,
            LargestPrime, PrimeCount,
        ]
    };

    /// `None` where the result is undefined or overflows.
    #[inline]
    pub fn apply(self, x: u64) -> Option<u64> {
        use Unary::*;
        match self {
            Square => x.checked_mul(x),
            Sqrt => Some(helpers::isqrt(x)),
            PowerOfTwo => (x < 63).then(|| 1 << x),
            CountOnes => Some(x.count_ones().into()),
            TrailingZeros => (x > 0).then(|| x.trailing_zeros().into()),
            TrailingOnes => Some(x.trailing_ones().into()),
            BitLength => Some(helpers::bit_length(x)),
            LowestBit => Some(helpers::lowest_bit(x)),
            LeastFibonacciTerm => (x < 1 << 62).then(|| helpers::least_fibonacci_term(x)),
            PrimeFactorCount => (x > 0).then(|| helpers::prime_factor_count(x)),
            DistinctPrimes => (x > 0).then(|| helpers::distinct_primes(x)),
            DivisorCount => (x > 0).then(|| helpers::divisor_count(x)),
            LeastPrime => (x > 1).then(|| helpers::least_prime_factor(x)),
            LargestPrime => (x > 1).then(|| helpers::largest_prime_factor(x)),
            PrimeCount => (x <= MOST_COUNTED).then(|| helpers::prime_count(x)),
        }
    }

    /// The same for a number that may be negative or large.
    pub(super) fn apply_wide(self, x: i128) -> Option<i128> {
        match self {
            Unary::Square => x.checked_mul(x),
            Unary::Sqrt => (0..1 << 126).contains(&x).then(|| helpers::floor_sqrt(x)),
            _ => None,
        }
    }

    pub fn size(self) -> usize {
        match self {
            Unary::Square => 1,
            Unary::PrimeCount => 3,
            _ => 2,
        }
    }

    /// Whether it takes a loop, so that a search can afford it only on short operands.
    pub fn is_slow(self) -> bool {
        self as u8 >= Unary::LeastFibonacciTerm as u8
    }
}

impl Binary {
    #[rustfmt::skip]
    pub const ARITHMETIC: [Binary; 16] = {
        use Binary::*;
        [
            Add, Sub, Rem, Div, Mul, Xor, BitAnd, BitOr, Min, Max, AbsDiff, Shr, Gcd, DigitSum,
            Multiplicity, Log,
        ]
    };
    pub const COMPARISONS: [Binary; 4] = [Binary::Eq, Binary::Ne, Binary::Lt, Binary::Le];

    /// `None` where the result is undefined or overflows. True is 1 and false is 0.
    #[inline(always)]
    pub fn apply(self, x: u64, y: u64) -> Option<u64> {
        use Binary::*;
        match self {
            Add => x.checked_add(y),
            Sub => x.checked_sub(y),
            Mul => x.checked_mul(y),
            Div => x.checked_div(y),
            Rem => x.checked_rem(y),
            Xor => Some(x ^ y),
            BitAnd | And => Some(x & y),
            BitOr | Or => Some(x | y),
            Shr => (y < 64).then(|| x >> y),
            Min => Some(x.min(y)),
            Max => Some(x.max(y)),
            AbsDiff => Some(x.abs_diff(y)),
            Gcd => Some(helpers::gcd(x, y)),
            DigitSum => (y > 1).then(|| helpers::digit_sum(x, y)),
            Multiplicity => (x > 0 && y > 1).then(|| helpers::multiplicity(x, y)),
            Log => (x > 0 && y > 1).then(|| helpers::floor_log(x, y)),
            Fractal => (y > 0).then(|| helpers::fractal(x, y)),
            Eq => Some((x == y).into()),
            Ne => Some((x != y).into()),
            Lt => Some((x < y).into()),
            Le => Some((x <= y).into()),
        }
    }

    /// The same for numbers that may be negative or large.
    pub(super) fn apply_wide(self, x: i128, y: i128) -> Option<i128> {
        use Binary::*;
        match self {
            Add => x.checked_add(y),
            Sub => x.checked_sub(y),
            Mul => x.checked_mul(y),
            Div => x.checked_div(y),
            Rem => x.checked_rem(y),
            Xor => Some(x ^ y),
            BitAnd => Some(x & y),
            BitOr => Some(x | y),
            Shr => (0..64).contains(&y).then(|| x >> y),
            Min => Some(x.min(y)),
            Max => Some(x.max(y)),
            AbsDiff => x.checked_sub(y)?.checked_abs(),
            Eq => Some((x == y).into()),
            Ne => Some((x != y).into()),
            Lt => Some((x < y).into()),
            Le => Some((x <= y).into()),
            Gcd | DigitSum | Multiplicity | Log | Fractal | And | Or => None,
        }
    }

    pub fn size(self) -> usize {
        use Binary::*;
        match self {
            Shr | Gcd | DigitSum | Multiplicity | Log => 2,
            _ => 1,
        }
    }

    /// Whether it takes a loop, so that a search can afford it only on short operands.
    pub fn is_slow(self) -> bool {
        matches!(self, Binary::Gcd | Binary::DigitSum | Binary::Multiplicity | Binary::Log)
    }

    pub fn is_commutative(self) -> bool {
        use Binary::*;
        matches!(self, Add | Mul | Xor | BitAnd | BitOr | Min | Max | AbsDiff | Gcd | Eq | Ne)
    }

    pub fn gives_bool(self) -> bool {
        use Binary::*;
        matches!(self, Eq | Ne | Lt | Le | And | Or)
    }

    /// The right operand that is so common that it adds nothing to the size, as in `x + 1`.
    pub fn free_operand(self) -> Option<i64> {
        match self {
            Binary::Add | Binary::Sub => Some(1),
            Binary::Rem => Some(2),
            Binary::Eq | Binary::Ne => Some(0),
            _ => None,
        }
    }
}
