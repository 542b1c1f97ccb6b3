//! Bounds the numbers that an expression passes through, to choose the integers of its code.

use super::{Aggregate, Binary, Expr, Step, Unary};
use std::collections::HashMap;

/// Printed code must be right for arguments up to this.
pub const LARGEST_ARGUMENT: u64 = 10u64.pow(18);
/// A little less than the largest `i64` and `i128`, to allow for rounding.
const MOST_NARROW: f64 = 9e18;
const MOST_WIDE: f64 = 1e38;
/// The helper that counts primes takes about a second here.
const MOST_QUICKLY_COUNTED: f64 = 1e11;
const LONGEST_LIST: f64 = 1e9;
/// Up to here, a recursive function is bounded by computing it.
const MOST_COMPUTED: u64 = 256;

/// The integers that code needs.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Width {
    /// No number is negative, and each fits in 63 bits.
    Narrow,
    /// Each number fits in an `i128`.
    Wide,
    /// A number may not fit, or a helper may be slow.
    TooLarge,
}

/// Upper bounds on the leaves, without their signs.
#[derive(Clone, Copy, Default)]
struct Leaves<'a> {
    variable: f64,
    term: f64,
    item: f64,
    is_signed: bool,
    function: Option<&'a Expr>,
}

struct Analysis {
    width: Width,
    /// The bounds of the present recursive function, by the bound of its argument.
    calls: HashMap<u64, f64>,
}

impl Expr {
    pub(super) fn width(&self, largest_argument: u64) -> Width {
        let mut analysis = Analysis { width: Width::Narrow, calls: HashMap::new() };
        analysis.bound(self, Leaves { variable: largest_argument as f64, ..Leaves::default() });
        analysis.width
    }

    /// Whether 128 bits hold its numbers, for arguments up to this. The terms of a formula in
    /// [`Expr::Index`] are left out, since only evaluation tells how far their index goes.
    pub fn fits(&self, largest_argument: u64) -> bool {
        self.width(largest_argument) != Width::TooLarge
    }
}

impl Analysis {
    fn need(&mut self, width: Width, is_needed: bool) {
        if is_needed && width > self.width {
            self.width = width;
        }
    }

    fn bound(&mut self, expr: &Expr, leaves: Leaves) -> f64 {
        let bound = match expr {
            Expr::Number(number) => number.unsigned_abs() as f64,
            Expr::Variable(_) => leaves.variable,
            Expr::Index | Expr::Earlier(_) => leaves.term,
            Expr::Item => leaves.item,
            Expr::Unary(operator, x) => {
                let x = self.bound(x, leaves);
                self.unary(*operator, x)
            }
            Expr::Binary(operator, operands) => {
                let [x, y] = operands.each_ref().map(|operand| self.bound(operand, leaves));
                match (operator, &operands[1]) {
                    (Binary::Div, Expr::Number(1..)) => x / y,
                    (Binary::Sub, _) if !leaves.is_signed => x,
                    _ => self.binary(*operator, x, y),
                }
            }
            Expr::If(parts) => self.largest(&parts[..], leaves),
            Expr::OneOf(_, x) => self.bound(x, leaves).min(1.0),
            Expr::Lookup(rows, indices) => {
                self.largest(indices, leaves);
                rows.iter().flatten().copied().max().unwrap_or(0) as f64
            }
            Expr::Except(exceptions, rest) => {
                exceptions.iter().map(|it| it.value as f64).fold(self.bound(rest, leaves), f64::max)
            }
            Expr::Classes(classes, values) => {
                let of_class = classes.iter().zip(values).map(|(class, value)| {
                    let variable = leaves.variable / class.modulus as f64;
                    self.bound(value, Leaves { variable, ..leaves })
                });
                of_class.fold(0.0, f64::max)
            }
            Expr::Call(function, x) => {
                let variable = self.bound(x, leaves);
                self.need(Width::TooLarge, variable > MOST_NARROW);
                self.calls.clear();
                self.bound(
                    function,
                    Leaves { variable, function: Some(function), ..Leaves::default() },
                )
            }
            Expr::Recursive(x) => {
                let argument = self.bound(x, leaves);
                self.recursive(argument, leaves)
            }
            Expr::Signed(x) => {
                self.need(Width::Wide, true);
                self.bound(x, Leaves { is_signed: true, ..leaves })
            }
            Expr::Terms(_, parts) => {
                self.need(Width::Wide, true);
                let term = self.bound(&parts[0], leaves);
                if parts.len() > 2 {
                    self.largest(&parts[1..], Leaves { term, is_signed: true, ..leaves });
                }
                // A few terms may be negative.
                term + 100.0
            }
            Expr::Over(aggregate, steps, item) => {
                let counts = |step: &Step| {
                    matches!(step, Step::Multiplicities | Step::BitSums | Step::PlacesOfOddItems)
                };
                let largest = if steps.iter().any(counts) { LONGEST_LIST } else { leaves.variable };
                let item = self.bound(item, Leaves { item: largest, ..leaves });
                match aggregate {
                    Aggregate::Length | Aggregate::Count | Aggregate::CountUntil => LONGEST_LIST,
                    Aggregate::Sum => LONGEST_LIST * item,
                    Aggregate::Xor => all_bits(item),
                    _ => item,
                }
            }
        };
        self.need(Width::Wide, bound > MOST_NARROW);
        self.need(Width::TooLarge, bound > MOST_WIDE);
        bound
    }

