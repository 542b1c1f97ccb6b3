//! The verdict on a run, and the comparison of its output.

use crate::Ending;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The result of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    /// Accepted.
    Ac,
    /// Wrong answer.
    Wa,
    /// Presentation error: only whitespace differs.
    Pe,
    /// Time limit exceeded.
    Tle,
    /// Memory limit exceeded.
    Mle,
    /// Runtime error: a signal or a wrong exit status.
    Re,
    /// Output limit exceeded.
    Ole,
    /// No answer is stored.
    New,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

impl Ending {
    /// The verdict for this ending, whatever was printed; `None` after exit status 0.
    pub fn failure(self) -> Option<Verdict> {
        match self {
            Ending::Status(0) => None,
            Ending::Status(_) | Ending::Signal(_) => Some(Verdict::Re),
            Ending::OutOfTime => Some(Verdict::Tle),
            Ending::OutOfMemory => Some(Verdict::Mle),
            Ending::TooMuchOutput => Some(Verdict::Ole),
        }
    }
}

/// How output is compared with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Byte for byte.
    Exact,
    /// By [`trimmed_lines`].
    AsJudges,
}

impl Comparison {
    /// AC, PE or WA.
    pub fn verdict(self, expected: &[u8], actual: &[u8]) -> Verdict {
        let ink = |byte: &&u8| !byte.is_ascii_whitespace();
        if expected == actual
            || (self == Comparison::AsJudges && trimmed_lines(expected) == trimmed_lines(actual))
        {
            Verdict::Ac
        } else if expected.iter().filter(ink).eq(actual.iter().filter(ink)) {
            Verdict::Pe
        } else {
            Verdict::Wa
        }
    }
}

/// `text` as judges see it: every line ends in LF, with no trailing spaces or trailing blank lines.
pub fn trimmed_lines(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len() + 1);
    let text = text.trim_ascii_end();
    for piece in text.split_inclusive(|&byte| byte == b'\n') {
        let piece = piece.strip_suffix(b"\n").unwrap_or(piece);
        let piece = piece.trim_ascii_end();
        for line in piece.split(|&byte| byte == b'\r') {
            plain.extend_from_slice(line.trim_ascii_end());
            plain.push(b'\n');
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::Comparison::{AsJudges, Exact};
    use super::Verdict::{Ac, Pe, Wa};

    #[test]
    fn judges_ignore_only_trailing_white_space() {
        let outputs = [
            ("a b\nc\n", Ac, Ac),
            ("a b\r\nc\r\n", Pe, Ac),
            ("a b\rc\r", Pe, Ac),
            ("a b \t\nc", Pe, Ac),
            ("a b\nc\n\n \n", Pe, Ac),
            ("\na b\nc\n", Pe, Pe),
            (" a b\nc\n", Pe, Pe),
            ("a b\n\nc\n", Pe, Pe),
            ("a  b\nc\n", Pe, Pe),
            ("a b\nd\n", Wa, Wa),
            ("a b\n", Wa, Wa),
            ("", Wa, Wa),
        ];
        for (output, exact, as_judges) in outputs {
            for (one, other) in [("a b\nc\n", output), (output, "a b\nc\n")] {
                assert_eq!(Exact.verdict(one.as_bytes(), other.as_bytes()), exact, "{output:?}");
                assert_eq!(AsJudges.verdict(one.as_bytes(), other.as_bytes()), as_judges);
            }
        }
    }
}
