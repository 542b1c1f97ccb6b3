//! A new value on one residue class, and on the others the value one quotient back:
//! g(km) = m, and otherwise g(n) = g(n - n / k - 1).
//!
//! These are Kimberling's fractal sequences: without the new values, the sequence is itself again.
//! Unlike in [`super::residues`], the modulus may be large or follow a parameter.

use crate::finder::bits;
use crate::finder::search::{Goal, Search};
use crate::formula::{Binary, Expr};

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
            // A shift moves the new values to the multiples of the modulus.
            for shift in [0.into(), 1.into(), (-1).into(), modulus.clone() - 1, modulus.clone()] {
                let (shifted, modulus) =
                    ((Expr::Variable(column) + shift).simplified(), modulus.simplified());
                let bits = 15.0 + bits::of_expr(&shifted) + bits::of_expr(&modulus);
                search.offer(shifted.binary(Binary::Fractal, modulus), bits);
            }
        }
    }
}
