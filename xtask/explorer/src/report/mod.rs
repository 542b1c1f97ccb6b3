//! What the explorer has to say, for people and for scripts.

mod answers;
mod grid;
pub mod page;
pub mod plot;
mod title;

pub use answers::Answers;
pub use title::Title;

use crate::finder::{Found, Missing};
use crate::source::{Data, Request, Rule, Sequence};
use crate::table::{Beyond, Table};
use crate::text::joined;
use anstyle::Style;
use anyhow::Result;
use serde_json::{json, Value};
use sg_common::{interrupt, output};
use sg_core::period::ObservedPeriod;
use sg_core::study::Report;
use sg_core::Nimber;
use std::cell::OnceCell;
use std::num::NonZeroUsize;
use std::ops::Deref;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

const STRONG: Style = Style::new().bold();
/// How many losing positions the JSON lists.
const LOSSES_LISTED: usize = 100;
/// How many values are reported if the whole report is interrupted.
const QUICK_REPORT: usize = 100_000;

pub struct Findings<'a> {
    pub title: &'a Title<'a>,
    pub rule: &'a Rule,
    pub request: &'a Request<'a>,
    pub data: &'static Data,
    /// The rows beyond `data`. Using them may compute them.
    pub beyond: &'a dyn Deref<Target = Beyond>,
    pub answers: &'a Answers,
    /// `None` if it was not looked for.
    pub pattern: Option<Result<Found, Missing>>,
    /// The report on a sequence, once something has needed it.
    pub report: OnceCell<Report<'static>>,
}

impl Findings<'_> {
    /// The answers to the questions asked, or else the whole report.
    pub fn text(&self, width: Option<NonZeroUsize>) -> String {
        let meaning = self.rule.meaning().map_or(String::new(), |meaning| meaning + "\n");
        if !self.answers.is_empty() {
            return self.answers.text() + if self.rule.is_shifted() { &meaning } else { "" };
        }
        let values = match (self.data, width) {
            (Data::Heaps(sequence), None) => self.tested_report(sequence).to_string(),
            (Data::Heaps(sequence), Some(width)) => {
                self.tested_report(sequence).clone().with_width(width.get()).to_string()
            }
            (Data::Table(table), _) => grid::text(table, self.request, width),
        };
        let pattern = match &self.pattern {
            Some(Ok(found)) => found.text(),
            Some(Err(missing)) => missing.text(),
            None => String::new(),
        };
        format!("{STRONG}{}{STRONG:#}: {values}{meaning}{pattern}", self.title.name())
    }

    pub fn json(&self) -> Value {
        let mut object = match self.data {
            Data::Heaps(sequence) => heaps_json(sequence, self.tested_report(sequence)),
            Data::Table(table) => table_json(table),
        };
        object["rule"] = json!(self.rule.to_string());
        object["heap"] = json!(self.rule.meaning());
        object["misere"] = json!(self.request.is_misere);
        object["computed_to"] = json!(self.data.last());
        object["pattern"] = json!(self.pattern.iter().flatten().next().map(Found::json));
        if let Some(Err(missing)) = &self.pattern {
            object["no_pattern"] = json!(missing.text().trim_end());
        }
        self.answers.add_to(&mut object);
        object
    }

    fn observed_period(&self) -> Option<ObservedPeriod> {
        let Data::Heaps(sequence) = self.data else { return None };
        self.tested_report(sequence).observed_period()
    }

    fn tested_report(&self, sequence: &'static Sequence) -> &Report<'static> {
        self.report.get_or_init(|| self.tested(report(sequence), sequence))
    }

    /// `report` without the period and the guesses that the rows beyond the table refute.
    fn tested(&self, report: Report<'static>, sequence: &Sequence) -> Report<'static> {
        let has_claim = report.observed_period().is_some() || !report.guesses().is_empty();
        if !has_claim || sequence.period().is_some() || self.beyond.directions.is_empty() {
            return report;
        }
        let rows = self.data.rows().chain(self.beyond.rows()).zip(0..);
        let longer =
            rows.take_while(|(row, heap)| row.point[0] == *heap).map(|(row, _)| Nimber(row.value));
        report.tested_on(Vec::from_iter(longer)[..].into())
    }
}

/// A report on a billion values takes seconds. At Ctrl-C it is left running on its thread, and the
/// first values are reported instead.
fn report(sequence: &'static Sequence) -> Report<'static> {
    let (values, period) = (sequence.values(), sequence.period());
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(Report::new(values, period)).is_ok());
    loop {
        match receiver.recv_timeout(Duration::from_millis(300)) {
            Ok(report) => return report,
            Err(RecvTimeoutError::Timeout) if period.is_some() || !interrupt::requested() => {}
            Err(_) => {
                let first: &[Nimber] = Vec::from_iter(values.iter().take(QUICK_REPORT)).leak();
                return Report::new(first.into(), None);
            }
        }
    }
}

fn heaps_json(sequence: &Sequence, report: &Report) -> Value {
    let period = |preperiod: usize, length: usize, step: u64, proved: bool| json!({"preperiod": preperiod, "length": length, "step": step, "proved": proved});
    let proved = sequence.period().map(|it| period(it.preperiod(), it.length(), 0, true));
    let observed =
        report.observed_period().map(|it| period(it.preperiod(), it.length(), it.step(), false));
    json!({
        "largest": report.largest().0,
        "period": proved.or(observed),
        "first_losing_heaps": report.first_losing_heaps(),
        "guesses": report.guesses(),
    })
}

fn table_json(table: &Table) -> Value {
    let losses = table.rows().iter().filter(|row| row.value == 0).take(LOSSES_LISTED);
    let losses = losses.map(|row| match table.columns() {
        1 => json!(row.point[0]),
        _ => json!(row.point[..]),
    });
    json!({
        "largest": table.largest_value(),
        "period": null,
        "first_losing_heaps": Vec::from_iter(losses),
        "guesses": [],
    })
}

/// Prints a table's rows, or the values up to heap `to` or as far as they were computed.
pub fn print_values(rule: &Rule, data: &Data, to: Option<u64>) -> Result<()> {
    let goes_on = || !interrupt::requested();
    match data {
        Data::Heaps(sequence) => {
            let last = to.unwrap_or(sequence.last());
            data.value(rule, last)?;
            let mut values =
                (0..=last).take_while(|_| goes_on()).map_while(|heap| sequence.value(heap));
            output::print_plain(|out| values.try_for_each(|Nimber(value)| writeln!(out, "{value}")))
        }
        Data::Table(table) => output::print_plain(|out| {
            table.rows().iter().take_while(|_| goes_on()).try_for_each(|row| {
                writeln!(out, "{} {}", joined(row.point.iter(), " "), row.value)
            })
        }),
    }
}
