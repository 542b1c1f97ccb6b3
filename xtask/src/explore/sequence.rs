//! Computes a game's values as far as the user, the clock and the memory allow.

use super::{given::read_values, Rule};
use anyhow::{ensure, Context, Result};
use harness::interrupt;
use sg_core::engine::Engine;
use sg_core::heap::{Subtraction, Table, Values};
use sg_core::period::ProvedPeriod;
use sg_core::Nimber;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long to compute when no last heap is given, or when it would not fit and only a proof can help.
const BRIEF: Duration = Duration::from_millis(700);
/// The most heaps computed in that time, so that the report stays quick too.
const BRIEF_HEAPS: usize = 30_000_000;
/// An endless subtraction set is spelled out in advance, so its brief run is shorter still.
const BRIEF_HEAPS_ENDLESS: usize = 1_000_000;
/// A table's bytes for each heap, with the room that it needs to grow.
const TABLE_BYTES: u64 = 24;

pub struct Sequence {
    source: Source,
    period: Option<ProvedPeriod>,
}

enum Source {
    Engine(Box<Engine>),
    Table(Table<Subtraction>),
    Given(Vec<Nimber>),
}

impl Sequence {
    /// Computes up to heap `to`, or briefly if that is not given. It stops early at the heap
    /// `needed`, at a proof, and at Ctrl-C.
    pub fn compute(
        rule: &Rule,
        to: Option<u64>,
        needed: Option<u64>,
        threads: Option<NonZeroUsize>,
    ) -> Result<Sequence> {
        let last = usize::try_from(to.into_iter().chain(needed).min().unwrap_or(u64::MAX))
            .unwrap_or(usize::MAX);
        let engine = match rule {
            Rule::Given => {
                return Ok(Sequence { source: Source::Given(read_values(last)?), period: None })
            }
            Rule::Octal(code) => Some(Engine::octal(code)),
            Rule::Grundy => Some(Engine::grundys_game()),
            Rule::Subtraction(_) | Rule::Endless(_) => None,
        };
        let bytes = engine
            .as_ref()
            .map_or((last as u64).saturating_mul(TABLE_BYTES), |it| it.bytes_needed(last));
        let free = free_memory();
        let brief = to.is_none() || bytes > free;
        let most = if matches!(rule, Rule::Endless(_)) { BRIEF_HEAPS_ENDLESS } else { BRIEF_HEAPS };
        let reach = if brief { last.min(most) } else { last };
        let mut watch = watcher(reach, brief);
        let sequence = match (rule, engine) {
            (_, Some(mut engine)) => {
                threads.into_iter().for_each(|threads| engine.set_threads(threads));
                engine.extend_with(reach, &mut watch)?;
                Sequence { period: engine.period(), source: Source::Engine(Box::new(engine)) }
            }
            (Rule::Subtraction(set), _) => {
                tabulate(set.clone(), reach, Table::<Subtraction>::proved_period, &mut watch)
            }
            (Rule::Endless(family), _) => {
                tabulate(family.up_to(reach), reach, |_| None, &mut watch)
            }
            _ => unreachable!("the other rules have an engine"),
        };
        ensure!(
            to.is_none() || bytes <= free || sequence.period.is_some(),
            "the heaps up to {last} need about {} MiB of memory, and {} MiB are free; lower --to",
            bytes >> 20,
            free >> 20,
        );
        Ok(sequence)
    }

    /// The values that were computed or given. There is at least one.
    pub fn values(&self) -> Values<'_> {
        match &self.source {
            Source::Engine(engine) => engine.values(),
            Source::Table(table) => table.values(),
            Source::Given(values) => values[..].into(),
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
    pub fn value(&self, heap: u64) -> Result<Nimber> {
        let index =
            self.period.map_or(usize::try_from(heap).unwrap_or(usize::MAX), |it| it.reduce(heap));
        let advice = if matches!(self.source, Source::Given(_)) {
            ""
        } else {
            "; a larger --to computes more"
        };
        self.values().get(index).with_context(|| {
            format!(
                "g({heap}) is not known: the values end at n = {} and prove no period{advice}",
                self.last()
            )
        })
    }
}

/// Is told the number of heaps known. It shows a long run's progress and decides when to stop.
fn watcher(last: usize, brief: bool) -> impl FnMut(usize) -> ControlFlow<()> {
    let (start, mut bar) = (Instant::now(), None);
    move |known| {
        let long = start.elapsed() > BRIEF;
        if known > 0 && (interrupt::requested() || (long && brief)) {
            return ControlFlow::Break(());
        }
        if long {
            let start_here = || {
                let bar =
                    harness::progress::bar(last as u64 + 1, "heaps").with_position(known as u64);
                bar.reset_eta();
                bar
            };
            bar.get_or_insert_with(start_here).set_position(known as u64);
        }
        ControlFlow::Continue(())
    }
}

fn tabulate(
    set: Subtraction,
    last: usize,
    prove: fn(&Table<Subtraction>) -> Option<ProvedPeriod>,
    watch: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> Sequence {
    // About ten million moves between two looks at the clock.
    let stride = (10_000_000 / set.amounts().len()).clamp(1, 100_000);
    let (mut table, mut period, mut next_proof) = (Table::of(set), None, 100);
    let mut going = true;
    while going && period.is_none() {
        let heap = (table.values().len() + stride).min(next_proof).min(last);
        table.value(heap);
        going = heap < last && watch(heap + 1).is_continue();
        if heap == next_proof || !going {
            (period, next_proof) = (prove(&table), heap.saturating_add(heap / 2));
        }
    }
    Sequence { source: Source::Table(table), period }
}

/// In bytes; unbounded where the system does not tell.
fn free_memory() -> u64 {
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
