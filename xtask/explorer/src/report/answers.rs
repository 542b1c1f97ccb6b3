//! The answers to `--at` and `--moves`.

use crate::formula::Parameters;
use crate::source::{Data, Part, Source, Sum, WinningMove};
use crate::table::Point;
use crate::text::joined;
use anyhow::Result;
use serde_json::{json, Value};
use sg_core::Nimber;

pub struct Answers {
    at: Option<Part>,
    sum: Option<Sum>,
    parameters: Parameters,
    is_misere: bool,
}

impl Answers {
    /// Fails if the value of `at` or of one of `parts` is not known.
    pub fn new(
        source: &mut Source,
        data: &mut Data,
        at: Option<&Point>,
        parts: &[Point],
    ) -> Result<Answers> {
        let at = at.map(|point| source.part(data, point)).transpose()?;
        let sum = (!parts.is_empty()).then(|| source.solve_sum(data, parts)).transpose()?;
        let (parameters, is_misere) = (source.request.parameters(), source.request.is_misere);
        Ok(Answers { at, sum, parameters, is_misere })
    }

    pub fn is_empty(&self) -> bool {
        self.at.is_none() && self.sum.is_none()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        if let Some(part @ Part { point, value }) = &self.at {
            text += &match self.is_misere {
                true => self.verdict(std::slice::from_ref(part), *value),
                false => format!("g({}) = {value}\n", joined(point.iter(), ", ")),
            };
        }
        if let Some(sum) = &self.sum {
            text += &self.verdict(&sum.parts, sum.value);
            if !self.is_misere && sum.parts.len() > 1 {
                text += &self.xor_table(sum);
            }
            text += self.reason(sum);
            text.extend(sum.winning.iter().map(|found| self.explained(sum, found)));
        }
        text
    }

    fn verdict(&self, parts: &[Part], value: Nimber) -> String {
        let winner = if value.is_win() { "first" } else { "second" };
        let state =
            if self.is_misere { "in misère play".into() } else { format!("has value {value}") };
        format!("{} {state}: the {winner} player wins\n", self.names(parts, " + "))
    }

    /// The value of each part and their XOR, in decimal and in binary.
    fn xor_table(&self, sum: &Sum) -> String {
        let mut labels = Vec::from_iter((0..sum.parts.len()).map(|index| self.label(sum, index)));
        labels.push("XOR".into());
        let values = sum.parts.iter().map(|part| part.value.0).chain([sum.value.0]);
        let margin = labels.iter().map(String::len).max().unwrap_or(0);
        let digits = format!("{:b}", values.clone().max().unwrap_or(0)).len();
        let line = |(label, value): (&String, u64)| {
            format!("  {label:margin$}  {value:5}  {:>6}\n", format!("{value:0digits$b}"))
        };
        let lines = String::from_iter(labels.iter().zip(values).map(line));
        format!("  {:margin$}  value  binary\n{lines}", "")
    }

    fn reason(&self, sum: &Sum) -> &'static str {
        match (self.is_misere, sum.value.is_win()) {
            (false, true) if sum.parts.len() == 1 => {
                "these moves win, since they leave the value 0:\n"
            }
            (false, true) => "these moves win, since they make the XOR 0:\n",
            (false, false) if sum.parts.len() == 1 => "no move leaves the value 0\n",
            (false, false) => {
                "every move changes the value of one part, so none keeps the XOR at 0\n"
            }
            (true, true) if sum.winning.is_empty() => {
                "there is no move, and whoever cannot move wins\n"
            }
            (true, true) => {
                "these moves win, since the whole position that they leave is a loss:\n"
            }
            (true, false) => "every move leaves a whole position that is a win for the opponent\n",
        }
    }

    fn explained(&self, sum: &Sum, found: &WinningMove) -> String {
        let WinningMove { index, leaves, repeats_every } = found;
        let take = match self.take(sum, found) {
            None | Some(0) => String::new(),
            Some(take) => format!("take {take}, "),
        };
        let left = match (&leaves[..], repeats_every) {
            ([left, right], Some(step)) => {
                let (left, right) = (left.point[0], right.point[0]);
                let most = (right - left) / 2 / step;
                format!("{left} + {step}k and {right} - {step}k, for k = 0 to {most}")
            }
            _ => self.names(leaves, " and "),
        };
        let (before, after) = (&sum.parts[*index].value, sum.value ^ sum.parts[*index].value);
        let effect = match self.is_misere {
            true if sum.parts.len() == 1 => String::new(),
            true => {
                let whole = sum.parts[..*index].iter().chain(leaves).chain(&sum.parts[index + 1..]);
                format!("; the position becomes {}", self.names(whole, " + "))
            }
            false if leaves.len() > 1 => {
                let terms = joined(leaves.iter().map(|part| part.value), " XOR ");
                format!("; its value goes from {before} to {terms} = {after}")
            }
            false => format!("; its value goes from {before} to {after}"),
        };
        format!("  {}: {take}leave {left}{effect}\n", self.label(sum, *index))
    }

    /// As in "heap 2 (7)" or "part 2 (7, 9)".
    fn label(&self, sum: &Sum, index: usize) -> String {
        let name = sum.parts[index].point.text(&self.parameters);
        match self.parameters.is_one_heap() {
            true => format!("heap {} ({name})", index + 1),
            false => format!("part {} {name}", index + 1),
        }
    }

    fn names<'a>(&self, parts: impl IntoIterator<Item = &'a Part>, separator: &str) -> String {
        let names =
            joined(parts.into_iter().map(|part| part.point.text(&self.parameters)), separator);
        if names.is_empty() {
            "nothing".into()
        } else {
            names
        }
    }

    /// What a move takes from a single heap. It is 0 if it leaves more than the heap had.
    fn take(&self, sum: &Sum, found: &WinningMove) -> Option<u64> {
        let less = |rest: u64, part: &Part| rest.saturating_sub(part.point[0]);
        self.parameters
            .is_one_heap()
            .then(|| found.leaves.iter().fold(sum.parts[found.index].point[0], less))
    }

    pub fn add_to(&self, object: &mut Value) {
        let result = |value: Nimber| match self.is_misere {
            true => json!({"wins": value.is_win()}),
            false => json!({"value": value.0}),
        };
        let position = |part: &Part| match self.parameters.is_one_heap() {
            true => json!(part.point[0]),
            false => json!(part.point[..]),
        };
        if let Some(part) = &self.at {
            object["at"] = result(part.value);
            object["at"]["heap"] = position(part);
        }
        if let Some(sum) = &self.sum {
            let entry = |found @ WinningMove { index, leaves, repeats_every }: &WinningMove| {
                let (heap, leaves) = (position(&sum.parts[*index]), leaves.iter().map(position));
                let mut entry =
                    json!({"index": index, "heap": heap, "leaves": Value::from_iter(leaves)});
                self.take(sum, found).iter().for_each(|take| entry["take"] = json!(take));
                repeats_every.iter().for_each(|step| entry["repeats_every"] = json!(step));
                entry
            };
            object["sum"] = result(sum.value);
            object["sum"]["heaps"] = sum.parts.iter().map(position).collect();
            object["sum"]["winning_moves"] = sum.winning.iter().map(entry).collect();
        }
    }
}
