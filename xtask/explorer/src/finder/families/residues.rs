//! On each residue class, a polynomial or an earlier value, as in g(3m + 1) = g(2m).
//!
//! A class that has no such formula is split into 2, 3, 5 or 7 finer ones. Functions of the digits
//! in a small base are of this kind.

use crate::finder::bits;
use crate::finder::exceptions::Exceptions;
use crate::finder::polynomial::{self, moderate};
use crate::finder::search::{fitted, Goal, Scored, Search};
use crate::formula::{Class, Expr};
use crate::table::{Point, Row};
use std::collections::HashMap;

const MOST_MODULUS: i64 = 64;
/// More values only slow the fitting.
const MOST_FITTED: usize = 4000;
/// A class with fewer fitted members suits too many formulas.
const LEAST_MEMBERS: usize = 8;
/// Only this many first members of a class can be exceptions.
const MOST_IRREGULAR: usize = 4;
/// A recurrence must explain this many rises from one member to the next, besides the usual one.
const LEAST_IRREGULAR_RISES: usize = 5;

const M: Expr = Expr::Variable(0);
const EARLIER: Expr = Expr::Variable(1);

#[derive(Clone)]
struct Rule {
    class: Class,
    /// The position, in terms of `M`, whose value is `EARLIER`.
    earlier: Option<Expr>,
    value: Expr,
    exceptions: Exceptions,
    bits: f64,
}

pub fn find(search: &mut Search) {
    let Some(series) = search.table.series() else { return };
    let Some(first) = moderate(series.first.into()) else { return };
    let values = fitted(&series.values);
    let values = &values[..values.len().min(MOST_FITTED)];
    let mut fitter = Fitter { search, first, values, known: HashMap::new() };
    let Some(mut rules) = fitter.rules(Class { modulus: 1, residue: 0 }) else { return };
    rules.sort_by_key(|rule| rule.class);
    let mut exceptions = Exceptions(rules.iter().flat_map(|it| it.exceptions.0.clone()).collect());
    exceptions.0.sort();
    if exceptions.have_ended(search.table) {
        let values = rules.iter().map(|rule| rule.pattern(search.goal)).collect();
        let classes = Expr::Classes(rules.iter().map(|rule| rule.class).collect(), values);
        let pattern = match rules.iter().any(|rule| rule.earlier.is_some()) {
            true => exceptions.at_points_before(classes).called(Expr::Variable(0)),
            false => exceptions.at_points_before(classes.as_cases()),
        };
        search.offer(pattern, total_bits(&rules));
    }
}

fn total_bits(rules: &[Rule]) -> f64 {
    rules.iter().map(|rule| 2.0 + rule.bits).sum()
}

struct Fitter<'a> {
    search: &'a Search<'a>,
    first: i64,
    values: &'a [u64],
    known: HashMap<Class, Option<Vec<Rule>>>,
}

/// A fitted member of a class.
#[derive(Clone, Copy)]
struct Member {
    m: i64,
    n: i64,
    value: i128,
}

