//! Short differences between outputs, with whitespace made visible.

use crate::cases::transcript::escape;
use crate::terminal::{BAD, GOOD};
use sg_runner::grading::Graded;
use sg_runner::{excerpt, trimmed_lines};
use similar::{ChangeTag, TextDiff};

/// How many lines of each side are compared, from just before the first difference.
const COMPARED: usize = 100;
const SHOWN: usize = 10;
/// In bytes of a line.
const WIDTH: usize = 100;

/// Why a run was not accepted: the ruling's message, or else its difference from `answer`; and then
/// its standard error.
pub fn explain(Graded { run, ruling }: &Graded, answer: &[u8]) -> String {
    let reason = match &*ruling.message {
        "" => between_trimmed(answer, &run.stdout),
        message => message.into(),
    };
    reason + &standard_error(&run.stderr)
}

/// The start and the end of `stderr` under a heading, or nothing if it is empty.
pub fn standard_error(stderr: &[u8]) -> String {
    if stderr.is_empty() {
        return String::new();
    }
    format!("standard error:\n{}", excerpt(stderr))
}

/// Like [`between`], without the differences that judges ignore.
pub fn between_trimmed(expected: &[u8], actual: &[u8]) -> String {
    between(&trimmed_lines(expected), &trimmed_lines(actual))
}

/// Where `actual` first departs from `expected`.
pub fn between(expected: &[u8], actual: &[u8]) -> String {
    let same = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let lines_before = expected[..same].iter().filter(|&&byte| byte == b'\n').count();
    let column = expected[..same].iter().rev().take_while(|&&byte| byte != b'\n').count();
    let (skipped, offset) = (lines_before.saturating_sub(1), column.saturating_sub(WIDTH / 2));
    let visible = |text: &[u8]| -> String {
        let lines = text.split_inclusive(|&byte| byte == b'\n').skip(skipped).take(COMPARED);
        let from = |index| if index + skipped == lines_before { offset } else { 0 };
        lines.enumerate().map(|(index, line)| clip(line, from(index)).replace(' ', "·")).collect()
    };
    let (expected, actual) = (visible(expected), visible(actual));
    let diff = TextDiff::from_lines(&expected, &actual);
    let mut text =
        format!("line {}: {BAD}-expected{BAD:#} {GOOD}+printed{GOOD:#}\n", lines_before + 1);
    let groups = diff.grouped_ops(1);
    let mut changes = groups.iter().take(1).flatten().flat_map(|op| diff.iter_changes(op));
    let (mut removed, mut added, mut cut) = (0, 0, groups.len() > 1);
    for change in &mut changes {
        let line = change.value().trim_end_matches('\n').replace("(no·newline)", "(no newline)");
        let (style, sign, count) = match change.tag() {
            ChangeTag::Delete => (BAD, '-', &mut removed),
            ChangeTag::Insert => (GOOD, '+', &mut added),
            ChangeTag::Equal => (Default::default(), ' ', &mut 0),
        };
        *count += 1;
        if *count <= SHOWN / 2 {
            text += &format!("{style}{sign}{line}{style:#}\n");
        } else {
            cut = true;
        }
    }
    text + if cut { "...\n" } else { "" }
}

/// Up to `WIDTH` bytes of `line` from `offset`, escaped.
fn clip(line: &[u8], offset: usize) -> String {
    let (lead, rest) = (if offset > 0 { "..." } else { "" }, &line[offset..]);
    match rest.get(..WIDTH).filter(|_| rest.len() > WIDTH) {
        Some(start) => format!("{lead}{}...\n", start.escape_ascii()),
        None => format!("{lead}{}", escape(rest)),
    }
}

#[cfg(test)]
mod tests {
    fn plain(expected: &str, actual: &str) -> String {
        let diff = super::between(expected.as_bytes(), actual.as_bytes());
        anstream::adapter::strip_str(&diff).to_string()
    }

    #[test]
    fn whitespace_is_shown() {
        let diff = plain("a\nb\nc d\n", "a\nb\nc d \r");
        assert_eq!(diff, "line 3: -expected +printed\n b\\n\n-c·d\\n\n+c·d·\\r\\(no newline)\n");
    }

    #[test]
    fn long_outputs_are_cut_around_the_first_difference() {
        let diff = plain(&"yes\n".repeat(9999), &("yes\n".repeat(5000) + &"no\n".repeat(4999)));
        assert!(diff.starts_with("line 5001:") && diff.contains("-yes") && diff.contains("+no"));
        assert!(diff.lines().count() < 15, "{diff}");
        let long = "x".repeat(9999);
        let diff = plain(&format!("{long}A{long}"), &format!("{long}B{long}"));
        assert!(diff.contains("xAx") && diff.contains("xBx") && diff.len() < 300, "{diff}");
    }
}
