//! Expressions over whole numbers, from which most patterns are built.

mod operators;
mod print;
mod simplify;

pub use operators::{Binary, Unary, MOST_COUNTED};
pub use print::{Notation, Printer};

use super::helpers::floor_sqrt;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    Variable(usize),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    /// The condition, then the value if it holds, then the value if not.
    If(Box<[Expr; 3]>),
    /// An entry of a list, by its index.
    Lookup(Vec<u64>, Box<Expr>),
}

impl Expr {
    pub fn unary(self, operator: Unary) -> Expr {
        Expr::Unary(operator, Box::new(self))
    }

    pub fn binary(self, operator: Binary, right: impl Into<Expr>) -> Expr {
        Expr::Binary(operator, Box::new([self, right.into()]))
    }

    /// The polynomial in `x` with these coefficients, the constant first.
    pub fn polynomial(coefficients: &[i64], x: &Expr) -> Expr {
        let term = |(degree, &coefficient): (usize, &i64)| {
            (0..degree).fold(Expr::Number(coefficient), |term, _| term * x.clone())
        };
        let terms = coefficients.iter().enumerate().rev().map(term);
        terms.reduce(|sum, term| sum + term).unwrap_or(Expr::Number(0))
    }

    /// The value in `u64` arithmetic, or `None` where that would panic or is undefined.
    pub fn value(&self, variables: &[u64]) -> Option<u64> {
        match self {
            Expr::Number(number) => u64::try_from(*number).ok(),
            Expr::Variable(index) => Some(variables[*index]),
            Expr::Unary(operator, x) => operator.apply(x.value(variables)?),
            Expr::Binary(operator, operands) => match (operator, operands[0].value(variables)?) {
                (Binary::And, 0) => Some(0),
                (Binary::Or, 1) => Some(1),
                (_, left) => operator.apply(left, operands[1].value(variables)?),
            },
            Expr::If(parts) => {
                parts[if parts[0].value(variables)? == 1 { 1 } else { 2 }].value(variables)
            }
            Expr::Lookup(list, index) => list.get(index.value(variables)? as usize).copied(),
        }
    }

    /// The value in `i128` arithmetic, which has only `+ - * /` and square roots.
    pub fn wide_value(&self, variables: &[i128]) -> Option<i128> {
        match self {
            Expr::Number(number) => Some((*number).into()),
            Expr::Variable(index) => Some(variables[*index]),
            Expr::Unary(Unary::Sqrt, x) => {
                x.wide_value(variables).filter(|x| (0..1 << 126).contains(x)).map(floor_sqrt)
            }
            Expr::Binary(operator, operands) => {
                let x = operands[0].wide_value(variables)?;
                let y = operands[1].wide_value(variables)?;
                match operator {
                    Binary::Add => x.checked_add(y),
                    Binary::Sub => x.checked_sub(y),
                    Binary::Mul => x.checked_mul(y),
                    Binary::Div => x.checked_div(y),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn is_bool(&self) -> bool {
        matches!(self, Expr::Binary(operator, _) if operator.gives_bool())
    }

    /// The opposite of a condition.
    pub fn negated(self) -> Expr {
        let Expr::Binary(operator, operands) = &self else { return self.binary(Binary::Eq, 0) };
        let [x, y] = *operands.clone();
        match operator {
            Binary::Eq => x.binary(Binary::Ne, y),
            Binary::Ne => x.binary(Binary::Eq, y),
            Binary::Lt => y.binary(Binary::Le, x),
            Binary::Le => y.binary(Binary::Lt, x),
            Binary::And => x.negated().binary(Binary::Or, y.negated()),
            Binary::Or => x.negated().binary(Binary::And, y.negated()),
            _ => self.binary(Binary::Eq, 0),
        }
    }

    /// The number of symbols, with rare operators and large numbers counted as several.
    pub fn size(&self) -> usize {
        let own = match self {
            Expr::Number(0..=3) | Expr::Variable(_) | Expr::If(_) => 1,
            Expr::Number(4..=10) => 2,
            Expr::Number(number) => 2 + number.unsigned_abs().ilog2() as usize / 2,
            Expr::Unary(operator, _) => operator.size(),
            Expr::Binary(operator, operands) => {
                let is_free = |free| operands[1] == Expr::Number(free);
                operator.size() - usize::from(operator.free_operand().is_some_and(is_free))
            }
            Expr::Lookup(list, _) => list.len(),
        };
        own + self.operands().iter().map(Expr::size).sum::<usize>()
    }

    pub fn operands(&self) -> &[Expr] {
        match self {
            Expr::Number(_) | Expr::Variable(_) => &[],
            Expr::Unary(_, x) | Expr::Lookup(_, x) => std::slice::from_ref(x),
            Expr::Binary(_, operands) => &operands[..],
            Expr::If(parts) => &parts[..],
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Expr] {
        match self {
            Expr::Number(_) | Expr::Variable(_) => &mut [],
            Expr::Unary(_, x) | Expr::Lookup(_, x) => std::slice::from_mut(x),
            Expr::Binary(_, operands) => &mut operands[..],
            Expr::If(parts) => &mut parts[..],
        }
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

    /// With each variable replaced by the expression at its index.
    pub fn substituted(&self, variables: &[Expr]) -> Expr {
        let mut copy = self.clone();
        for leaf in copy.leaves_mut() {
            if let Expr::Variable(index) = *leaf {
                *leaf = variables[index].clone();
            }
        }
        copy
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
