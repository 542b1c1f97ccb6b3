//! The losing positions, or the winning ones, lie within one or two lines.
//!
//! A line of irrational slope is a root of a quadratic form, so the test is exact: Euclid's game
//! has b² < ab + a².

use super::each_k::Template;
use crate::finder::bits;
use crate::finder::search::{Goal, Scored, FITTED_SHARE};
use crate::formula::{gcd, Binary, Expr};
use crate::table::Table;

const FAMILY_BITS: f64 = 6.0;
const MOST_LINEAR: i64 = 12;
const MOST_QUADRATIC: i64 = 5;
/// Of the boundaries that hold, only this many of the shortest are paired.
const MOST_PAIRED: usize = 400;
const MOST_OFFERED: usize = 50;

#[derive(Clone, PartialEq)]
pub struct Wedge(Expr);

/// A position, in the two columns of the wedge.
type Place = [i64; 2];

/// The places where these multiples of x², xy, y², x, y and 1 have a negative sum.
#[derive(Clone, Copy)]
struct Boundary([i64; 6]);

impl Template for Wedge {
    const COLUMNS: usize = 2;

    fn fit(table: &Table, columns: &[usize], goal: Goal) -> Vec<Scored<Wedge>> {
        let is_small = columns.iter().all(|&column| table.most(column) < 1 << 20);
        let corner = (goal == Goal::Loses && is_small).then(|| table.corner(FITTED_SHARE));
        let Some(corner) = corner.flatten() else { return Vec::new() };
        [1, 0]
            .into_iter()
            .flat_map(|value| around(&corner, [columns[0], columns[1]], value))
            .collect()
    }

    fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        vec![&mut self.0]
    }

    fn pattern(&self) -> Expr {
        self.0.clone()
    }
}

/// The wedges that hold exactly the rows with this `value`.
fn around(table: &Table, columns: [usize; 2], value: u64) -> Vec<Scored<Wedge>> {
    let (mut inside, mut edge) = (Vec::new(), Vec::new());
    // The smallest positions may be exceptions.
    for row in table.rows().iter().filter(|row| columns.iter().any(|&at| row.point[at] > 1)) {
        let neighbours = columns.into_iter().flat_map(|at| {
            [1, -1].map(|step| row.point.with(at, row.point[at].wrapping_add_signed(step)))
        });
        let place = columns.map(|at| row.point[at] as i64);
        if row.value == value {
            inside.push(place);
        } else if neighbours.into_iter().any(|point| table.get(&point) == Some(value)) {
            edge.push(place);
        }
    }
    // The edge of a wedge is a few lines, and so far smaller than most tables.
    if edge.len() as u64 > 4 * columns.iter().map(|&at| table.span(at)).sum::<u64>()
        || edge.len() < 6
    {
        return Vec::new();
    }
    let mut boundaries = boundaries(&inside);
    boundaries.sort_by(|a, b| a.bits().total_cmp(&b.bits()));
    boundaries.truncate(MOST_PAIRED);

    let mut found = Vec::new();
    for (at, &first) in boundaries.iter().enumerate() {
        let left: Vec<Place> = edge.iter().copied().filter(|&place| first.holds(place)).collect();
        let closes = |second: &&Boundary| !left.iter().any(|&place| second.holds(place));
        let (item, bits) = match boundaries[..at].iter().find(closes) {
            _ if left.is_empty() => (first.expr(columns), first.bits()),
            Some(second) => (
                second.expr(columns).binary(Binary::And, first.expr(columns)),
                3.0 + first.bits() + second.bits(),
            ),
            None => continue,
        };
        let item = Wedge(if value == 1 { item } else { item.negated() });
        found.push(Scored { item, bits: FAMILY_BITS + bits });
    }
    found.truncate(MOST_OFFERED);
    found
}

/// Those that have all of `inside` on their inner side.
fn boundaries(inside: &[Place]) -> Vec<Boundary> {
    let mut found = Vec::new();
    for (p, q) in (1..=MOST_LINEAR).flat_map(|p| (1..=MOST_LINEAR).map(move |q| (p, q))) {
        for [p, q] in [[p, -q], [-p, q]].into_iter().filter(|_| gcd(p as u64, q as u64) == 1) {
            let highest = inside.iter().map(|[x, y]| p * x + q * y).max();
            let near = highest.filter(|highest| highest.abs() <= MOST_LINEAR);
            found.extend(near.map(|highest| Boundary([0, 0, 0, p, q, -highest - 1])));
        }
    }
    let range = || -MOST_QUADRATIC..=MOST_QUADRATIC;
    for [a, b] in range().flat_map(|a| range().map(move |b| [a, b])) {
        let forms = range()
            .filter(|c| a * c != 0 && b * b > 4 * a * c)
            .map(|c| Boundary([a, b, c, 0, 0, 0]));
        found.extend(forms.filter(|form| inside.iter().all(|&place| form.holds(place))));
    }
    found
}

impl Boundary {
    fn holds(self, [x, y]: Place) -> bool {
        self.0.iter().zip([x * x, x * y, y * y, x, y, 1]).map(|(a, b)| a * b).sum::<i64>() < 0
    }

    fn bits(self) -> f64 {
        bits::of_numbers(&self.0.map(i64::abs))
    }

    /// With the negative terms on the right, so that nothing is subtracted.
    fn expr(self, columns: [usize; 2]) -> Expr {
        let [x, y] = columns.map(|column| move || Expr::Variable(column));
        let Boundary(mut factors) = self;
        let operator = if factors[5] < 0 { Binary::Le } else { Binary::Lt };
        factors[5] += i64::from(operator == Binary::Le);
        let side = |sign: i64| {
            let [a, b, c, d, e, f] = factors.map(|factor| (sign * factor).max(0));
            x() * x() * a + x() * y() * b + y() * y() * c + x() * d + y() * e + f
        };
        side(1).binary(operator, side(-1))
    }
}
