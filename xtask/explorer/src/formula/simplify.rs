//! Finds a plainer form of an expression: `0 * x + -1 * y + 2 + 3` becomes `5 - y`, and
//! `x - 1 == 0` becomes `x == 1`.

use super::{Aggregate, Binary, Expr};
use std::rc::Rc;

/// A longer list of numbers is not spelled out as comparisons.
const MOST_COMPARED: usize = 2;
/// A longer condition stays a case of its own.
const MOST_JOINED_SIZE: usize = 9;

/// A multiple of `factor`, or a constant if there is none.
struct Term {
    coefficient: i64,
    factor: Option<Expr>,
}

impl Expr {
    /// An expression that has the same value wherever this one is defined. Its sums subtract last,
    /// so that they do not go below zero on the way.
    pub fn simplified(&self) -> Expr {
        sum(self.terms())
    }

    /// No two of them have the same factor, and no coefficient is 0.
    fn terms(&self) -> Vec<Term> {
        let terms = match self {
            Expr::Binary(Binary::Add, operands) => {
                added(operands[0].terms(), 1, operands[1].terms())
            }
            Expr::Binary(Binary::Sub, operands) => {
                added(operands[0].terms(), -1, operands[1].terms())
            }
            Expr::Binary(Binary::Mul, operands) => {
                product(operands[0].terms(), operands[1].terms())
            }
            Expr::Number(number) => Some(vec![Term { coefficient: *number, factor: None }]),
            _ => {
                let expr = self.map_operands(Expr::simplified);
                expr.rewritten().map(|it| it.terms()).or(Some(vec![Term::of(expr)]))
            }
        };
        // The arithmetic is left as it is if a coefficient would overflow.
        let mut terms = terms.unwrap_or_else(|| vec![Term::of(self.clone())]);
        terms.retain(|term| term.coefficient != 0);
        terms
    }

    /// A plainer form of an operation whose operands are simplified, if there is one.
    fn rewritten(&self) -> Option<Expr> {
        let is_number = |expr: &Expr| matches!(expr, Expr::Number(_));
        let is_constant = matches!(self, Expr::Unary(..) | Expr::Binary(..) | Expr::OneOf(..))
            && self.operands().iter().all(is_number);
        if is_constant {
            return self.value(&[])?.try_into().ok().map(Expr::Number);
        }
        match self {
            Expr::Binary(operator, operands) if operator.gives_bool() => {
                condition(*operator, &operands[0], &operands[1])
            }
            Expr::Binary(operator, operands) => match (operator, &**operands) {
                (Binary::Div, [x, Expr::Number(1)]) => Some(x.clone()),
                (Binary::Rem, [_, Expr::Number(1)]) => Some(0.into()),
                (Binary::AbsDiff, [Expr::Binary(Binary::Min, a), Expr::Binary(Binary::Max, b)]) => {
                    (a == b).then(|| Expr::Binary(Binary::AbsDiff, a.clone()))
                }
                (Binary::Min | Binary::Max, [x, y]) if x == y => Some(x.clone()),
                _ => None,
            },
            Expr::If(parts) => choice(parts),
            Expr::OneOf(numbers, x) if numbers.len() <= MOST_COMPARED => {
                let equations = numbers.iter().map(|&number| x.clone().equals(number));
                equations.reduce(|x, y| x.binary(Binary::Or, y)).or(Some(0.into()))
            }
            Expr::Lookup(rows, indices) => match &indices[..] {
                [index] if rows[0].iter().copied().eq(0..rows[0].len() as i64) => {
                    Some(index.clone())
                }
                [_] if rows[0].len() == 1 => Some(rows[0][0].into()),
                [Expr::Number(row), column] => Some(Expr::Lookup(
                    [rows.get(*row as usize)?.clone()].into(),
                    vec![column.clone()],
                )),
                _ => None,
            },
            Expr::Call(function, argument) => {
                let plainer = function.simplified();
                let is_compound = |part: &Expr| {
                    matches!(
                        part,
                        Expr::If(_) | Expr::Except(..) | Expr::Classes(..) | Expr::Terms(..)
                    )
                };
                if plainer.contains(&is_compound) {
                    (plainer != **function).then(|| Expr::Call(Rc::new(plainer), argument.clone()))
                } else {
                    Some(plainer.substituted(std::slice::from_ref(argument)))
                }
            }
            Expr::Signed(x) => (!x.contains(&may_be_negative)).then(|| *x.clone()),
            _ => None,
        }
    }
}

fn may_be_negative(expr: &Expr) -> bool {
    matches!(expr, Expr::Number(..0) | Expr::Binary(Binary::Sub, _))
}

fn condition(operator: Binary, x: &Expr, y: &Expr) -> Option<Expr> {
    use Binary::*;
    match (operator, x, y) {
        (And, Expr::Number(1), y) | (Or, Expr::Number(0), y) => Some(y.clone()),
        (And, x, Expr::Number(1)) | (Or, x, Expr::Number(0)) => Some(x.clone()),
        (And | Or, ..) => None,
        (Eq | Ne, Expr::Number(_), _) => Some(y.clone().binary(operator, x.clone())),
        (Eq, _, Expr::Number(1)) | (Ne, _, Expr::Number(0)) if x.is_condition() => Some(x.clone()),
        (Eq, Expr::Binary(..), Expr::Number(0)) if x.is_condition() => Some(x.clone().negated()),
        (Ne, _, Expr::Number(rest @ (0 | 1))) if x.is_parity() && !x.contains(&may_be_negative) => {
            Some(x.clone().equals(1 - rest))
        }
        (Eq | Ne, Expr::Binary(Rem, parts), Expr::Number(rest)) => match &**parts {
            [Expr::Binary(Add, sum), Expr::Number(modulus)] if (0..*modulus).contains(rest) => {
                let [x, Expr::Number(shift)] = &**sum else { return None };
                let rest = (rest - shift).rem_euclid(*modulus);
                (!x.contains(&may_be_negative))
                    .then(|| (x.clone() % *modulus).binary(operator, rest))
            }
            _ => None,
        },
        (Eq | Ne, Expr::Binary(Xor | AbsDiff, parts), Expr::Number(0)) => {
            Some(Expr::Binary(operator, parts.clone()))
        }
        (Eq | Ne, Expr::Over(Aggregate::Count, steps, holds), Expr::Number(0)) => {
            Some(match operator {
                Eq => Aggregate::All.over(steps, holds.clone().negated()),
                _ => Aggregate::Any.over(steps, *holds.clone()),
            })
        }
        (Lt, Expr::Binary(Max, a), Expr::Binary(Min, b)) if a == b => Some(0.into()),
        (Le, Expr::Binary(Min, a), Expr::Binary(Max, b)) if a == b => Some(1.into()),
        _ => balanced(operator, x, y),
    }
}

