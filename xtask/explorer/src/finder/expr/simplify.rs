//! Tidies sums: `0 * x + -1 * y + 2 + 3` becomes `5 - y`, and `x - 1 == 0` becomes `x == 1`.

use super::{Binary, Expr};

/// A multiple of `factor`, or a constant if there is none.
struct Term {
    coefficient: i64,
    factor: Option<Expr>,
}

impl Expr {
    /// An equal expression whose sums subtract last, so that they do not go below zero on the way.
    pub fn simplified(&self) -> Expr {
        let mut terms = self.terms();
        terms.retain(|term| term.coefficient != 0);
        terms.sort_by_key(|term| (term.coefficient < 0, term.factor.is_none()));
        let mut terms = terms.into_iter();
        let first = terms.next().map_or(Expr::Number(0), Term::into_expr);
        terms.fold(first, |sum, Term { coefficient, factor }| {
            let operator = if coefficient < 0 { Binary::Sub } else { Binary::Add };
            sum.binary(operator, Term { coefficient: coefficient.abs(), factor }.into_expr())
        })
    }

    fn terms(&self) -> Vec<Term> {
        match self {
            Expr::Binary(operator @ (Binary::Add | Binary::Sub), operands) => {
                let sign = if *operator == Binary::Add { 1 } else { -1 };
                let mut terms = operands[0].terms();
                for Term { coefficient, factor } in operands[1].terms() {
                    match terms.iter_mut().find(|term| term.factor == factor) {
                        Some(like) => like.coefficient += sign * coefficient,
                        None => terms.push(Term { coefficient: sign * coefficient, factor }),
                    }
                }
                terms
            }
            Expr::Binary(Binary::Mul, operands) => {
                let [x, y] = [&operands[0], &operands[1]].map(Expr::as_term);
                let factor = [x.factor, y.factor].into_iter().flatten().reduce(|x, y| x * y);
                vec![Term { coefficient: x.coefficient * y.coefficient, factor }]
            }
            Expr::Binary(Binary::Div, operands) if operands[1] == Expr::Number(1) => {
                operands[0].terms()
            }
            Expr::Binary(operator @ (Binary::Eq | Binary::Ne), operands) => {
                let compared = match [&operands[0], &operands[1]].map(Expr::simplified) {
                    [Expr::Binary(Binary::Sub, parts), Expr::Number(0)] => {
                        Expr::Binary(*operator, parts)
                    }
                    [x, y] => x.binary(*operator, y),
                };
                vec![Term { coefficient: 1, factor: Some(compared) }]
            }
            Expr::Number(number) => vec![Term { coefficient: *number, factor: None }],
            _ => {
                let mut factor = self.clone();
                factor.operands_mut().iter_mut().for_each(|it| *it = it.simplified());
                vec![Term { coefficient: 1, factor: Some(factor) }]
            }
        }
    }

    fn as_term(&self) -> Term {
        let mut terms = self.terms();
        terms.retain(|term| term.coefficient != 0);
        match terms.len() {
            0 | 1 => terms.pop().unwrap_or(Term { coefficient: 0, factor: None }),
            _ => Term { coefficient: 1, factor: Some(self.simplified()) },
        }
    }
}

impl Term {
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
