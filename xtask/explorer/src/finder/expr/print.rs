//! Writes an expression for a reader or for the compiler.

use super::{Binary, Expr, Unary};
use crate::text::joined;

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Text,
    /// Rust in `u64`.
    Rust,
    /// Rust in `i128`.
    WideRust,
}

pub struct Printer {
    pub names: Vec<String>,
    pub notation: Notation,
}

/// How tightly an expression holds together, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    If,
    Logic,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

struct Printed {
    text: String,
    precedence: Precedence,
}

impl Printed {
    fn atom(text: String) -> Printed {
        Printed { text, precedence: Precedence::Atom }
    }

    /// In brackets if it holds together less tightly than `least`.
    fn within(self, least: Precedence) -> String {
        if self.precedence < least {
            format!("({})", self.text)
        } else {
            self.text
        }
    }
}

impl Printer {
    pub fn number(&self, expr: &Expr) -> String {
        self.as_number(expr).text
    }

    /// `expr` must be 0 for false and 1 for true.
    pub fn condition(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(number) => (*number == 1).to_string(),
            _ if expr.is_bool() => self.print(expr).text,
            _ => self.print(&expr.clone().binary(Binary::Eq, 1)).text,
        }
    }

    fn as_number(&self, expr: &Expr) -> Printed {
        let printed = self.print(expr);
        match self.notation {
            _ if !expr.is_bool() => printed,
            Notation::Text => Printed::atom(format!("[{}]", printed.text)),
            _ => Printed::atom(format!("u64::from({})", printed.text)),
        }
    }

    /// `expr` as it must be written before `.method()`.
    fn receiver(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(number) => format!("{number}u64"),
            // Rust does not infer a type for `(1 << n)` in time to find its methods.
            _ => self.as_number(expr).within(Precedence::Atom).replace("(1 << ", "(1u64 << "),
        }
    }

    fn print(&self, expr: &Expr) -> Printed {
        match expr {
            Expr::Number(number) => Printed::atom(number.to_string()),
            Expr::Variable(index) => Printed::atom(self.names[*index].clone()),
            Expr::Unary(operator, x) => self.unary(*operator, x),
            Expr::Binary(operator, operands) => self.binary(*operator, &operands[0], &operands[1]),
            Expr::If(parts) => {
                let (condition, [yes, no]) =
                    (self.condition(&parts[0]), [1, 2].map(|at| self.number(&parts[at])));
                let text = match self.notation {
                    Notation::Text => format!("{yes} if {condition}, else {no}"),
                    _ => format!("if {condition} {{\n{yes}\n}} else {{\n{no}\n}}"),
                };
                Printed { text, precedence: Precedence::If }
            }
            Expr::Lookup(list, index) => {
                let index = match self.notation {
                    Notation::Text => self.number(index),
                    _ => self.as_number(index).within(Precedence::Atom) + " as usize",
                };
                Printed::atom(format!("[{}][{index}]", joined(list, ", ")))
            }
        }
    }

    fn unary(&self, operator: Unary, x: &Expr) -> Printed {
        let is_text = self.notation == Notation::Text;
        let call = |name: &str| format!("{name}({})", self.number(x));
        let count = |name: &str| match is_text {
            true => call(name),
            false => format!("u64::from({}.{name}())", self.receiver(x)),
        };
        let of_primes = |name: &str, rust: &str| match is_text {
            true => call(name),
            false => call("prime_factors") + rust,
        };
        Printed::atom(match operator {
            Unary::Square if is_text || x.size() == 1 => return self.binary(Binary::Mul, x, x),
            Unary::Square => format!("{}.pow(2)", self.receiver(x)),
            Unary::PowerOfTwo => {
                let text = format!("1 << {}", self.as_number(x).within(Precedence::Atom));
                return Printed { text, precedence: Precedence::Bits };
            }
            Unary::Sqrt if self.notation == Notation::WideRust => call("floor_sqrt"),
            Unary::Sqrt => call("isqrt"),
            Unary::CountOnes => count("count_ones"),
            Unary::TrailingZeros => count("trailing_zeros"),
            Unary::TrailingOnes => count("trailing_ones"),
            Unary::BitLength => call("bit_length"),
            Unary::LowestBit => call("lowest_bit"),
            Unary::LeastFibonacciTerm => call("least_fibonacci_term"),
            Unary::PrimeFactorCount if !is_text => {
                let text = call("prime_factors") + ".len() as u64";
                return Printed { text, precedence: Precedence::If };
            }
            Unary::PrimeFactorCount => call("prime_factor_count"),
            Unary::DistinctPrimes => call("distinct_primes"),
            Unary::DivisorCount => call("divisor_count"),
            Unary::LeastPrime => of_primes("least_prime_factor", "[0]"),
            Unary::LargestPrime => of_primes("largest_prime_factor", ".pop().unwrap()"),
            Unary::PrimeCount => call("prime_count"),
        })
    }

    fn binary(&self, operator: Binary, x: &Expr, y: &Expr) -> Printed {
        use Precedence::*;
        let is_text = self.notation == Notation::Text;
        let number_first = matches!(x, Expr::Number(_)) && !matches!(y, Expr::Number(_));
        let call = |name| Printed::atom(format!("{name}({}, {})", self.number(x), self.number(y)));
        let method = |name| match (is_text, number_first) {
            (true, _) => call(name),
            (_, true) => self.binary(operator, y, x),
            _ => Printed::atom(format!("{}.{name}({})", self.receiver(x), self.number(y))),
        };
        let infix = |x, sign, y, precedence, [left, right]: [Precedence; 2]| {
            let (x, y) = (self.as_number(x).within(left), self.as_number(y).within(right));
            Printed { text: format!("{x} {sign} {y}"), precedence }
        };
        let bits = |sign| {
            let is_chain = matches!(x, Expr::Binary(inner, _) if *inner == operator);
            infix(x, sign, y, Bits, [if is_chain { Bits } else { Atom }, Atom])
        };
        let compare = |sign, mirrored| match number_first {
            true => infix(y, mirrored, x, Comparison, [Sum, Sum]),
            false => infix(x, sign, y, Comparison, [Sum, Sum]),
        };
        let logic = |word, sign| {
            let [x, y] = [x, y].map(|part| match part {
                Expr::Binary(inner, _) if *inner == operator => self.print(part).text,
                _ => self.print(part).within(Comparison),
            });
            let text = format!("{x} {} {y}", if is_text { word } else { sign });
            Printed { text, precedence: Logic }
        };
        match operator {
            Binary::Mul => match y {
                Expr::Variable(index)
                    if is_text && number_first && self.names[*index].len() == 1 =>
                {
                    Printed { text: self.number(x) + &self.number(y), precedence: Product }
                }
                _ => infix(x, "*", y, Product, [Product, Atom]),
            },
            Binary::Add => infix(x, "+", y, Sum, [Sum, Product]),
            Binary::Sub => infix(x, "-", y, Sum, [Sum, Product]),
            Binary::Div => infix(x, "/", y, Product, [Product, Atom]),
            Binary::Rem => infix(x, "%", y, Product, [Product, Atom]),
            Binary::Xor => bits(if is_text { "xor" } else { "^" }),
            Binary::BitAnd => bits("&"),
            Binary::BitOr => bits("|"),
            Binary::Shr => bits(">>"),
            Binary::Min => method("min"),
            Binary::Max => method("max"),
            Binary::AbsDiff => method("abs_diff"),
            Binary::Gcd => call("gcd"),
            Binary::DigitSum => call("digit_sum"),
            Binary::Multiplicity => call("multiplicity"),
            Binary::Log => call("floor_log"),
            Binary::Eq => compare("==", "=="),
            Binary::Ne => compare("!=", "!="),
            Binary::Lt => compare("<", ">"),
            Binary::Le => compare("<=", ">="),
            Binary::And => logic("and", "&&"),
            Binary::Or => logic("or", "||"),
        }
    }
}
