//! Evaluates an expression.

use super::{terms, Binary, Class, Expr};

/// What the leaves of an expression stand for.
#[derive(Clone, Copy, Default)]
pub struct Arguments<'a> {
    /// The parameters, or the heaps.
    pub position: &'a [u64],
    pub index: i128,
    /// The terms before that of `index`.
    pub earlier: &'a [i128],
    pub item: Option<u64>,
    /// Whether negative numbers may occur.
    pub is_signed: bool,
    /// The function that [`Expr::Recursive`] calls, and the argument of its present call.
    pub caller: Option<(&'a Expr, u64)>,
}

impl<'a> Arguments<'a> {
    pub fn at(position: &'a [u64]) -> Arguments<'a> {
        Arguments { position, ..Arguments::default() }
    }
}

impl Expr {
    /// `None` where it is undefined, is slow to compute, or does not fit.
    pub fn value(&self, position: &[u64]) -> Option<u64> {
        self.natural(&Arguments::at(position))
    }

    pub(super) fn natural(&self, arguments: &Arguments) -> Option<u64> {
        self.wide_value(arguments)?.try_into().ok()
    }

    /// `None` where it is undefined, is slow to compute, or passes through more than 127 bits.
    pub fn wide_value(&self, arguments: &Arguments) -> Option<i128> {
        let wide = |operand: &Expr| operand.wide_value(arguments);
        let natural = |operand: &Expr| operand.natural(arguments);
        let value = match self {
            Expr::Number(number) => (*number).into(),
            Expr::Variable(index) => arguments.position[*index].into(),
            Expr::Index => arguments.index,
            Expr::Earlier(lag) => arguments.earlier[arguments.earlier.len().checked_sub(*lag)?],
            Expr::Item => arguments.item?.into(),
            Expr::Unary(operator, x) => {
                let x = wide(x)?;
                let narrow = u64::try_from(x).ok().and_then(|x| operator.apply(x));
                narrow.map(i128::from).or_else(|| operator.apply_wide(x))?
            }
            Expr::Binary(operator, operands) => match (operator, wide(&operands[0])?) {
                (Binary::And, 0) => 0,
                (Binary::Or, 1) => 1,
                (_, x) => {
                    let y = wide(&operands[1])?;
                    let both = u64::try_from(x).ok().zip(u64::try_from(y).ok());
                    let narrow = both.and_then(|(x, y)| operator.apply(x, y));
                    narrow.map(i128::from).or_else(|| operator.apply_wide(x, y))?
                }
            },
            Expr::If(parts) => wide(&parts[if wide(&parts[0])? == 1 { 1 } else { 2 }])?,
            Expr::OneOf(numbers, x) => {
                let x = wide(x)?;
                numbers.binary_search_by_key(&x, |&number| number.into()).is_ok().into()
            }
            Expr::Lookup(rows, indices) => {
                let index = |at: usize| usize::try_from(wide(&indices[at])?).ok();
                let row = if indices.len() == 2 { index(0)? } else { 0 };
                (*rows.get(row)?.get(index(indices.len() - 1)?)?).into()
            }
            Expr::Except(exceptions, rest) => {
                let position = arguments.position.iter().map(|&number| number as i64);
                let found = exceptions
                    .binary_search_by(|it| it.position.iter().copied().cmp(position.clone()));
                found.map_or_else(|_| wide(rest), |at| Some(exceptions[at].value.into()))?
            }
            Expr::Call(function, x) => function.call(natural(x)?)?,
            Expr::Recursive(x) => {
                let (function, argument) = arguments.caller?;
                function.call(natural(x).filter(|&x| x < argument)?)?
            }
            Expr::Classes(classes, values) => {
                let n = arguments.position[0];
                let has_n = |class: &Class| n % class.modulus as u64 == class.residue as u64;
                let at = classes.iter().position(has_n)?;
                let position = &[n / classes[at].modulus as u64];
                values[at].wide_value(&Arguments { position, ..*arguments })?
            }
            Expr::Signed(x) => x.wide_value(&Arguments { is_signed: true, ..*arguments })?,
            Expr::Terms(query, parts) => {
                terms::answer(*query, wide(&parts[0])?, &parts[1..], arguments)?
            }
            Expr::Over(aggregate, steps, item) => aggregate.apply(steps, item, arguments)?,
        };
        (value >= 0 || arguments.is_signed).then_some(value)
    }

    /// The value of this function of one parameter.
    pub(super) fn call(&self, argument: u64) -> Option<i128> {
        self.wide_value(&Arguments { caller: Some((self, argument)), ..Arguments::at(&[argument]) })
    }
}
