//! Terms that follow from earlier ones, and grow exponentially.

use crate::finder::bits;
use crate::finder::polynomial::moderate;
use crate::finder::search::Scored;
use crate::formula::{Arguments, Expr, Progression, Query, LARGEST_ARGUMENT};

const MOST_LAG: usize = 8;
/// How many terms a recurrence must give besides the one that sets its constant.
const LEAST_PREDICTED: usize = 2;
/// The most terms that may be listed before the recurrence starts.
const MOST_LISTED: usize = 12;
/// Longer recurrences that fit are consequences of the shortest.
const MOST_KEPT: usize = 3;

/// t(i) = (sum + constant) / divisor, with the constant still open.
struct Shape {
    sum: Expr,
    divisor: i64,
    /// How many earlier terms it needs.
    order: usize,
    bits: f64,
}

pub fn fit(terms: &[i128]) -> Vec<Scored<Progression>> {
    let widest_gap = |terms: &[i128]| terms.windows(2).map(|pair| pair[1] - pair[0]).max();
    let (early, late) = terms.split_at(terms.len() / 2);
    if terms.len() < LEAST_PREDICTED + 2 || widest_gap(early) >= widest_gap(late) {
        return Vec::new();
    }
    let mut found: Vec<_> = shapes(terms).iter().filter_map(|shape| shape.fit(terms)).collect();
    found.sort_by(|a, b| a.bits.total_cmp(&b.bits));
    found.truncate(MOST_KEPT);
    found.retain(|it| {
        it.item.ask(Query::IsTerm, Expr::Variable(0)).value(&[LARGEST_ARGUMENT]).is_some()
    });
    found
}

fn shapes(terms: &[i128]) -> Vec<Shape> {
    // The last term is left out of the fitting, to test it.
    let at = terms.len() - 2;
    let gap = |lag: usize| Some(terms[at.checked_sub(lag)?] - terms[at.checked_sub(lag + 1)?]);
    let rise = terms[at] - terms[at - 1];
    let mut shapes = Vec::new();
    let mut linear = |parts: &[(i64, usize)]| {
        let terms = parts.iter().map(|&(factor, lag)| Expr::Earlier(lag) * factor);
        let bits = |&(factor, lag): &(i64, usize)| bits::of_number(factor) + (lag as f64).log2();
        shapes.push(Shape {
            sum: terms.reduce(|sum, term| sum + term).expect("there is a part"),
            divisor: 1,
            order: parts[parts.len() - 1].1,
            bits: parts.iter().map(bits).sum(),
        });
    };
    // The gaps follow the recurrence without its constant, and so give its last factor.
    let factor = |rise: i128, lag| {
        let gap = gap(lag).filter(|gap| rise % gap == 0 && rise != 0)?;
        moderate(rise / gap)
    };
    for far in 1..=MOST_LAG {
        factor(rise, far).into_iter().for_each(|last| linear(&[(last, far)]));
        for (near, first) in (1..far).flat_map(|near| (1..=12).map(move |first| (near, first))) {
            let rest = gap(near).and_then(|gap| factor(rise - i128::from(first) * gap, far));
            rest.into_iter().for_each(|last| linear(&[(first, near), (last, far)]));
        }
    }
    for (first, second) in (1..=3).flat_map(|first| [-2, -1, 1, 2].map(|second| (first, second))) {
        let known = gap(1).zip(gap(2)).map(|(a, b)| i128::from(first) * a + i128::from(second) * b);
        let rest = known.and_then(|known| factor(rise - known, 3));
        rest.into_iter().for_each(|last| linear(&[(first, 1), (second, 2), (last, 3)]));
    }
    for divisor in 2..=12 {
        let ratio = terms[at] as f64 / terms[at - 1].max(1) as f64;
        let factor = (ratio.min(100.0) * divisor as f64).round() as i64;
        let bits = bits::of_numbers(&[factor - divisor, divisor]) + 1.0;
        shapes.push(Shape { sum: Expr::Earlier(1) * factor, divisor, order: 1, bits });
    }
    for factor in -2..=2 {
        let sum = Expr::Earlier(1) * Expr::Earlier(1) + Expr::Earlier(1) * factor;
        shapes.push(Shape { sum, divisor: 1, order: 1, bits: 4.0 + bits::of_number(factor) });
    }
    shapes
}

impl Shape {
    fn fit(&self, terms: &[i128]) -> Option<Scored<Progression>> {
        // Goes back from the last term for as long as some constant suits every term passed.
        let (divisor, mut listed) = (i128::from(self.divisor), terms.len());
        let (mut least, mut most) = (i128::MIN, i128::MAX);
        while listed > self.order {
            let at = listed - 1;
            let arguments =
                Arguments { earlier: &terms[..at], is_signed: true, ..Arguments::default() };
            let needed = terms[at] * divisor - self.sum.wide_value(&arguments)?;
            if needed > most || needed + divisor <= least {
                break;
            }
            (least, most, listed) = (least.max(needed), most.min(needed + divisor - 1), at);
        }
        let is_sure = least == most && listed + LEAST_PREDICTED < terms.len();
        if !is_sure || listed > MOST_LISTED {
            return None;
        }
        let constant = moderate(least)?;
        let start: Vec<i64> =
            terms[..listed].iter().map(|&it| moderate(it)).collect::<Option<_>>()?;
        let gaps: Vec<i64> = start.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let bits = self.bits + bits::of_numbers(&[constant, start[0]]) + bits::of_numbers(&gaps);
        let item = Progression {
            start: start.into_iter().map(Expr::Number).collect(),
            term: (self.sum.clone() + constant) / self.divisor,
        };
        Some(Scored { item, bits })
    }
}
