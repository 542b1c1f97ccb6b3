//! A new value on one residue class, and on the others the value one quotient back:
//! g(km) = m, and otherwise g(n) = g(n - n / k - 1).
//!
//! These are Kimberling's fractal sequences: without the new values, the sequence is itself again.
//! Unlike in [`super::residues`], the modulus may be large or follow a parameter.

use crate::finder::bits;
use crate::finder::expr::{Expr, Notation};
use crate::finder::pattern::{Goal, Pattern, Scope};
use crate::finder::search::Search;
use crate::table::Point;

struct Fractal {
    column: usize,
    /// The parameter of `column`, shifted so that the new values are at multiples of the modulus.
    shifted: Expr,
    modulus: Expr,
}

pub fn find(search: &mut Search) {
    let table = search.table;
    if search.goal == Goal::Loses {
        return;
    }
    for column in 0..table.columns() {
        let others = (0..table.columns()).filter(|&other| other != column);
        let following = others.flat_map(|k| (-1..=2).map(move |more| Expr::Variable(k) + more));
        let constant = (4..=(table.span(column) / 8).min(100) as i64).map(Expr::Number);
        for modulus in following.chain(constant) {
            for shift in [0.into(), 1.into(), (-1).into(), modulus.clone() - 1, modulus.clone()] {
                let (shifted, modulus) = (Expr::Variable(column) + shift, modulus.simplified());
                let fractal = Fractal { column, shifted: shifted.simplified(), modulus };
                let bits = 15.0 + bits::of_expr(&fractal.shifted) + bits::of_expr(&fractal.modulus);
                search.offer(fractal, bits);
            }
        }
    }
}

impl Pattern for Fractal {
    fn value(&self, point: Point) -> Option<u64> {
        let mut x = self.shifted.value(&point.0)?;
        let k = self.modulus.value(&point.0).filter(|&k| k > 0)?;
        while x % k != 0 {
            let step = x / k + 1;
            x -= (x % k).div_ceil(step) * step;
        }
        Some(x / k)
    }

    fn describe(&self, scope: &Scope) -> Vec<String> {
        let text = |expr: Expr| scope.printer(Notation::Text).number(&expr);
        let quotient = self.shifted.clone() / self.modulus.clone();
        let mut earlier = scope.names.clone();
        earlier[self.column] = text(Expr::Variable(self.column) - quotient.clone() - 1);
        let (new, rest) = (text(quotient), text(self.shifted.clone() % self.modulus.clone()));
        let earlier = scope.applied(&earlier.join(", "));
        vec![scope.equation(&format!("{new} if {rest} == 0, else {earlier}"))]
    }

    fn rust(&self, scope: &Scope) -> String {
        let mut printer = scope.printer(Notation::Rust);
        let (x, step, start) =
            (scope.fresh("x"), scope.fresh("step"), printer.number(&self.shifted));
        let variable = Expr::Variable(printer.names.len());
        printer.names.push(x.clone());
        let quotient = printer.number(&(variable.clone() / self.modulus.clone()));
        let rest = printer.number(&(variable % self.modulus.clone()));
        format!(
            "let mut {x} = {start};\nwhile {rest} != 0 {{\n\
             // Takes at once all the steps that have the same quotient.\n\
             let {step} = {quotient} + 1;\n{x} -= ({rest} + {step} - 1) / {step} * {step};\n}}\n{quotient}"
        )
    }
}
