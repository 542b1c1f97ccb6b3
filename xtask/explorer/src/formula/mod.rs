//! The one form of every pattern. The finder builds and tests an [`Expr`], and [`Function`] prints
//! that same expression as text, as Rust and as C++.
//!
//! Numbers are whole and of any size. An expression is undefined where it subtracts a larger number
//! from a smaller, except inside [`Expr::Signed`] and in the terms of a sequence.

mod bounds;
mod cases;
mod helpers;
mod lists;
mod operators;
mod print;
mod simplify;
mod terms;
mod value;

pub use bounds::LARGEST_ARGUMENT;
pub use helpers::gcd;
pub use lists::{Aggregate, Step};
pub use operators::{Binary, Unary, MOST_COUNTED};
pub use print::{Function, Kind, Language, Parameters};
pub use terms::{Progression, Query};
pub use value::Arguments;

use std::rc::Rc;

/// A function of a position. A condition has the value 1 if it holds, and otherwise 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    /// A parameter, by its index.
    Variable(usize),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    /// The condition, then the value if it holds, then the value if not. It is the whole of a
    /// function or of a case.
    If(Box<[Expr; 3]>),
    /// Whether a number is in this sorted list.
    OneOf(Rc<[i64]>, Box<Expr>),
    /// An entry of an array, by one index or by its row and column.
    Lookup(Rc<[Vec<i64>]>, Vec<Expr>),
    /// These values at their positions, which are in order, and the expression elsewhere. It is
    /// the whole of a function or of a case.
    Except(Rc<[Exception]>, Box<Expr>),
    /// A function of one parameter, and its argument.
    Call(Rc<Expr>, Box<Expr>),
    /// The body of such a function: a value for each class. In those values the variable is m.
    Classes(Vec<Class>, Vec<Expr>),
    /// The enclosing function again, at a smaller argument.
    Recursive(Box<Expr>),
    /// Its operand may pass through negative numbers.
    Signed(Box<Expr>),
    /// Where a number stands in an increasing sequence: that number, and then the expressions of
    /// the [`Progression`].
    Terms(Query, Vec<Expr>),
    /// The index of a term of a sequence.
    Index,
    /// The term that is this many places before that one.
    Earlier(usize),
    /// An aggregate of an expression in [`Expr::Item`], over the list that these steps make of
    /// the heaps.
    Over(Aggregate, Vec<Step>, Box<Expr>),
    Item,
}

/// A position at which a pattern does not hold, and its value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exception {
    pub position: Vec<i64>,
    pub value: i64,
}

/// The numbers modulus × m + residue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Class {
    pub modulus: i64,
    pub residue: i64,
}

impl Expr {
    pub fn unary(self, operator: Unary) -> Expr {
        Expr::Unary(operator, Box::new(self))
    }

    pub fn binary(self, operator: Binary, right: impl Into<Expr>) -> Expr {
        Expr::Binary(operator, Box::new([self, right.into()]))
    }

    pub fn equals(self, right: impl Into<Expr>) -> Expr {
        self.binary(Binary::Eq, right)
    }

    /// `yes` if this condition holds, and otherwise `no`.
    pub fn choose(self, yes: impl Into<Expr>, no: impl Into<Expr>) -> Expr {
        Expr::If(Box::new([self, yes.into(), no.into()]))
    }

    pub fn signed(self) -> Expr {
        Expr::Signed(Box::new(self))
    }

    /// This function of one parameter, at `argument`.
    pub fn called(self, argument: Expr) -> Expr {
        Expr::Call(Rc::new(self), Box::new(argument))
    }

    /// The polynomial in `x` with these coefficients, the constant first.
    pub fn polynomial(coefficients: &[i64], x: &Expr) -> Expr {
        let term = |(degree, &coefficient): (usize, &i64)| {
            (0..degree).fold(Expr::Number(coefficient), |term, _| term * x.clone())
        };
        let terms = coefficients.iter().enumerate().rev().map(term);
        terms.reduce(|sum, term| sum + term).unwrap_or(Expr::Number(0))
    }

    /// Whether its form makes it a condition.
    pub fn is_condition(&self) -> bool {
        match self {
            Expr::Binary(operator, _) => operator.gives_bool(),
            Expr::Signed(x) => x.is_condition(),
            Expr::Over(aggregate, ..) => matches!(aggregate, Aggregate::All | Aggregate::Any),
            _ => matches!(self, Expr::OneOf(..) | Expr::Terms(Query::IsTerm, _)),
        }
    }

    fn is_parity(&self) -> bool {
        matches!(self, Expr::Binary(Binary::Rem, parts) if parts[1] == Expr::Number(2))
    }

