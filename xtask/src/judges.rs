//! What judges take, as their own repositories and submission tools state it.

use crate::bundle::Language;

struct Judge {
    name: &'static str,
    takes_rust: bool,
    /// In bytes.
    source_limit: usize,
    limit_is_assumed: bool,
}

const JUDGES: &[Judge] = &[
    Judge { name: "POJ", takes_rust: false, source_limit: 64_000, limit_is_assumed: true },
    Judge { name: "HDU", takes_rust: false, source_limit: 64_000, limit_is_assumed: true },
    Judge { name: "ZOJ", takes_rust: true, source_limit: 16_000, limit_is_assumed: true },
    Judge { name: "AtCoder", takes_rust: true, source_limit: 64_000, limit_is_assumed: true },
    Judge { name: "Codeforces", takes_rust: true, source_limit: 64_000, limit_is_assumed: true },
    Judge {
        name: "Library Checker",
        takes_rust: true,
        source_limit: 1 << 20,
        limit_is_assumed: false,
    },
];

fn find(name: &str) -> Option<&'static Judge> {
    JUDGES.iter().find(|judge| judge.name.eq_ignore_ascii_case(name))
}

/// The judge that an id such as `poj-1704` starts with, if it is known.
pub fn of_problem(id: &str) -> Option<&'static str> {
    find(id.split('-').next()?).map(|judge| judge.name)
}

/// The most bytes that the judge `name` takes, if it is known.
pub fn source_limit(name: &str) -> Option<usize> {
    find(name).map(|judge| judge.source_limit)
}

/// What someone should know before submitting `size` bytes of `language` to the judge `name`.
pub fn advice(name: &str, language: Language, size: usize) -> String {
    let Some(Judge { name, takes_rust, source_limit, limit_is_assumed }) = find(name) else {
        return format!("{size} bytes of {language}; the judge's limit is not known");
    };
    let assumed = if *limit_is_assumed { " (assumed)" } else { "" };
    let mut text = format!("{size} bytes of {language}; {name} takes {source_limit}{assumed}");
    if size > *source_limit {
        text += &format!("\nwarning: that is {} bytes too many", size - source_limit);
    }
    if language == Language::Rust && !takes_rust {
        text += &format!("\nwarning: {name} takes no Rust; use --lang c");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{advice, Language};

    #[test]
    fn advice_warns_of_size_and_language() {
        assert_eq!(
            advice("poj", Language::C, 64_000),
            "64000 bytes of C; POJ takes 64000 (assumed)"
        );
        assert!(advice("POJ", Language::Rust, 9).ends_with("POJ takes no Rust; use --lang c"));
        assert!(advice("ZOJ", Language::Rust, 16_007).ends_with("that is 7 bytes too many"));
        assert!(advice("Luogu", Language::Rust, 9).ends_with("limit is not known"));
    }
}
