//! Terms with a formula in their index: polynomials and Beatty sequences, both rounded down.

use crate::finder::bits;
use crate::finder::polynomial::{self, moderate};
use crate::finder::search::{fitted, Scored};
use crate::formula::{Arguments, Expr, Unary};
use std::collections::BTreeSet;

const I: Expr = Expr::Index;
const DIVISORS: [i64; 6] = [1, 2, 3, 4, 6, 8];

/// The formulas that give `terms` from `first_index` on, but no polynomial below `least_degree`.
pub fn fit(first_index: i128, terms: &[i128], least_degree: usize) -> Vec<Scored<Expr>> {
    let gives_all = |formula: &Scored<Expr>| {
        let is_right = |(index, &term)| at(&formula.item, index) == Some(term);
        (first_index..).zip(terms).all(is_right)
    };
    let shapes = (least_degree..=3).flat_map(|degree| DIVISORS.map(|divisor| (degree, divisor)));
    let polynomials = shapes
        .filter_map(|(degree, divisor)| polynomial(first_index, fitted(terms), degree, divisor));
    polynomials.chain(beatty(first_index, terms)).filter(gives_all).collect()
}

fn at(formula: &Expr, index: i128) -> Option<i128> {
    formula.wide_value(&Arguments { index, is_signed: true, ..Arguments::default() })
}

/// A polynomial with whole coefficients, divided by `divisor`.
fn polynomial(first: i128, terms: &[i128], degree: usize, divisor: i64) -> Option<Scored<Expr>> {
    // What the division drops repeats every `divisor` terms. With a stride of 1 it must be nothing.
    let mut coefficients = [divisor as usize, 1].into_iter().find_map(|stride| {
        let points = (first..).zip(terms).step_by(stride).take(degree + 1);
        let (xs, ys): (Vec<_>, Vec<_>) = points.map(|(i, t)| (i, t * i128::from(divisor))).unzip();
        (xs.len() > degree).then(|| polynomial::through(&xs, &ys))?
    })?;
    (coefficients[degree] > 0).then_some(())?;
    coefficients[0] = 0;
    let rest = Expr::polynomial(&coefficients, &I);
    let shortfall = |(i, term)| Some(term * i128::from(divisor) - at(&rest, i)?);
    coefficients[0] = moderate((first..).zip(terms).filter_map(shortfall).max()?)?;
    let bits = bits::of_numbers(&coefficients) + bits::of_number(divisor - 1);
    let item = Expr::polynomial(&coefficients, &I) / divisor;
    Some(Scored { item, bits })
}

/// floor(i (p + sign √d) / q), with `shift` added before the division.
pub fn beatty_term(p: i64, sign: i64, d: i64, shift: i64, q: i64) -> Expr {
    (I * p + (I * I * d).unary(Unary::Sqrt) * sign + shift) / q
}

/// Sequences scale × floor(α i + β) + slope × i + offset, where α is a quadratic irrational.
/// Their gaps have two sizes, which differ by the scale.
fn beatty(first: i128, terms: &[i128]) -> Vec<Scored<Expr>> {
    let gaps: BTreeSet<_> = terms.windows(2).map(|pair| moderate(pair[1] - pair[0])).collect();
    let [Some(small @ 0..), Some(large)] = Vec::from_iter(gaps)[..] else { return Vec::new() };
    // Gaps that repeat come from a rational slope.
    if repeats(terms) {
        return Vec::new();
    }
    let (scale, slope) = (large - small, small % (large - small));
    let fitted = fitted(terms);
    let count = fitted.len() as f64 - 1.0;
    let mean_gap = (fitted[fitted.len() - 1] - fitted[0]) as f64 / count;
    let alpha = (mean_gap - slope as f64) / scale as f64;

    // n terms tell only about n² slopes apart, so far fewer than that may be tried.
    let most = (terms.len().pow(2) as i64 / 12).min(200);
    let roots = (1..=6).flat_map(|q| (2..=most / q).map(move |d| (q, d)));
    let mut found = Vec::new();
    for (q, d) in roots.filter(|&(_, d)| d.isqrt().pow(2) != d) {
        for sign in [1, -1] {
            let root = sign as f64 * (d as f64).sqrt();
            let p = (alpha * q as f64 - root).round() as i64;
            if ((p as f64 + root) / q as f64 - alpha).abs() * count > 1.0 {
                continue;
            }
            found.extend((0..q).filter_map(|shift| {
                let formula = beatty_term(p, sign, d, shift, q) * scale + I * slope;
                let offset = moderate(terms[0] - at(&formula, first)?)?;
                let bits = bits::of_numbers(&[p, d - 1, q - 1, shift, scale - 1, slope, offset]);
                Some(Scored { item: formula + offset, bits: bits + f64::from(sign < 0) })
            }));
        }
    }
    found
}

fn repeats(terms: &[i128]) -> bool {
    let rises_evenly = |length: usize| {
        terms.iter().zip(&terms[length..]).all(|(a, b)| b - a == terms[length] - terms[0])
    };
    (1..=terms.len() / 4).any(rises_evenly)
}
