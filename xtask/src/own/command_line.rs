//! Splits a command line into words. No shell is involved.

use std::path::Path;

/// The flags of Kattis's default validator.
const STANDARD_FLAGS: [&str; 5] = [
    "case_sensitive",
    "space_change_sensitive",
    "float_tolerance",
    "float_absolute_tolerance",
    "float_relative_tolerance",
];

/// The words of `line`, or `None` if it has an unclosed quote.
pub fn words(line: &str) -> Option<Vec<String>> {
    split(line, std::path::MAIN_SEPARATOR)
}

/// Where a backslash is the `separator` of paths, it escapes nothing.
fn split(line: &str, separator: char) -> Option<Vec<String>> {
    // No argument can hold a NUL, so that stands for the separator meanwhile.
    let words = shlex::split(&line.replace(separator, "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', &separator.to_string())).collect())
}

/// How many of a validator's `words` start it. The others are its flags.
pub fn length_before_flags(words: &[String]) -> usize {
    let is_file = |word: &String| Path::new(word).is_file();
    let is_standard = |word: &String| STANDARD_FLAGS.contains(&word.as_str());
    let most = words.iter().position(is_standard).unwrap_or(words.len());
    match (&words[..most], words[..most].iter().skip(1).position(is_file)) {
        ([first, ..], _) if is_file(first) && super::is_source(first.as_ref()) => 1,
        // An interpreter, its options and a script.
        (_, Some(options)) => options + 2,
        ([first, ..], None) if is_file(first) => 1,
        _ => most,
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_backslash_separates_folders_on_windows_and_escapes_elsewhere() {
        let line = r#"python sols\a.py "C:\My Files\""#;
        assert_eq!(split(line, '\\').unwrap(), ["python", r"sols\a.py", r"C:\My Files\"]);
        assert_eq!(split(r"pypy3 sols/my\ a.py", '/').unwrap(), ["pypy3", "sols/my a.py"]);
    }
}