/// The comparison with what one side subtracts added to the other, and what both have taken away.
fn balanced(operator: Binary, x: &Expr, y: &Expr) -> Option<Expr> {
    let difference = added(x.terms(), -1, y.terms())?;
    let (left, right) = difference.into_iter().partition::<Vec<_>, _>(|it| it.coefficient >= 0);
    let [left, right] = [added(Vec::new(), 1, left)?, added(Vec::new(), -1, right)?].map(sum);
    (left.size() + right.size() < x.size() + y.size()).then(|| left.binary(operator, right))
}

fn choice([condition, yes, no]: &[Expr; 3]) -> Option<Expr> {
    // Code computes these before the condition that holds them, where they may be undefined.
    let needs_case = |part: &Expr| match part {
        Expr::Over(_, _, item) => {
            item.contains(&|it| may_be_negative(it) || matches!(it, Expr::Unary(..)))
        }
        _ => matches!(part, Expr::Terms(..)),
    };
    let is_short = |expr: &Expr| {
        expr.is_condition() && expr.size() <= MOST_JOINED_SIZE && !expr.contains(&needs_case)
    };
    let holds = || condition.clone();
    match (condition, yes, no) {
        (Expr::Number(number), ..) => Some(if *number == 1 { yes } else { no }.clone()),
        _ if yes == no => Some(yes.clone()),
        (_, Expr::Number(1), Expr::Number(0)) => Some(holds()),
        (_, Expr::Number(0), Expr::Number(1)) => Some(holds().negated()),
        (_, Expr::Number(1), _) if is_short(no) => Some(holds().binary(Binary::Or, no.clone())),
        (_, _, Expr::Number(0)) if is_short(yes) => Some(holds().binary(Binary::And, yes.clone())),
        (_, Expr::Number(0), _) if is_short(no) => {
            Some(holds().negated().binary(Binary::And, no.clone()))
        }
        _ => None,
    }
}

/// `terms` plus `times` the `others`.
fn added(mut terms: Vec<Term>, times: i64, others: Vec<Term>) -> Option<Vec<Term>> {
    for Term { coefficient, factor } in others {
        let more = coefficient.checked_mul(times)?;
        match terms.iter_mut().find(|term| term.factor == factor) {
            Some(like) => like.coefficient = like.coefficient.checked_add(more)?,
            None => terms.push(Term { coefficient: more, factor }),
        }
    }
    terms.retain(|term| term.coefficient != 0);
    terms.iter().all(|term| term.coefficient != i64::MIN).then_some(terms)
}

/// A sum is multiplied out only by 1 or -1.
fn product(x: Vec<Term>, y: Vec<Term>) -> Option<Vec<Term>> {
    let single = |mut terms: Vec<Term>| match terms.len() {
        0 | 1 => terms.pop().unwrap_or(Term { coefficient: 0, factor: None }),
        _ => Term::of(sum(terms)),
    };
    match (&x[..], &y[..]) {
        ([Term { coefficient: sign @ (1 | -1), factor: None }], _) => added(Vec::new(), *sign, y),
        (_, [Term { coefficient: sign @ (1 | -1), factor: None }]) => added(Vec::new(), *sign, x),
        _ => {
            let [x, y] = [x, y].map(single);
            let factor = [x.factor, y.factor].into_iter().flatten().reduce(|x, y| x * y);
            added(Vec::new(), y.coefficient, vec![Term { coefficient: x.coefficient, factor }])
        }
    }
}

fn sum(mut terms: Vec<Term>) -> Expr {
    terms.sort_by_key(|term| (term.coefficient < 0, term.factor.is_none()));
    let mut terms = terms.into_iter().peekable();
    // A sum that only subtracts starts from 0, unless it is a number.
    let first = terms.next_if(|term| term.coefficient > 0 || term.factor.is_none());
    terms.fold(first.map_or(0.into(), Term::into_expr), |sum, Term { coefficient, factor }| {
        let term = Term { coefficient: coefficient.abs(), factor }.into_expr();
        sum.binary(if coefficient < 0 { Binary::Sub } else { Binary::Add }, term)
    })
}

impl Term {
    fn of(factor: Expr) -> Term {
        Term { coefficient: 1, factor: Some(factor) }
    }

    fn into_expr(self) -> Expr {
        match (self.coefficient, self.factor) {
            (number, None) => Expr::Number(number),
            (1, Some(factor)) => factor,
            (number, Some(Expr::Binary(Binary::Mul, factors))) => {
                let [x, y] = *factors;
                Term { coefficient: number, factor: Some(x) }.into_expr() * y
            }
            (number, Some(factor)) => Expr::Number(number) * factor,
        }
    }
}
