//! Where values come from: a named game, a rule in Rust, or standard input.

mod compiled;
mod data;
mod given;
mod graph;
mod progress;
mod rule;
mod sequence;
mod sum;

pub use data::Data;
pub use graph::{Graph, MOST_PARTS};
pub use rule::Rule;
pub use sequence::Sequence;
pub use sum::{Part, Sum, WinningMove};

use crate::columns::Columns;
use crate::formula::Parameters;
use crate::table::{Beyond, Point};
use anyhow::{ensure, Result};
use compiled::Compiled;
use std::cell::LazyCell;
use std::num::NonZeroUsize;
use std::ops::{Deref, RangeInclusive};

/// Which values are wanted.
#[derive(Clone)]
pub struct Request<'a> {
    /// The last heap of the table.
    pub to: Option<u64>,
    /// The largest position asked about, if nothing past it is wanted.
    pub needed: Option<Point>,
    pub columns: Option<&'a Columns>,
    pub lists: Option<Lists>,
    /// The Rust that tells whether a position gets a row.
    pub condition: Option<&'a str>,
    pub is_misere: bool,
    pub threads: Option<NonZeroUsize>,
}

/// The positions are lists of heaps.
#[derive(Clone)]
pub struct Lists {
    pub lengths: Option<RangeInclusive<u64>>,
    pub each: Option<RangeInclusive<u64>>,
}

impl Request<'_> {
    pub fn parameters(&self) -> Parameters {
        match self.lists {
            Some(_) => Parameters::Heaps,
            None => Parameters::Named(self.columns.cloned().unwrap_or_default().names()),
        }
    }

    fn last(&self) -> u64 {
        let needed = self.needed.iter().map(|point| point[0]);
        self.to.into_iter().chain(needed).min().unwrap_or(u64::MAX)
    }

    /// The same request without `--to`.
    fn brief(&self) -> Self {
        Request { to: None, ..self.clone() }
    }
}

/// A game, and the program that computes it if it needs one.
pub struct Source<'a> {
    pub rule: &'a Rule,
    pub request: Request<'a>,
    compiled: Option<Compiled>,
}

impl<'a> Source<'a> {
    pub fn new(rule: &'a Rule, request: Request<'a>) -> Source<'a> {
        Source { rule, request, compiled: None }
    }

    pub fn compute(&mut self) -> Result<Data> {
        let (rule, request, parameters) = (self.rule, &self.request, self.request.parameters());
        if let Rule::Given = rule {
            let data = given::read(request, &parameters)?;
            return match request.condition {
                Some(_) => {
                    let mut condition = Compiled::new(rule, request, &parameters)?;
                    condition.legal_rows(&data.table(usize::MAX)).map(Data::Table)
                }
                None => Ok(data),
            };
        }
        let is_named = !matches!(rule, Rule::Rust(_));
        ensure!(
            !is_named || request.columns.is_none(),
            "--columns is only for rust: rules and for -"
        );
        if is_named && request.lists.is_none() && request.condition.is_none() && !request.is_misere
        {
            return Sequence::compute(rule, request).map(Data::Heaps);
        }
        let table =
            self.compiled.insert(Compiled::new(rule, request, &parameters)?).tabulate(request)?;
        let has_every_value = !request.is_misere && request.condition.is_none();
        Ok(if has_every_value { Data::from(table) } else { Data::Table(table) })
    }

    /// The moves among the smallest positions of `data`, in at most `most_bytes` of JSON.
    pub fn graph(&mut self, data: &Data, most_bytes: usize) -> Result<Graph> {
        let compiled = match &mut self.compiled {
            Some(compiled) => compiled,
            none => none.insert(Compiled::new(
                self.rule,
                &self.request.brief(),
                &self.request.parameters(),
            )?),
        };
        Graph::new(compiled, &self.request, data, most_bytes)
    }

    /// Runs `work`, which may ask for the values beyond `data`. A compiled rule computes them
    /// meanwhile, and a named game only if they are asked for.
    pub fn with_beyond<T>(
        &mut self,
        data: &Data,
        work: impl FnOnce(&dyn Deref<Target = Beyond>) -> T,
    ) -> T {
        let Source { rule, request, compiled } = self;
        let table = if let Data::Table(table) = data { Some(table) } else { None };
        std::thread::scope(|scope| {
            let running =
                compiled.as_mut().map(|compiled| scope.spawn(move || compiled.beyond(table)));
            work(&LazyCell::new(|| match running {
                Some(running) => running.join().expect("it does not panic"),
                // Without --to, the table itself has had that much work.
                None if matches!(rule, Rule::Given) || request.last() == u64::MAX => {
                    Beyond::default()
                }
                None => Sequence::beyond(rule, request, data.last()),
            }))
        })
    }
}
