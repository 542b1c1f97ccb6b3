//! Writes an expression on one line.

use super::writer::Writer;
use super::Language::{Cpp, Rust, Text};
use crate::formula::{Aggregate, Binary, Expr, Step, Unary};
use crate::text::{indented, joined, wrapped};

/// How tightly an expression holds together, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    Logic,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

#[derive(Clone)]
pub struct Printed {
    pub text: String,
    pub precedence: Precedence,
}

impl Printed {
    pub fn atom(text: String) -> Printed {
        Printed { text, precedence: Precedence::Atom }
    }

    /// In brackets if it holds together less tightly than `least`.
    pub fn within(self, least: Precedence) -> String {
        if self.precedence < least {
            format!("({})", self.text)
        } else {
            self.text
        }
    }
}

impl Writer {
    pub fn number(&self, expr: &Expr) -> Printed {
        let printed = self.print(expr);
        match self.language {
            _ if !self.is_condition(expr) => printed,
            Text => Printed::atom(format!("[{}]", printed.text)),
            Rust => Printed::atom(format!("{}::from({})", self.integer(), printed.text)),
            Cpp => Printed::atom(format!("({})", printed.text)),
        }
    }

    /// `expr` must be 0 for false and 1 for true.
    pub fn condition(&self, expr: &Expr) -> Printed {
        match expr {
            Expr::Number(number) => Printed::atom((*number == 1).to_string()),
            Expr::Call(function, x) => self.call(&self.called(function, true), &[x]),
            _ if self.is_condition(expr) => self.print(expr),
            _ => self.print(&expr.clone().equals(1)),
        }
    }