    fn largest(&mut self, exprs: &[Expr], leaves: Leaves) -> f64 {
        exprs.iter().map(|expr| self.bound(expr, leaves)).fold(0.0, f64::max)
    }

    fn unary(&mut self, operator: Unary, x: f64) -> f64 {
        use Unary::*;
        // Only these two have a form for wide integers.
        self.need(Width::TooLarge, x > MOST_NARROW && !matches!(operator, Square | Sqrt));
        self.need(Width::TooLarge, x > MOST_QUICKLY_COUNTED && operator == PrimeCount);
        match operator {
            Square => x * x,
            Sqrt => x.sqrt(),
            PowerOfTwo => x.min(62.0).exp2(),
            CountOnes | TrailingZeros | TrailingOnes | BitLength => 64.0,
            PrimeFactorCount | DistinctPrimes => 64.0,
            LowestBit | LeastFibonacciTerm | DivisorCount | LeastPrime | LargestPrime => x,
            PrimeCount => x,
        }
    }

    fn binary(&mut self, operator: Binary, x: f64, y: f64) -> f64 {
        use Binary::*;
        let is_helper = matches!(operator, Gcd | DigitSum | Multiplicity | Log | Fractal);
        self.need(Width::TooLarge, is_helper && x.max(y) > MOST_NARROW);
        match operator {
            Add | Sub => x + y,
            Mul => x * y,
            Div | Shr | DigitSum | Fractal => x,
            Rem | BitAnd | Min => x.min(y),
            Xor | BitOr => all_bits(x.max(y)),
            Max | AbsDiff | Gcd => x.max(y),
            Multiplicity | Log => 64.0,
            Eq | Ne | Lt | Le | And | Or => 1.0,
        }
    }

    /// The bound of the enclosing function, at arguments up to `argument`.
    fn recursive(&mut self, argument: f64, leaves: Leaves) -> f64 {
        let function = leaves.function.expect("only a called function is recursive");
        // Rounding up to ten binary digits leaves few different arguments.
        let argument = (argument.min(MOST_NARROW) as u64).max(MOST_COMPUTED);
        let argument = argument.next_multiple_of(1 << argument.ilog2().saturating_sub(9));
        if let Some(&bound) = self.calls.get(&argument) {
            return bound;
        }
        // This stays if the calls do not shrink their argument enough to be bounded.
        self.calls.insert(argument, f64::INFINITY);
        let bound = match argument {
            MOST_COMPUTED => {
                (0..=argument).filter_map(|n| function.call(n)).max().unwrap_or(0) as f64
            }
            _ => self.bound(function, Leaves { variable: argument as f64, ..leaves }),
        };
        self.calls.insert(argument, bound);
        bound
    }
}

/// A bound on the numbers that have no more binary digits than `bound`.
fn all_bits(bound: f64) -> f64 {
    (bound.max(1.0).log2().floor() + 1.0).exp2()
}
