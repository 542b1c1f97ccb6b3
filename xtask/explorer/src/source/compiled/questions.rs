//! Questions about chosen positions, in the notation that `runner/main.rs` describes.

use super::process::Ending;
use super::Compiled;
use crate::clock;
use crate::table::{Point, Table};
use crate::text::joined;
use anyhow::{ensure, Context, Result};
use indexmap::IndexSet;
use sg_common::interrupt::{self, Interrupted};
use sg_core::Nimber;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long the search may take for a position beyond the table, or for a sum in misère play.
pub const SEARCH_TIME: Duration = Duration::from_secs(10);

/// The moves from one position.
#[derive(Default)]
pub struct Listing {
    /// The positions that each move leaves, the smallest first. Empty heaps are left out.
    pub sums: IndexSet<Vec<Point>>,
    /// The values of the moves that do not say what they leave.
    pub values: Vec<Nimber>,
}

impl Compiled {
    /// The rows of `table` that meet the condition.
    pub fn legal_rows(&mut self, table: &Table) -> Result<Table> {
        let points = Vec::from_iter(table.rows().iter().map(|row| row.point.clone()));
        let answers = self.ask("legal", encoded(&points), None)?;
        let legal = table.rows().iter().zip(answers).filter(|&(_, answer)| answer == 1);
        table.with_rows(legal.map(|(row, _)| row.clone())).context("no row meets --where")
    }

    /// The value of each of `sums`.
    pub fn values(&mut self, sums: impl Iterator<Item = Vec<Point>>) -> Result<Vec<Nimber>> {
        let parts = |sum: Vec<Point>| Vec::from_iter(sum.iter().flat_map(|it| self.parts(it)));
        let numbers = sums.flat_map(|sum| encoded(&parts(sum))).collect();
        Ok(self
            .ask("values", numbers, Some(clock::deadline(SEARCH_TIME)))?
            .into_iter()
            .map(Nimber)
            .collect())
    }

    pub fn moves_from(&mut self, point: &Point) -> Result<Listing> {
        let (parts, mut listing) = (self.parts(point), Listing::default());
        for (at, part) in parts.iter().enumerate() {
            let mut numbers = self.ask("moves", part.to_vec(), None)?.into_iter();
            listing.values.extend(take_list(&mut numbers).iter().copied().map(Nimber));
            while let Some(count) = numbers.next() {
                let mut sum = [&parts[..at], &parts[at + 1..]].concat();
                sum.extend((0..count).map(|_| take_list(&mut numbers)));
                sum.sort();
                listing.sums.insert(sum);
            }
        }
        Ok(listing)
    }

    /// The positions of the rule that `point` consists of. In a named game those are its heaps.
    fn parts(&self, point: &Point) -> Vec<Point> {
        match self.code.rule_takes == self.code.condition_takes {
            true => vec![point.clone()],
            false => point.iter().copied().map(Point::heap).collect(),
        }
    }

    fn ask(
        &mut self,
        task: &str,
        numbers: Vec<u64>,
        deadline: Option<Instant>,
    ) -> Result<Vec<u64>> {
        let numbers = joined(numbers, " ");
        let question = format!("{task} {numbers}");
        let (mut process, mut answer) = (self.take_process()?, Vec::new());
        let ending = process.ask(&self.code, question.trim_end(), deadline, |line| {
            answer.extend(line);
            ControlFlow::Continue(())
        })?;
        ensure!(!interrupt::requested(), Interrupted);
        ensure!(matches!(ending, Ending::Done { .. }), too_large());
        self.process = Some(process);
        Ok(answer)
    }
}

pub fn too_large() -> String {
    let seconds = clock::stretched(SEARCH_TIME).as_secs();
    format!("the position is too large: its search did not end in {seconds} s")
}

fn encoded(sum: &[Point]) -> Vec<u64> {
    let lists = sum.iter().flat_map(|it| [it.len() as u64].into_iter().chain(it.iter().copied()));
    [sum.len() as u64].into_iter().chain(lists).collect()
}

fn take_list(numbers: &mut impl Iterator<Item = u64>) -> Point {
    let length = numbers.next().unwrap_or(0);
    numbers.take(length as usize).collect()
}