    fn is_condition(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Variable(index) => self.variables[*index].is_condition,
            Expr::Recursive(_) => self.kind.is_condition(),
            _ => expr.is_condition(),
        }
    }

    /// The list that `steps` make of the heaps.
    pub fn list(&self, steps: &[Step]) -> String {
        steps.iter().enumerate().fold("heaps".into(), |list, (at, step)| {
            let borrow = if self.language == Rust && at > 0 { "&" } else { "" };
            format!("{}({borrow}{list})", step.name())
        })
    }

    /// `text`, which has 64 bits or fewer, in the type of the function.
    pub fn widened(&self, text: String) -> Printed {
        Printed::atom(match self.language {
            Rust if self.is_wide => format!("i128::from({text})"),
            Cpp if self.is_wide => format!("__int128({text})"),
            _ => text,
        })
    }

    fn print(&self, expr: &Expr) -> Printed {
        let [t, i] = &self.sequence;
        match expr {
            Expr::Number(number) => {
                let precedence = if *number < 0 { Precedence::Sum } else { Precedence::Atom };
                Printed { text: number.to_string(), precedence }
            }
            Expr::Variable(index) => self.variables[*index].printed.clone(),
            Expr::Item => Printed::atom("x".into()),
            Expr::Index => Printed::atom(i.clone()),
            Expr::Earlier(lag) if self.language == Text => {
                Printed::atom(format!("{t}({i} - {lag})"))
            }
            Expr::Earlier(lag) => Printed::atom(format!("{t}[{i} - {lag}]")),
            Expr::Unary(operator, x) => self.unary(*operator, x),
            Expr::Binary(operator, operands) => self.binary(*operator, &operands[0], &operands[1]),
            Expr::OneOf(numbers, x) => self.one_of(numbers, x),
            Expr::Lookup(rows, indices) => {
                let index = |index: &Expr| match self.language {
                    Rust => format!("[{} as usize]", self.number(index).within(Precedence::Atom)),
                    _ => format!("[{}]", self.number(index).text),
                };
                let array = self.array(rows, indices.len() == 2);
                Printed::atom(array + &joined(indices.iter().map(index), ""))
            }
            Expr::Call(function, x) => self.call(&self.called(function, false), &[x]),
            Expr::Recursive(x) => self.call(&self.name, &[x]),
            Expr::Signed(x) => self.print(x),
            Expr::Over(aggregate, steps, item) => self.aggregate(*aggregate, steps, item),
            Expr::If(_) | Expr::Except(..) | Expr::Classes(..) | Expr::Terms(..) => {
                unreachable!("a block has written it as statements")
            }
        }
    }

    fn call(&self, name: &str, arguments: &[&Expr]) -> Printed {
        let arguments = arguments.iter().map(|argument| self.number(argument).text);
        Printed::atom(format!("{name}({})", joined(arguments, ", ")))
    }

    /// The call of a function that takes and returns 64 bits.
    fn helper(&self, name: &str, arguments: &[&Expr]) -> Printed {
        let argument = |expr: &&Expr| match self.language {
            Rust if self.is_wide && !matches!(expr, Expr::Number(_)) => {
                format!("{} as u64", self.number(expr).within(Precedence::Atom))
            }
            _ => self.number(expr).text,
        };
        self.widened(format!("{name}({})", joined(arguments.iter().map(argument), ", ")))
    }

    /// The call of a method of Rust's integers.
    fn method(&self, name: &str, x: &Expr, others: &[&Expr]) -> String {
        match x {
            Expr::Variable(_) | Expr::Item => {
                format!("{}.{}", self.number(x).text, self.call(name, others).text)
            }
            _ => self.call(&format!("{}::{name}", self.integer()), &[&[x], others].concat()).text,
        }
    }

    /// Only text has these within an expression.
    fn aggregate(&self, aggregate: Aggregate, steps: &[Step], item: &Expr) -> Printed {
        let (name, takes_condition) = match aggregate {
            Aggregate::Length => ("length", false),
            Aggregate::Min => ("min", false),
            Aggregate::Max => ("max", false),
            Aggregate::First => ("first", false),
            Aggregate::Second => ("second", false),
            Aggregate::Last => ("last", false),
            Aggregate::Gcd => ("gcd", false),
            Aggregate::Sum => ("sum", false),
            Aggregate::Xor => ("xor", false),
            Aggregate::Count => ("count", true),
            Aggregate::All => ("all", true),
            Aggregate::Any => ("any", true),
            Aggregate::CountUntil => ("count_until", true),
        };
        let list = self.list(steps);
        Printed::atom(match item {
            Expr::Item => format!("{name}({list})"),
            _ if takes_condition => {
                format!("{name}({} for x in {list})", self.condition(item).text)
            }
            _ => format!("{name}({} for x in {list})", self.number(item).text),
        })
    }

    fn one_of(&self, numbers: &[i64], x: &Expr) -> Printed {
        let x = self.number(x).within(Precedence::Sum);
        let continued = |lines: String| indented(&lines, 8).trim().to_string();
        match self.language {
            Text => {
                let text = format!("{x} is one of {{{}}}", continued(wrapped(numbers, ", ")));
                Printed { text, precedence: Precedence::Comparison }
            }
            Rust => Printed::atom(format!("matches!({x}, {})", continued(wrapped(numbers, " | ")))),
            Cpp => {
                let equations = numbers.iter().map(|number| format!("{x} == {number}"));
                Printed {
                    text: continued(wrapped(equations, " || ")),
                    precedence: Precedence::Logic,
                }
            }
        }
    }

    fn unary(&self, operator: Unary, x: &Expr) -> Printed {
        let count = |name: &str, builtin: &str, x_in_cpp: &Expr| match self.language {
            Text => self.call(name, &[x]),
            Rust => {
                Printed::atom(format!("{}::from({})", self.integer(), self.method(name, x, &[])))
            }
            Cpp => self.helper(builtin, &[x_in_cpp]),
        };
        let name = match operator {
            Unary::Square => return self.binary(Binary::Mul, x, x),
            Unary::PowerOfTwo => return self.shift(&Expr::Number(1), "<<", x),
            Unary::CountOnes => return count("count_ones", "__builtin_popcountll", x),
            Unary::TrailingZeros => return count("trailing_zeros", "__builtin_ctzll", x),
            Unary::TrailingOnes => {
                return count("trailing_ones", "__builtin_ctzll", &(x.clone() + 1))
            }
            Unary::Sqrt if self.is_wide => return self.call("floor_sqrt", &[x]),
            Unary::Sqrt => "isqrt",
            Unary::BitLength => "bit_length",
            Unary::LowestBit => "lowest_bit",
            Unary::LeastFibonacciTerm => "least_fibonacci_term",
            Unary::PrimeFactorCount => "prime_factor_count",
            Unary::DistinctPrimes => "distinct_primes",
            Unary::DivisorCount => "divisor_count",
            Unary::LeastPrime => "least_prime_factor",
            Unary::LargestPrime => "largest_prime_factor",
            Unary::PrimeCount => "prime_count",
        };
        self.helper(name, &[x])
    }

    /// A shift has the type of its left operand, which might otherwise have 32 bits.
    fn shift(&self, x: &Expr, sign: &str, y: &Expr) -> Printed {
        let (integer, left) = (self.integer(), self.number(x).within(Precedence::Atom));
        let left = match (self.language, x) {
            (Text, _) | (_, Expr::Variable(_) | Expr::Item) => left,
            (Rust, Expr::Number(_)) => format!("{left}{integer}"),
            (Rust, _) => left,
            (Cpp, _) => format!("({integer}){left}"),
        };
        let text = format!("{left} {sign} {}", self.number(y).within(Precedence::Atom));
        Printed { text, precedence: Precedence::Bits }
    }

    fn binary(&self, operator: Binary, x: &Expr, y: &Expr) -> Printed {
        use Precedence::*;
        let is_text = self.language == Text;
        let number_first = matches!(x, Expr::Number(_)) && !matches!(y, Expr::Number(_));
        let symmetric = |name: &str, namespace: &str| match self.language {
            _ if number_first => self.binary(operator, y, x),
            Text => self.call(name, &[x, y]),
            // For a signed type, Rust's `abs_diff` returns the unsigned one.
            Rust if self.is_wide && operator == Binary::AbsDiff => {
                Printed::atom(self.method("abs", &(x.clone() - y.clone()), &[]))
            }
            Rust => Printed::atom(self.method(name, x, &[y])),
            Cpp => self.call(&format!("{namespace}{name}<{}>", self.integer()), &[x, y]),
        };
        let infix = |x, sign, y, precedence, [left, right]: [Precedence; 2]| {
            let (x, y) = (self.number(x).within(left), self.number(y).within(right));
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
                _ => self.condition(part).within(Comparison),
            });
            Printed {
                text: format!("{x} {} {y}", if is_text { word } else { sign }),
                precedence: Logic,
            }
        };
        match operator {
            Binary::Mul => {
                let is_letter = is_text && number_first && self.number(y).text.len() == 1;
                match is_letter {
                    true => Printed {
                        text: self.number(x).within(Atom) + &self.number(y).text,
                        precedence: Product,
                    },
                    false => infix(x, "*", y, Product, [Product, Atom]),
                }
            }
            Binary::Add => infix(x, "+", y, Sum, [Sum, Product]),
            Binary::Sub => infix(x, "-", y, Sum, [Sum, Product]),
            Binary::Div => infix(x, "/", y, Product, [Product, Atom]),
            Binary::Rem => infix(x, "%", y, Product, [Product, Atom]),
            Binary::Xor => bits(if is_text { "xor" } else { "^" }),
            Binary::BitAnd => bits("&"),
            Binary::BitOr => bits("|"),
            Binary::Shr => self.shift(x, ">>", y),
            Binary::Min => symmetric("min", "std::"),
            Binary::Max => symmetric("max", "std::"),
            Binary::AbsDiff => symmetric("abs_diff", ""),
            Binary::Gcd => self.helper("gcd", &[x, y]),
            Binary::DigitSum => self.helper("digit_sum", &[x, y]),
            Binary::Multiplicity => self.helper("multiplicity", &[x, y]),
            Binary::Log => self.helper("floor_log", &[x, y]),
            Binary::Fractal => self.helper("fractal", &[x, y]),
            Binary::Eq if self.is_condition(x) && *y == Expr::Number(0) => {
                let x = self.print(x).within(Atom);
                Printed {
                    text: format!("{}{x}", if is_text { "not " } else { "!" }),
                    precedence: Comparison,
                }
            }
            Binary::Eq => compare("==", "=="),
            Binary::Ne => compare("!=", "!="),
            Binary::Lt => compare("<", ">"),
            Binary::Le => compare("<=", ">="),
            Binary::And => logic("and", "&&"),
            Binary::Or => logic("or", "||"),
        }
    }
}
