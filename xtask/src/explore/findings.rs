//! What `explore` has to say, for people and for scripts.

use super::moves::{self, Move};
use super::{Rule, Sequence};
use crate::terminal::STRONG;
use anyhow::Result;
use serde_json::{json, Value};
use sg_core::study::Report;
use sg_core::Nimber;

pub struct Findings<'a> {
    rule: &'a Rule,
    sequence: &'a Sequence,
    at: Option<Lookup>,
    sum: Option<Sum<'a>>,
}

struct Lookup {
    heap: u64,
    value: Nimber,
}

struct Sum<'a> {
    heaps: &'a [u64],
    value: Nimber,
    winning: Vec<Move>,
}

impl<'a> Findings<'a> {
    /// Fails if the value of `at` or of one of `heaps` is not known.
    pub fn new(
        rule: &'a Rule,
        sequence: &'a Sequence,
        at: Option<u64>,
        heaps: &'a [u64],
    ) -> Result<Self> {
        let at =
            at.map(|heap| sequence.value(heap).map(|value| Lookup { heap, value })).transpose()?;
        let value = heaps.iter().map(|&heap| sequence.value(heap)).sum::<Result<Nimber>>()?;
        let winning = moves::winning(rule, sequence, heaps)?;
        Ok(Findings {
            rule,
            sequence,
            at,
            sum: (!heaps.is_empty()).then_some(Sum { heaps, value, winning }),
        })
    }

    /// The answers to the questions asked, or else the whole report.
    pub fn text(&self) -> String {
        let mut text = String::new();
        if let Some(Lookup { heap, value }) = self.at {
            text += &format!("g({heap}) = {value}\n");
        }
        if let Some(Sum { heaps, value, winning }) = &self.sum {
            let sum = harness::stress::spaced(*heaps).replace(' ', " + ");
            let winner = if value.is_win() { "first" } else { "second" };
            text += &format!("{sum} has value {value}: the {winner} player wins\n");
            text.extend(winning.iter().map(|found| format!("  {found}\n")));
        }
        if text.is_empty() {
            text = format!("{STRONG}{}{STRONG:#}: {}", self.rule, self.report());
        }
        text
    }

    pub fn json(&self) -> Value {
        let report = self.report();
        let period = |preperiod: usize, length: usize, step: u64, proved: bool| json!({"preperiod": preperiod, "length": length, "step": step, "proved": proved});
        let proved = self.sequence.period().map(|it| period(it.preperiod(), it.length(), 0, true));
        let observed = report
            .observed_period()
            .map(|it| period(it.preperiod(), it.length(), it.step(), false));
        let mut object = json!({
            "rule": self.rule.to_string(),
            "computed_to": self.sequence.last(),
            "largest": report.largest().0,
            "period": proved.or(observed),
            "first_losing_heaps": report.first_losing_heaps(),
            "guesses": report.guesses(),
        });
        if let Some(Lookup { heap, value }) = self.at {
            object["at"] = json!({"heap": heap, "value": value.0});
        }
        if let Some(Sum { heaps, value, winning }) = &self.sum {
            object["sum"] = json!({"heaps": heaps, "value": value.0, "winning_moves": winning});
        }
        object
    }

    fn report(&self) -> Report<'_> {
        Report::new(self.sequence.values(), self.sequence.period())
    }
}
