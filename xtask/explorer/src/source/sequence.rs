//! Computes a heap game's values as far as the user, the clock and the memory allow.

use super::progress::Progress;
use super::{Part, Request, Rule, WinningMove};
use crate::table::{Beyond, Block, Point, Region};
use anyhow::{ensure, Result};
use sg_common::interrupt;
use sg_core::engine::Engine;
use sg_core::heap::{Subtraction, Table, Values};
use sg_core::period::ProvedPeriod;
use sg_core::Nimber;
use std::time::Duration;

/// How long to compute when no last heap is given, or when it would not fit and only a proof can help.
const BRIEF: Duration = Duration::from_millis(700);
/// The most heaps computed in that time, so that the report stays quick too.
const BRIEF_HEAPS: usize = 30_000_000;
/// An endless subtraction set is spelled out in advance, so its brief run is shorter still.
const BRIEF_HEAPS_ENDLESS: usize = 1_000_000;
/// The most heaps beyond a table that test its pattern, and how many of them are one block.
const MOST_TESTED: u64 = 3_000_000;
const BLOCK_HEAPS: usize = 20_000;
/// A table's bytes for each heap, with the room that it needs to grow.
const TABLE_BYTES: u64 = 24;

pub struct Sequence {
    source: Source,
    period: Option<ProvedPeriod>,
}

enum Source {
    Engine(Box<Engine>),
    Table(Box<Table<Subtraction>>),
    Listed(Vec<Nimber>),
}

impl Sequence {
    pub fn listed(values: Vec<Nimber>) -> Sequence {
        Sequence { source: Source::Listed(values), period: None }
    }

    /// Computes a named game up to the last heap of `request`, or briefly if no `--to` is given.
    /// It stops early at a proof and at Ctrl-C.
    pub fn compute(rule: &Rule, request: &Request) -> Result<Sequence> {
        // From here on Ctrl-C is caught, and gives a report.
        interrupt::requested();
        let Request { to, threads, .. } = *request;
        let last = usize::try_from(request.last()).unwrap_or(usize::MAX);
        let engine = match rule {
            Rule::Octal(code) => Some(Engine::octal(code)),
            Rule::Grundy => Some(Engine::grundys_game()),
            _ => None,
        };
        let bytes = engine
            .as_ref()
            .map_or((last as u64).saturating_mul(TABLE_BYTES), |it| it.bytes_needed(last));
        let free = if to.is_some() { free_memory() } else { u64::MAX };
        let brief = to.is_none() || bytes > free;
        let most = if matches!(rule, Rule::Endless(_)) { BRIEF_HEAPS_ENDLESS } else { BRIEF_HEAPS };
        let reach = if brief { last.min(most) } else { last };
        let mut progress = Progress::new(reach as u64 + 1, brief.then_some(BRIEF));
        let mut watch = |known: usize| progress.update(known as u64);
        let sequence = match (rule, engine) {
            (_, Some(mut engine)) => {
                threads.into_iter().for_each(|threads| engine.set_threads(threads));
                engine.extend_with(reach, &mut watch)?;
                Sequence { period: engine.period(), source: Source::Engine(Box::new(engine)) }
            }
            (Rule::Subtraction(set), _) => {
                let mut table = Box::new(Table::of(set.clone()));
                table.extend_with(reach, &mut watch);
                Sequence { period: table.proved_period(), source: Source::Table(table) }
            }
            (Rule::Endless(family), _) => {
                let mut table = Box::new(Table::of(family.up_to(reach)));
                let _ = (0..reach).step_by(64).chain([reach]).try_for_each(|heap| {
                    table.value(heap);
                    watch(heap + 1)
                });
                Sequence { period: None, source: Source::Table(table) }
            }
            _ => unreachable!("the other rules list their values"),
        };
        ensure!(
            to.is_none() || bytes <= free || sequence.period.is_some(),
            "the heaps up to {last} need about {} MiB of memory, and {} MiB are free; lower --to",
            bytes >> 20,
            free >> 20,
        );
        Ok(sequence)
    }

    /// The values after heap `last` that a brief run gives.
    pub fn beyond(rule: &Rule, request: &Request, last: u64) -> Beyond {
        let request = Request { needed: Some(Point::heap(last + MOST_TESTED)), ..request.brief() };
        let Ok(longer) = Sequence::compute(rule, &request) else { return Beyond::default() };
        let values = (last + 1..=last + MOST_TESTED).map_while(|heap| longer.value(heap));
        let values: Vec<u32> = values.map(|value| value.0 as u32).collect();
        let blocks = values.chunks(BLOCK_HEAPS).zip((last + 1..).step_by(BLOCK_HEAPS)).map(
            |(values, first)| {
                let end = first + values.len() as u64 - 1;
                let reach = Some(Region(vec![0..=end]).text(&request.parameters()));
                Block { region: Region(vec![first..=end]), values: values.to_vec(), reach }
            },
        );
        Beyond { directions: vec![blocks.collect()] }
    }

    /// The values that were computed or given. There is at least one.
    pub fn values(&self) -> Values<'_> {
        match &self.source {
            Source::Engine(engine) => engine.values(),
            Source::Table(table) => table.values(),
            Source::Listed(values) => values[..].into(),
        }
    }

    /// The last heap of [`values`](Sequence::values).
    pub fn last(&self) -> u64 {
        self.values().len().saturating_sub(1) as u64
    }

    pub fn period(&self) -> Option<ProvedPeriod> {
        self.period
    }

    /// The value of any heap that the table or a proof covers.
    pub fn value(&self, heap: u64) -> Option<Nimber> {
        let index = self.period.map_or(usize::try_from(heap).ok(), |it| Some(it.reduce(heap)))?;
        self.values().get(index)
    }

    /// Every winning move in a sum of heaps that all have a value. `None` for listed values.
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Option<Vec<WinningMove>> {
        let found = match &mut self.source {
            Source::Engine(engine) => engine.winning_moves(heaps)?,
            Source::Table(table) if self.period.is_some() => table.periodic()?.winning_moves(heaps),
            Source::Table(table) => {
                let found =
                    table.winning_moves(&Vec::from_iter(heaps.iter().map(|&it| it as usize)));
                let moves = found.into_iter().map(|it| {
                    self.winning_move(it.index, it.leaves.iter().map(|&heap| heap as u64), None)
                });
                return Some(moves.collect());
            }
            Source::Listed(_) => return None,
        };
        let moves =
            found.into_iter().map(|it| self.winning_move(it.index, it.leaves, it.repeats_every));
        Some(moves.collect())
    }

    fn winning_move(
        &self,
        index: usize,
        leaves: impl IntoIterator<Item = u64>,
        repeats_every: Option<u64>,
    ) -> WinningMove {
        let part = |heap| Part {
            point: Point::heap(heap),
            value: self.value(heap).expect("a move leaves smaller heaps"),
        };
        let leaves = leaves.into_iter().filter(|&heap| heap > 0).map(part).collect();
        WinningMove { index, leaves, repeats_every }
    }
}

/// In bytes; unbounded where the system does not tell.
pub fn free_memory() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    [system.available_memory()]
        .into_iter()
        .chain(container)
        .filter(|&bytes| bytes > 0)
        .min()
        .unwrap_or(u64::MAX)
}