    /// The opposite of a condition.
    pub fn negated(self) -> Expr {
        let Expr::Binary(operator, operands) = &self else { return self.equals(0) };
        let [x, y] = *operands.clone();
        match operator {
            Binary::Eq if x.is_condition() && y == Expr::Number(0) => x,
            Binary::Eq => x.binary(Binary::Ne, y),
            Binary::Ne => x.equals(y),
            Binary::Lt => y.binary(Binary::Le, x),
            Binary::Le => y.binary(Binary::Lt, x),
            Binary::And => x.negated().binary(Binary::Or, y.negated()),
            Binary::Or => x.negated().binary(Binary::And, y.negated()),
            _ => self.equals(0),
        }
    }

    /// The number of symbols, with rare operators and large numbers counted as several.
    pub fn size(&self) -> usize {
        let operands = self.operands().iter().map(Expr::size).sum::<usize>();
        match self {
            Expr::Number(0..=3) => 1,
            Expr::Number(4..=10) => 2,
            Expr::Number(number) => 2 + number.unsigned_abs().ilog2() as usize / 2,
            Expr::Unary(operator, _) => operands + operator.size(),
            Expr::Binary(operator, parts) => {
                // Either remainder by 2 is as common as 0.
                let is_odd =
                    *operator == Binary::Eq && parts[0].is_parity() && parts[1] == Expr::Number(1);
                let is_free = |free| parts[1] == Expr::Number(free) || is_odd;
                operands + operator.size()
                    - usize::from(operator.free_operand().is_some_and(is_free))
            }
            Expr::Over(aggregate, steps, _) => {
                let steps: usize = steps.iter().map(|step| step.size()).sum();
                operands + steps + aggregate.size() - 1
            }
            _ => operands + 1,
        }
    }

    /// The body of a called function is not among them, since it has a variable of its own.
    pub fn operands(&self) -> &[Expr] {
        use Expr::*;
        match self {
            Number(_) | Variable(_) | Index | Earlier(_) | Item => &[],
            Unary(_, x) | OneOf(_, x) | Except(_, x) | Call(_, x) => std::slice::from_ref(x),
            Recursive(x) | Signed(x) | Over(_, _, x) => std::slice::from_ref(x),
            Binary(_, operands) => &operands[..],
            If(parts) => &parts[..],
            Lookup(_, parts) | Classes(_, parts) | Terms(_, parts) => parts,
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Expr] {
        use Expr::*;
        match self {
            Number(_) | Variable(_) | Index | Earlier(_) | Item => &mut [],
            Unary(_, x) | OneOf(_, x) | Except(_, x) | Call(_, x) => std::slice::from_mut(x),
            Recursive(x) | Signed(x) | Over(_, _, x) => std::slice::from_mut(x),
            Binary(_, operands) => &mut operands[..],
            If(parts) => &mut parts[..],
            Lookup(_, parts) | Classes(_, parts) | Terms(_, parts) => parts,
        }
    }

    /// The same operation on other operands.
    pub fn map_operands(&self, change: impl Fn(&Expr) -> Expr) -> Expr {
        let mut copy = self.clone();
        copy.operands_mut().iter_mut().for_each(|operand| *operand = change(operand));
        copy
    }

    /// Whether `is_wanted` holds for this expression or any part of it.
    pub fn contains(&self, is_wanted: &impl Fn(&Expr) -> bool) -> bool {
        is_wanted(self) || self.operands().iter().any(|it| it.contains(is_wanted))
    }

    /// The numbers and variables, from left to right.
    pub fn leaves_mut(&mut self) -> Vec<&mut Expr> {
        if self.operands().is_empty() {
            return vec![self];
        }
        self.operands_mut().iter_mut().flat_map(Expr::leaves_mut).collect()
    }

    /// With `new` wherever it has `old`.
    pub fn replaced(&self, old: &Expr, new: &Expr) -> Expr {
        if self == old {
            return new.clone();
        }
        self.map_operands(|operand| operand.replaced(old, new))
    }

    /// With each variable replaced by the expression at its index.
    pub fn substituted(&self, variables: &[Expr]) -> Expr {
        match self {
            Expr::Variable(index) => variables[*index].clone(),
            Expr::Except(..) => self.as_cases().substituted(variables),
            _ => self.map_operands(|operand| operand.substituted(variables)),
        }
    }
}

impl From<i64> for Expr {
    fn from(number: i64) -> Expr {
        Expr::Number(number)
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Into<Expr>> std::ops::$operator<T> for Expr {
            type Output = Expr;
            fn $method(self, right: T) -> Expr {
                self.binary(Binary::$operator, right)
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div, Rem rem);
