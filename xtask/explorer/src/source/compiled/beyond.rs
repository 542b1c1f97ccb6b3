//! Computes values beyond the table, for a fixed amount of work.
//!
//! The table grows in each parameter alone, and in all of them together. Lists grow in their heaps,
//! for each length of the table and for some greater lengths.

use super::process::{Ending, Limits, Process};
use super::Compiled;
use crate::clock;
use crate::formula::Parameters;
use crate::table::{Beyond, Block, Region, Table};
use sg_common::interrupt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The runner's steps take about a nanosecond each.
const STEPS: u64 = 600_000_000;
/// It counts only moves, so a rule that works long for each move needs this limit too.
const TIME: Duration = Duration::from_millis(1000);
/// How many more heaps than in the table a list may have.
const MORE_HEAPS: usize = 5;

/// A box that grows.
struct Direction {
    region: Region,
    /// Whether the box has values already.
    is_known: bool,
    columns: Vec<usize>,
}

impl Compiled {
    /// A direction ends early where the rule fails, since it may have a meaning only in its ranges.
    pub fn beyond(&mut self, table: Option<&Table>) -> Beyond {
        let (directions, deadline) = (self.directions(), clock::deadline(TIME));
        // A heap that splits has too many lists, unless each list is a sum.
        let is_sum = self.code.rule_takes == Parameters::Heaps
            && !self.code.is_misere
            && table.is_some_and(Table::is_sum_of_heaps);
        let (mut steps_left, mut beyond) = (STEPS, Beyond::default());
        for (left, direction) in (1..=directions.len() as u32).rev().zip(directions) {
            let (now, lent) = (Instant::now(), steps_left / u64::from(left));
            let deadline = Some(now + deadline.saturating_duration_since(now) / left);
            let mut limits = Limits { steps: Some(lent), deadline };
            let as_sum = is_sum && direction.region.0.len() == 1;
            let mut process = match as_sum {
                true => Process::start(&self.program, true).ok(),
                false => self.take_process().ok(),
            };
            let mut blocks = self.grow(direction, &mut process, &mut limits);
            if as_sum {
                let reaches = blocks.iter_mut().flat_map(|block| &mut block.reach);
                reaches.for_each(|reach| *reach += ", with its moves taken as sums");
            } else {
                self.process = process;
            }
            steps_left -= lent - limits.steps.unwrap_or(0);
            beyond.directions.push(blocks);
        }
        beyond
    }

    /// A number with fewer than three choices is a constant or a flag, and stays as it is.
    fn directions(&self) -> Vec<Direction> {
        let growing = |Region(ranges): &Region| {
            Vec::from_iter(
                (0..ranges.len()).filter(|&at| ranges[at].end() - ranges[at].start() >= 2),
            )
        };
        let known = |region: &Region, columns| Direction {
            region: region.clone(),
            is_known: true,
            columns,
        };
        let last = &self.regions[self.regions.len() - 1];
        if self.code.condition_takes != Parameters::Heaps {
            let columns = growing(last);
            let together = (columns.len() > 1).then(|| columns.clone());
            let all = columns.into_iter().map(|column| vec![column]).chain(together);
            return all.map(|columns| known(last, columns)).collect();
        }
        let more = if self.regions.len() > 1 { MORE_HEAPS } else { 0 };
        let longer = (last.0.len() + 1..=last.0.len() + more).map(|length| {
            let (heaps, least) = (last.0[0].clone(), *last.0[0].start());
            match growing(last).is_empty() {
                true => Direction {
                    region: Region(vec![heaps; length]),
                    is_known: false,
                    columns: Vec::new(),
                },
                false => Direction {
                    region: Region(vec![least..=least; length]),
                    is_known: false,
                    columns: (0..length).collect(),
                },
            }
        });
        self.regions.iter().map(|region| known(region, growing(region))).chain(longer).collect()
    }

    /// Takes what it uses from `limits`. It ends `process` if that can take no further question.
    fn grow(
        &self,
        direction: Direction,
        process: &mut Option<Process>,
        limits: &mut Limits,
    ) -> Vec<Block> {
        let Direction { mut region, is_known, columns } = direction;
        let mut parts = Vec::from_iter((!is_known).then(|| region.clone()));
        let (mut blocks, mut most_added) = (Vec::<Block>::new(), 1);
        loop {
            let first_new = blocks.len();
            for part in parts.drain(..) {
                let Some(running) = process else { return blocks };
                let mut block = Block { region: part, values: Vec::new(), reach: None };
                let watch = |_| {
                    if interrupt::requested() {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                };
                match running.fill(&self.code, "beyond", &mut block, *limits, watch) {
                    Ok(Ending::Done { steps }) => {
                        limits.steps = limits.steps.map(|it| it.saturating_sub(steps))
                    }
                    _ => *process = None,
                }
                let is_whole = block.values.len() as u64 == block.region.count();
                blocks.push(block);
                if !is_whole {
                    return blocks;
                }
            }
            // A box in which `--where` leaves no new row is no evidence.
            let has_rows = blocks[first_new..].iter().any(|block| block.rows().next().is_some());
            if let Some(last) = blocks.last_mut().filter(|_| has_rows) {
                last.reach = Some(region.text(&self.code.condition_takes));
            }
            // Small steps lose little if the last is not finished.
            for &column in &columns {
                let (least, most) = region.0[column].clone().into_inner();
                let Some(end) = most.checked_add(((most - least) / 8).clamp(1, most_added)) else {
                    return blocks;
                };
                let mut part = region.clone();
                (part.0[column], region.0[column]) = (most + 1..=end, least..=end);
                parts.push(part);
            }
            most_added = most_added.saturating_mul(2);
            if parts.is_empty() {
                return blocks;
            }
        }
    }
}
