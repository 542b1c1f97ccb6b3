//! The answers to `--at` and `--moves`.

use crate::source::{Data, Source, Sum};
use crate::text::joined;
use anyhow::Result;
use serde_json::{json, Value};
use sg_core::period::PeriodicMove;
use sg_core::Nimber;

pub struct Answers {
    at: Option<Lookup>,
    sum: Option<Sum>,
    is_misere: bool,
}

struct Lookup {
    heap: u64,
    value: Nimber,
}

impl Answers {
    /// Fails if the value of `at` or of one of `heaps` is not known.
    pub fn new(
        source: &mut Source,
        data: &mut Data,
        at: Option<u64>,
        heaps: &[u64],
    ) -> Result<Answers> {
        let lookup = |heap| data.value(source.rule, heap).map(|value| Lookup { heap, value });
        let at = at.map(lookup).transpose()?;
        let sum = (!heaps.is_empty()).then(|| source.solve_sum(data, heaps)).transpose()?;
        Ok(Answers { at, sum, is_misere: source.request.is_misere })
    }

    pub fn is_empty(&self) -> bool {
        self.at.is_none() && self.sum.is_none()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        if let Some(Lookup { heap, value }) = self.at {
            text += &match self.is_misere {
                true => self.verdict(&[heap], value),
                false => format!("g({heap}) = {value}\n"),
            };
        }
        if let Some(Sum { heaps, value, winning }) = &self.sum {
            text += &self.verdict(heaps, *value);
            for found @ PeriodicMove { index, take, .. } in winning {
                let (number, heap, left) = (index + 1, heaps[*index], leaves(found));
                text += &format!("  heap {number} ({heap}): take {take}, leave {left}\n");
            }
        }
        text
    }

    fn verdict(&self, heaps: &[u64], value: Nimber) -> String {
        let winner = if value.is_win() { "first" } else { "second" };
        let state =
            if self.is_misere { "in misère play".into() } else { format!("has value {value}") };
        format!("{} {state}: the {winner} player wins\n", joined(heaps, " + "))
    }

    pub fn add_to(&self, object: &mut Value) {
        let result = |value: Nimber| match self.is_misere {
            true => json!({"wins": value.is_win()}),
            false => json!({"value": value.0}),
        };
        if let Some(Lookup { heap, value }) = self.at {
            object["at"] = result(value);
            object["at"]["heap"] = json!(heap);
        }
        if let Some(Sum { heaps, value, winning }) = &self.sum {
            let entry = |PeriodicMove { index, take, leaves, repeats_every }: &PeriodicMove| {
                let mut entry =
                    json!({"index": index, "heap": heaps[*index], "take": take, "leaves": leaves});
                repeats_every.iter().for_each(|step| entry["repeats_every"] = json!(step));
                entry
            };
            let moves: Vec<Value> = winning.iter().map(entry).collect();
            object["sum"] = result(*value);
            object["sum"]["heaps"] = json!(heaps);
            object["sum"]["winning_moves"] = json!(moves);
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
