//! Compares output with the one right answer.

use super::Ruling;
use crate::excerpt::excerpt;
use crate::{Comparison, Verdict};
use serde::{Deserialize, Serialize};

/// The differences that a problem allows, beyond those that every judge does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matching {
    pub ignore_case: bool,
    /// The absolute or relative error of a number. With it, only tokens count, not their layout.
    pub tolerance: Option<f64>,
}

impl Matching {
    /// AC, PE or WA. Where a diff of the lines would mislead, a message names the first difference.
    pub fn ruling(self, answer: &[u8], output: &[u8]) -> Ruling {
        let verdict = match self.tolerance {
            Some(_) => Verdict::Wa,
            None if self.ignore_case => Comparison::AsJudges
                .verdict(&answer.to_ascii_lowercase(), &output.to_ascii_lowercase()),
            None => return Comparison::AsJudges.verdict(answer, output).into(),
        };
        match self.first_difference(answer, output) {
            Some(message) if verdict != Verdict::Ac => Ruling { verdict, message },
            None if verdict == Verdict::Pe => verdict.into(),
            _ => Verdict::Ac.into(),
        }
    }

    fn first_difference(self, answer: &[u8], output: &[u8]) -> Option<String> {
        let (mut expected, mut printed) = (tokens(answer), tokens(output));
        loop {
            let pair = [expected.next(), printed.next()];
            if let [Some(one), Some(other)] = pair {
                if self.matches(one.text, other.text) {
                    continue;
                }
            }
            let line = pair[1].or(pair[0])?.line;
            let shown = |token: Token| excerpt(token.text).trim_end().to_owned();
            let [expected, found] = pair.map(|token| token.map_or("the end".into(), shown));
            return Some(format!("line {line}: expected {expected}, found {found}\n"));
        }
    }

    fn matches(self, expected: &[u8], actual: &[u8]) -> bool {
        match (self.tolerance, number(expected), number(actual)) {
            (Some(tolerance), Some(expected), Some(actual)) => {
                // An error of exactly the tolerance must pass, though decimals round in binary.
                (actual - expected).abs() <= (tolerance + 1e-15) * expected.abs().max(1.0)
            }
            _ if self.ignore_case => expected.eq_ignore_ascii_case(actual),
            _ => expected == actual,
        }
    }
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a [u8],
    line: usize,
}

fn tokens(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    text.split(|&byte| byte == b'\n').zip(1..).flat_map(|(text, line)| {
        let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        words.map(move |text| Token { text, line })
    })
}

fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::Matching;
    use crate::Verdict::{Ac, Pe, Wa};

    #[test]
    fn case_counts_unless_it_is_ignored() {
        let any_case = Matching { ignore_case: true, tolerance: None };
        assert_eq!(Matching::default().ruling(b"First\n", b"FIRST\n").verdict, Wa);
        assert_eq!(any_case.ruling(b"First\n", b"FIRST\r\n").verdict, Ac);
        assert_eq!(any_case.ruling(b"First\n", b" FIRST\n").verdict, Pe);
        assert_eq!(any_case.ruling(b"First\n", b"SECOND\n").verdict, Wa);
    }

    #[test]
    fn the_first_difference_that_counts_is_named() {
        let matching = Matching { ignore_case: true, tolerance: Some(1e-6) };
        let message = |output: &[u8]| matching.ruling(b"Yes\n2.00\n4.0\n", output).message;
        assert_eq!(message(b"YES\n2\n5.0\n"), "line 3: expected 4.0, found 5.0\n");
        assert_eq!(message(b"YES\n2\n"), "line 3: expected 4.0, found the end\n");
    }

    #[test]
    fn the_error_is_absolute_or_relative() {
        let matching = Matching { ignore_case: false, tolerance: Some(1e-6) };
        for (answer, output, verdict) in [
            ("1.4142135624", "1.414213562", Ac),
            ("0.5", "0.500001", Ac),
            ("0.5", "0.500002", Wa),
            ("0", "-1e-7", Ac),
            ("3000000000.0", "3000002000", Ac),
            ("3000000000.0", "3000004000", Wa),
            ("Case #1: 2", "Case #1:\n2.0000001\n", Ac),
            ("Case #1: 2", "case #1: 2", Wa),
            ("1", "nan", Wa),
            ("1e308", "inf", Wa),
            ("1 2", "1", Wa),
            ("1", "1 2", Wa),
        ] {
            let found = matching.ruling(answer.as_bytes(), output.as_bytes()).verdict;
            assert_eq!(found, verdict, "{output} for {answer}");
        }
    }
}