impl Fitter<'_> {
    fn get(&self, n: i64) -> Option<i128> {
        self.values.get(usize::try_from(n - self.first).ok()?).map(|&value| value.into())
    }

    /// The shortest rules that cover `class`.
    fn rules(&mut self, class: Class) -> Option<Vec<Rule>> {
        if let Some(known) = self.known.get(&class) {
            return known.clone();
        }
        let numbers = self.first..self.first + self.values.len() as i64;
        let start = self.first + (class.residue - self.first).rem_euclid(class.modulus);
        let member = |n| Some(Member { m: n / class.modulus, n, value: self.get(n)? });
        let members: Vec<Member> =
            (start..numbers.end).step_by(class.modulus as usize).filter_map(member).collect();
        let steps = 200 * class.modulus.pow(2) as usize + 50 * members.len();
        if members.len() < LEAST_MEMBERS || !self.search.budget.spend(steps) {
            return None;
        }
        let shortest = |a: &Rule, b: &Rule| a.bits.total_cmp(&b.bits);
        let polynomial = self.polynomials(class, &members).min_by(shortest);
        let limit = polynomial.as_ref().map_or(f64::MAX, |rule| rule.bits);
        let mut best =
            self.recurrence(class, &members, limit).or(polynomial).map(|rule| vec![rule]);
        for parts in [2, 3, 5, 7].into_iter().filter(|it| it * class.modulus <= MOST_MODULUS) {
            if best.as_ref().is_some_and(|best| total_bits(best) <= 6.0 * parts as f64) {
                break;
            }
            let finer = (0..parts).map(|part| Class {
                modulus: class.modulus * parts,
                residue: class.modulus * part + class.residue,
            });
            let split: Option<Vec<_>> = finer.map(|class| self.rules(class)).collect();
            let choices = best.into_iter().chain(split.map(|rules| rules.concat()));
            best = choices.min_by(|a, b| total_bits(a).total_cmp(&total_bits(b)));
        }
        self.known.insert(class, best.clone());
        best
    }

    fn polynomials<'a>(
        &'a self,
        class: Class,
        members: &'a [Member],
    ) -> impl Iterator<Item = Rule> + 'a {
        (0..=3).filter(|degree| members.len() > 5 + 2 * degree).filter_map(move |degree| {
            let last = members.iter().rev().take(degree + 1);
            let (xs, ys): (Vec<_>, Vec<_>) = last.map(|it| (i128::from(it.m), it.value)).unzip();
            let coefficients = polynomial::through(&xs, &ys)?;
            let bits = match coefficients[..] {
                [constant, slope] if slope == class.modulus => {
                    2.0 + bits::of_number(constant - class.residue)
                }
                _ => bits::of_numbers(&coefficients),
            };
            let value = Scored { item: Expr::polynomial(&coefficients, &M), bits: bits + 2.0 };
            self.rule(class, members, None, value)
        })
    }

    /// The shortest rule factor × g(stride × m + shift) + slope × m + constant, if under `limit`.
    fn recurrence(&self, class: Class, members: &[Member], mut limit: f64) -> Option<Rule> {
        // Some recurrence often explains the one or two members that are off a line, by chance.
        let mut rises =
            Vec::from_iter(members.windows(2).map(|pair| pair[1].value - pair[0].value));
        rises.sort_unstable();
        let regular = rises.chunk_by(|a, b| a == b).map(<[_]>::len).max()?;
        (rises.len() - regular >= LEAST_IRREGULAR_RISES).then_some(())?;
        let is_bool = self.search.goal == Goal::Loses;
        let factors: &[i64] = if is_bool { &[1, -1] } else { &[1, -1, 2, 3, 4] };
        let positions =
            (1..class.modulus).flat_map(|it| (-1..=it + 1).map(move |shift| (it, shift)));
        let mut best = None;
        for (stride, shift) in positions {
            for &factor in factors {
                let rest = |it: &Member| {
                    Some(it.value - i128::from(factor) * self.get(stride * it.m + shift)?)
                };
                let Some([slope, constant]) = line(&members[MOST_IRREGULAR..], rest) else {
                    continue;
                };
                let numbers = bits::of_numbers(&[shift, factor - 1, slope, constant]);
                let bits = 3.0 + 2.0 * (stride as f64).log2() + numbers;
                // A loss can only be copied or negated.
                if bits < limit && (!is_bool || [slope, constant] == [0, (factor < 0).into()]) {
                    let value = Scored { item: EARLIER * factor + M * slope + constant, bits };
                    let rule = self.rule(class, members, Some(M * stride + shift), value);
                    if let Some(rule) = rule.filter(|rule| rule.bits < limit) {
                        (limit, best) = (rule.bits, Some(rule));
                    }
                }
            }
        }
        best
    }

    /// The rule, if only the first members are exceptions to it.
    fn rule(
        &self,
        class: Class,
        members: &[Member],
        earlier: Option<Expr>,
        value: Scored<Expr>,
    ) -> Option<Rule> {
        let mut rule = Rule {
            class,
            earlier: earlier.map(|it| it.simplified()),
            value: value.item.simplified(),
            exceptions: Exceptions::default(),
            bits: value.bits,
        };
        for (at, member) in members.iter().enumerate() {
            let row = Row { point: Point::heap(member.n as u64), value: member.value as u64 };
            if rule.apply(member.n as u64, |n| Some(self.get(n as i64)? as u64)) != Some(row.value)
            {
                (at < MOST_IRREGULAR).then(|| rule.exceptions.0.push(row))?;
            }
        }
        rule.bits += rule.exceptions.bits(self.search.table);
        Some(rule)
    }
}

/// The slope and the constant of `height` as a function of m, if it is a line.
fn line(members: &[Member], height: impl Fn(&Member) -> Option<i128>) -> Option<[i64; 2]> {
    let slope = height(&members[1])? - height(&members[0])?;
    let constant = height(&members[0])? - slope * i128::from(members[0].m);
    let is_on_line = |it: &Member| height(it) == Some(slope * i128::from(it.m) + constant);
    members[2..].iter().all(is_on_line).then_some([moderate(slope)?, moderate(constant)?])
}

impl Rule {
    fn apply(&self, n: u64, value_at: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        let m = n / self.class.modulus as u64;
        let earlier = match &self.earlier {
            Some(position) => value_at(position.value(&[m]).filter(|&earlier| earlier < n)?)?,
            None => 0,
        };
        self.value.value(&[m, earlier])
    }

    /// The value in terms of `M` alone.
    fn pattern(&self, goal: Goal) -> Expr {
        let Some(position) = &self.earlier else { return self.value.clone() };
        let earlier = Expr::Recursive(Box::new(position.clone()));
        match goal {
            Goal::Loses if self.value != EARLIER => earlier.negated(),
            _ => self.value.replaced(&EARLIER, &earlier),
        }
    }
}
