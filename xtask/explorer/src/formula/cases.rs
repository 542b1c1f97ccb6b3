//! Exceptions and residue classes as a chain of cases, which is how code states them.

use super::{Binary, Class, Exception, Expr};

impl Expr {
    /// The same function with `if` in place of exceptions or classes, if it starts with those.
    pub fn as_cases(&self) -> Expr {
        let cases = |cases: Vec<[Expr; 2]>, rest: Expr| {
            cases.into_iter().rfold(rest, |rest, [condition, value]| condition.choose(value, rest))
        };
        match self {
            Expr::Except(exceptions, rest) => cases(exception_cases(exceptions), *rest.clone()),
            Expr::Classes(classes, values) => {
                let mut all = class_cases(classes, values);
                let [_, last] = all.pop().expect("every number is in a class");
                cases(all, last)
            }
            _ => self.clone(),
        }
    }
}

/// A condition and a value for each value of the exceptions.
fn exception_cases(exceptions: &[Exception]) -> Vec<[Expr; 2]> {
    let is_at = |position: &[i64]| {
        let equations = position.iter().enumerate().map(|(at, &x)| Expr::Variable(at).equals(x));
        equations.reduce(|x, y| x.binary(Binary::And, y)).expect("a position has a parameter")
    };
    let mut sorted = exceptions.to_vec();
    sorted.sort_by_key(|exception| exception.value);
    let case = |group: &[Exception]| {
        let positions = group.iter().map(|exception| &exception.position[..]);
        let condition = match group[0].position.len() {
            1 => Expr::OneOf(positions.map(|it| it[0]).collect(), Box::new(Expr::Variable(0))),
            _ => positions.map(is_at).reduce(|x, y| x.binary(Binary::Or, y)).expect("one is there"),
        };
        [condition, Expr::Number(group[0].value)]
    };
    sorted.chunk_by(|a, b| a.value == b.value).map(case).collect()
}

/// A condition and a value in terms of n for each different value of the classes. The value that
/// most classes share is last.
fn class_cases(classes: &[Class], values: &[Expr]) -> Vec<[Expr; 2]> {
    let n = || Expr::Variable(0);
    let mut cases: Vec<[Expr; 2]> = Vec::new();
    for (&Class { modulus, residue }, value) in classes.iter().zip(values) {
        let value = match (value.clone() - (n() * modulus + residue)).simplified() {
            difference @ Expr::Number(_) => (n() + difference).simplified(),
            _ => value.substituted(&[n() / modulus]).simplified(),
        };
        let condition = (n() % modulus).equals(residue);
        match cases.iter_mut().find(|[_, other]| *other == value) {
            Some([others, _]) => *others = others.clone().binary(Binary::Or, condition),
            None => cases.push([condition, value]),
        }
    }
    cases.sort_by_key(|[condition, _]| condition.clone().leaves_mut().len());
    cases
}
