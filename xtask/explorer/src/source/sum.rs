//! The value of a sum of positions, and the moves that win it.

use super::{Data, Source};
use crate::formula::Parameters;
use crate::table::Point;
use anyhow::{ensure, Context, Result};
use sg_core::period::PeriodicMove;
use sg_core::Nimber;

const NEEDS_RULE: &str = "--moves needs a rule: values alone do not tell the moves";

/// In misère play a value is 0 for a loss and 1 for a win.
pub struct Sum {
    pub parts: Vec<Part>,
    pub value: Nimber,
    /// Every winning move, in the order of the parts.
    pub winning: Vec<WinningMove>,
}

/// A position, and the value that it has alone.
pub struct Part {
    pub point: Point,
    pub value: Nimber,
}

pub struct WinningMove {
    /// Which part of the sum is moved in.
    pub index: usize,
    /// What takes its place, without empty heaps.
    pub leaves: Vec<Part>,
    /// As in [`PeriodicMove`].
    pub repeats_every: Option<u64>,
}

impl Source<'_> {
    /// A single heap must be within `data`. Any other position is computed if there is a rule.
    pub fn part(&mut self, data: &Data, point: &Point) -> Result<Part> {
        let parameters = &self.request.parameters();
        let value = match (&mut self.compiled, parameters) {
            (_, Parameters::Named(names)) if names.len() == 1 => data.value(self.rule, point[0])?,
            (Some(compiled), _) => compiled.values([vec![point.clone()]].into_iter())?[0],
            (None, _) => (data.table(0).get(point).map(Nimber))
                .with_context(|| format!("{} has no row", point.text(parameters)))?,
        };
        Ok(Part { point: point.clone(), value })
    }

    pub fn solve_sum(&mut self, data: &mut Data, points: &[Point]) -> Result<Sum> {
        let parts = points.iter().map(|point| self.part(data, point)).collect::<Result<_>>()?;
        match self.compiled {
            Some(_) => self.solve_by_rule(parts),
            None => self.solve_by_library(data, parts),
        }
    }

    fn solve_by_library(&mut self, data: &mut Data, parts: Vec<Part>) -> Result<Sum> {
        let found = match data {
            Data::Heaps(sequence) => {
                sequence.winning_moves(&Vec::from_iter(parts.iter().map(|part| part.point[0])))
            }
            Data::Table(_) => None,
        };
        let mut winning = Vec::new();
        for PeriodicMove { index, leaves, repeats_every, .. } in found.context(NEEDS_RULE)? {
            let leaves = leaves.into_iter().map(|heap| self.part(data, &Point::heap(heap)));
            let leaves = leaves.collect::<Result<_>>()?;
            winning.push(WinningMove { index, leaves, repeats_every });
        }
        Ok(Sum { value: parts.iter().map(|part| part.value).sum(), parts, winning })
    }

    fn solve_by_rule(&mut self, parts: Vec<Part>) -> Result<Sum> {
        let compiled = self.compiled.as_mut().context(NEEDS_RULE)?;
        let points = Vec::from_iter(parts.iter().map(|part| part.point.clone()));
        let value = compiled.values([points.clone()].into_iter())?[0];
        let mut winning = Vec::new();
        for (index, part) in parts.iter().enumerate().filter(|_| value.is_win()) {
            let listing = compiled.moves_from(&part.point)?;
            ensure!(
                !listing.values.contains(&(value ^ part.value)),
                "position {} has a winning move, but to_value does not say what it leaves",
                part.point.text(&self.request.parameters())
            );
            let after =
                |leaves: &Vec<Point>| [&points[..index], leaves, &points[index + 1..]].concat();
            let values_after = compiled.values(listing.sums.iter().map(after))?;
            let moves = listing.sums.iter().zip(values_after).filter(|(_, after)| !after.is_win());
            let moves = Vec::from_iter(moves.map(|(leaves, _)| leaves));
            let alone = moves.iter().copied().flatten().map(|point| vec![point.clone()]);
            let mut values = compiled.values(alone)?.into_iter();
            for leaves in moves {
                let leaves = leaves.iter().cloned().zip(&mut values);
                let leaves = leaves.map(|(point, value)| Part { point, value }).collect();
                winning.push(WinningMove { index, leaves, repeats_every: None });
            }
        }
        Ok(Sum { parts, value, winning })
    }
}
