//! Rules and conditions in Rust, which are compiled into a program that gives their values.

mod beyond;
mod build;
mod process;
mod questions;
mod regions;
mod snippet;

pub use snippet::Snippet;

use super::progress::Progress;
use super::{Request, Rule};
use crate::clock;
use crate::formula::Parameters;
use crate::table::{Block, Region, Row, Shape, Table};
use anyhow::{ensure, Context, Result};
use build::Program;
use process::{Ending, Limits, Process};
use sg_common::interrupt::{self, Interrupted};
use std::time::Duration;

/// How long a table may take if its size was not given.
const BRIEF: Duration = Duration::from_secs(5);
/// In misère play such a table ends after this much work, since splits make it grow exponentially.
const BRIEF_MISERE_STEPS: u64 = 500_000_000;

/// What is compiled.
struct Code {
    rule: Snippet,
    /// If the rule takes one heap and the condition takes lists, a list is a sum of its heaps.
    rule_takes: Parameters,
    condition: Snippet,
    condition_takes: Parameters,
    is_misere: bool,
}

pub struct Compiled {
    code: Code,
    program: Program,
    /// It remembers the values that it has computed.
    process: Option<Process>,
    /// The positions of the table.
    regions: Vec<Region>,
}

impl Code {
    const RULE_FILE: &str = "rule.rs";
    const CONDITION_FILE: &str = "condition.rs";
    const CONDITION_LABEL: &str = "--where";

    fn snippet_in(&self, path: &str) -> Option<&Snippet> {
        match path.rsplit(['/', '\\']).next()? {
            Code::RULE_FILE => Some(&self.rule),
            Code::CONDITION_FILE => Some(&self.condition),
            _ => None,
        }
    }
}

impl Compiled {
    pub fn new(rule: &Rule, request: &Request, parameters: &Parameters) -> Result<Compiled> {
        let regions =
            if matches!(rule, Rule::Given) { Vec::new() } else { regions::of_table(request)? };
        let code = Code {
            rule: rule.in_rust(),
            rule_takes: match rule {
                Rule::Rust(_) | Rule::Given => parameters.clone(),
                _ => Parameters::Named(vec!["n".into()]),
            },
            condition: Snippet::new(request.condition.unwrap_or("true"), Code::CONDITION_LABEL),
            condition_takes: parameters.clone(),
            is_misere: request.is_misere,
        };
        // From here on Ctrl-C is caught, so that no files or processes are left behind.
        interrupt::requested();
        let program = build::program(&code)?;
        Ok(Compiled { code, program, process: None, regions })
    }

    /// The values of the positions in `request`, or those so far at Ctrl-C.
    pub fn tabulate(&mut self, request: &Request) -> Result<Table> {
        let is_brief = request.to.is_none() && request.columns.is_none() && request.lists.is_none();
        let steps = (is_brief && request.is_misere && request.needed.is_none())
            .then_some(BRIEF_MISERE_STEPS);
        // The table of a question that has no ranges is its one position.
        let is_question = request.needed.as_ref().is_some_and(|it| it.len() > 1)
            && self.regions[0].count() == 1
            && request.lists.is_none();
        let deadline = is_question.then(|| clock::deadline(questions::SEARCH_TIME));
        let total = self.regions.iter().map(Region::count).sum();
        let mut progress = Progress::new(total, is_brief.then_some(BRIEF));
        let (mut rows, mut done) = (Vec::<Row>::new(), 0);
        for region in self.regions.clone() {
            let mut process = self.take_process()?;
            let mut block = Block { region, values: Vec::new(), reach: None };
            let watch = |count| progress.update((done + count) as u64);
            let ending =
                process.fill(&self.code, "table", &mut block, Limits { steps, deadline }, watch)?;
            rows.extend(block.rows());
            done += block.values.len();
            match ending {
                Ending::Done { .. } => self.process = Some(process),
                Ending::Abandoned => break,
            }
        }
        ensure!(done > 0 || !is_question || interrupt::requested(), questions::too_large());
        ensure!(done > 0, Interrupted);
        if is_brief {
            self.regions = vec![Region(vec![0..=done as u64 - 1])];
        }
        let shape = Shape::from(&self.code.condition_takes);
        Table::new(shape, rows).context("no position in the ranges meets --where")
    }

    /// The process that is kept, or else a new one.
    fn take_process(&mut self) -> Result<Process> {
        self.process.take().map_or_else(|| Process::start(&self.program, false), Ok)
    }
}
