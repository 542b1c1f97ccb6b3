//! The value of a sum of positions, and the moves that win it.

use super::compiled::Compiled;
use super::{Data, Source};
use crate::formula::Parameters;
use crate::table::Point;
use anyhow::{ensure, Context, Result};
use sg_core::Nimber;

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
    /// As in [`sg_core::period::PeriodicMove`].
    pub repeats_every: Option<u64>,
}

impl Source<'_> {
    /// A single heap must be within `data`. Any other position is computed if there is a rule.
    pub fn part(&mut self, data: &Data, point: &Point) -> Result<Part> {
        let parameters = &self.request.parameters();
        let value = match &mut self.compiled {
            _ if parameters.is_one_heap() => data.value(self.rule, point[0])?,
            Some(compiled) => compiled.values([vec![point.clone()]].into_iter())?[0],
            None => (data.table(0).get(point).map(Nimber))
                .with_context(|| format!("{} has no row", point.text(parameters)))?,
        };
        Ok(Part { point: point.clone(), value })
    }

    pub fn solve_sum(&mut self, data: &mut Data, points: &[Point]) -> Result<Sum> {
        let parts: Vec<Part> =
            points.iter().map(|point| self.part(data, point)).collect::<Result<_>>()?;
        let parameters = &self.request.parameters();
        let winning = match (&mut self.compiled, data) {
            (Some(compiled), _) => return compiled.solve_sum(parts, parameters),
            (None, Data::Heaps(sequence)) => {
                sequence.winning_moves(&Vec::from_iter(points.iter().map(|point| point[0])))
            }
            (None, Data::Table(_)) => None,
        };
        let winning =
            winning.context("--moves needs a rule: values alone do not tell the moves")?;
        Ok(Sum { value: parts.iter().map(|part| part.value).sum(), parts, winning })
    }
}

impl Compiled {
    fn solve_sum(&mut self, parts: Vec<Part>, parameters: &Parameters) -> Result<Sum> {
        let points = Vec::from_iter(parts.iter().map(|part| part.point.clone()));
        let value = self.values([points.clone()].into_iter())?[0];
        let mut winning = Vec::new();
        for (index, part) in parts.iter().enumerate().filter(|_| value.is_win()) {
            let listing = self.moves_from(&part.point)?;
            ensure!(
                !listing.values.contains(&(value ^ part.value)),
                "position {} has a winning move, but to_value does not say what it leaves",
                part.point.text(parameters)
            );
            let after =
                |leaves: &Vec<Point>| [&points[..index], leaves, &points[index + 1..]].concat();
            let values_after = self.values(listing.sums.iter().map(after))?;
            let moves = listing.sums.iter().zip(values_after).filter(|(_, after)| !after.is_win());
            let moves = Vec::from_iter(moves.map(|(leaves, _)| leaves));
            let alone = moves.iter().copied().flatten().map(|point| vec![point.clone()]);
            let mut values = self.values(alone)?.into_iter();
            for leaves in moves {
                let leaves = leaves.iter().cloned().zip(&mut values);
                let leaves = leaves.map(|(point, value)| Part { point, value }).collect();
                winning.push(WinningMove { index, leaves, repeats_every: None });
            }
        }
        Ok(Sum { parts, value, winning })
    }
}
