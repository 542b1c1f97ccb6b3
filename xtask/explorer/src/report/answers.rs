//! The answers to `--at` and `--moves`.

use crate::source::{Data, Rule};
use crate::text::joined;
use anyhow::Result;
use serde_json::{json, Value};
use sg_core::period::PeriodicMove;
use sg_core::Nimber;

pub struct Answers {
    at: Option<Lookup>,
    sum: Option<Sum>,
}

struct Lookup {
    heap: u64,
    value: Nimber,
}

struct Sum {
    heaps: Vec<u64>,
    value: Nimber,
    winning: Vec<PeriodicMove>,
}

impl Answers {
    /// Fails if the value of `at` or of one of `heaps` is not known.
    pub fn new(
        rule: &Rule,
        data: &mut Data,
        names: &[String],
        at: Option<u64>,
        heaps: &[u64],
    ) -> Result<Answers> {
        let at = at
            .map(|heap| data.value(rule, heap).map(|value| Lookup { heap, value }))
            .transpose()?;
        if heaps.is_empty() {
            return Ok(Answers { at, sum: None });
        }
        let value = heaps.iter().map(|&heap| data.value(rule, heap)).sum::<Result<Nimber>>()?;
        let winning = data.winning_moves(rule, names, heaps, value)?;
        Ok(Answers { at, sum: Some(Sum { heaps: heaps.to_vec(), value, winning }) })
    }

    pub fn is_empty(&self) -> bool {
        self.at.is_none() && self.sum.is_none()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        if let Some(Lookup { heap, value }) = self.at {
            text += &format!("g({heap}) = {value}\n");
        }
        if let Some(Sum { heaps, value, winning }) = &self.sum {
            let winner = if value.is_win() { "first" } else { "second" };
            text +=
                &format!("{} has value {value}: the {winner} player wins\n", joined(heaps, " + "));
            for found @ PeriodicMove { index, take, .. } in winning {
                let (number, heap, left) = (index + 1, heaps[*index], leaves(found));
                text += &format!("  heap {number} ({heap}): take {take}, leave {left}\n");
            }
        }
        text
    }

    pub fn add_to(&self, object: &mut Value) {
        if let Some(Lookup { heap, value }) = self.at {
            object["at"] = json!({"heap": heap, "value": value.0});
        }
        if let Some(Sum { heaps, value, winning }) = &self.sum {
            let entry = |PeriodicMove { index, take, leaves, repeats_every }: &PeriodicMove| {
                let mut entry =
                    json!({"index": index, "heap": heaps[*index], "take": take, "leaves": leaves});
                repeats_every.iter().for_each(|step| entry["repeats_every"] = json!(step));
                entry
            };
            let moves: Vec<Value> = winning.iter().map(entry).collect();
            object["sum"] = json!({"heaps": heaps, "value": value.0, "winning_moves": moves});
        }
    }
}

fn leaves(found: &PeriodicMove) -> String {
    match (&found.leaves[..], found.repeats_every) {
        ([], _) => "nothing".into(),
        ([left, right], Some(step)) => {
            let most = (right - left) / 2 / step;
            format!("{left} + {step}k and {right} - {step}k, for k = 0 to {most}")
        }
        (parts, _) => joined(parts, " and "),
    }
}
