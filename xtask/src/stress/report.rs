//! The result of one problem's search, for people.

use crate::terminal::{indented, BAD, GOOD};
use sg_runner::excerpt;
use sg_runner::grading::{Graded, Ruling};
use sg_runner::stress::{Failure, Findings, Tester};

pub fn describe(id: &str, Tester { runs, seed, .. }: &Tester, findings: &Findings) -> String {
    let Findings { passed, outcomes, failure, .. } = findings;
    let Some(Failure { input, expected, graded }) = failure else {
        let total: u64 = outcomes.values().sum();
        let share = |(outcome, count): (_, &u64)| {
            format!("{count:>9} {:>3}%  {outcome}\n", 100 * count / total)
        };
        let warning =
            if findings.is_one_sided() { "  warning: the generator is one-sided\n" } else { "" };
        let shares: String = outcomes.iter().map(share).collect();
        let inputs = match passed == runs {
            true => format!("{passed} inputs, all distinct"),
            false => format!("{passed} distinct inputs among {runs}"),
        };
        return format!("{GOOD}AC{GOOD:#} {id}: {inputs}, seed {seed}\n{shares}{warning}");
    };
    let Graded { run, ruling: Ruling { verdict, message } } = graded;
    let mut text = format!("{BAD}{verdict}{BAD:#} {id}: on input {}, seed {seed}\n", passed + 1);
    text += &format!("  input:\n{}", whole_if_short(input));
    if !expected.is_empty() {
        text += &format!("  brute force:\n{}", whole_if_short(expected));
    }
    text += &format!("  program ({}):\n{}", run.ending, indented(&excerpt(&run.stdout)));
    if !run.stderr.is_empty() {
        text += &format!("  its standard error:\n{}", indented(&excerpt(&run.stderr)));
    }
    if !message.is_empty() && message.trim_end() != run.ending.to_string() {
        text += &format!("  reason:\n{}", indented(message));
    }
    text
}

fn whole_if_short(text: &str) -> String {
    indented(&if text.len() <= 2000 { text.into() } else { excerpt(text.as_bytes()) })
}
