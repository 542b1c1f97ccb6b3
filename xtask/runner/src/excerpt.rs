//! Shortens a program's output for a report.

const FIRST_LINES: usize = 5;
/// More than of the first, since a panic or a traceback comes last.
const LAST_LINES: usize = 12;
/// In bytes, from each end of a line.
const HALF_WIDTH: usize = 100;

/// The first and the last lines of `bytes`, safe to print.
pub fn excerpt(bytes: &[u8]) -> String {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let first: String = lines.by_ref().take(FIRST_LINES).map(shown).collect();
    let last: Vec<String> = lines.by_ref().rev().take(LAST_LINES).map(shown).collect();
    let gap = match lines.count() {
        0 => String::new(),
        count => format!("... {count} more lines ...\n"),
    };
    [first, gap].into_iter().chain(last.into_iter().rev()).collect()
}

fn shown(line: &[u8]) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    if line.len() <= 2 * HALF_WIDTH {
        return visible(line) + "\n";
    }
    format!("{}...{}\n", visible(&line[..HALF_WIDTH]), visible(&line[line.len() - HALF_WIDTH..]))
}

fn visible(bytes: &[u8]) -> String {
    let escaped = |symbol: char| match symbol {
        '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    String::from_utf8_lossy(bytes).chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn both_ends_are_kept() {
        let text: String = (1..=100).map(|number| format!("{number}\n")).collect();
        let shown = excerpt(text.as_bytes());
        assert!(shown.starts_with("1\n2\n3\n4\n5\n... 83 more lines ...\n89\n"), "{shown}");
        assert!(shown.ends_with("\n99\n100\n"));
        let shown = excerpt(format!("a{}z", "-".repeat(9999)).as_bytes());
        assert!(shown.starts_with("a-") && shown.ends_with("-z\n") && shown.len() < 250);
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(excerpt(b"\x1b[2J \"a\"\r\n\xff"), "\\u{1b}[2J \"a\"\\r\n\u{fffd}\n");
    }
}
