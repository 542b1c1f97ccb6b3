//! A run as the text of a snapshot.
//!
//! insta trims snapshots and converts their line ends, which would hide presentation errors. So
//! every line of output ends in a visible marker, and whatever is invisible is escaped.

use anyhow::{anyhow, bail, ensure, Context, Result};
use std::fmt::{self, Write};

const NEWLINE: &str = "\\n";
const NO_NEWLINE: &str = "\\(no newline)";
const NO_OUTPUT: &str = "[no output]";
const STDERR: &str = "[stderr]";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub stdout: Vec<u8>,
    /// Kept for `invalid-*` cases only.
    pub complaint: Option<Complaint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub stderr: Vec<u8>,
    pub status: i32,
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.stdout.is_empty() {
            writeln!(f, "{NO_OUTPUT}")?;
        }
        f.write_str(&escape(&self.stdout))?;
        match &self.complaint {
            Some(it) => writeln!(f, "{STDERR}\n{}[exit status {}]", escape(&it.stderr), it.status),
            None => Ok(()),
        }
    }
}

impl Transcript {
    /// Undoes `to_string`.
    pub fn parse(text: &str) -> Result<Transcript> {
        ensure!(!text.is_empty(), "it is empty; a run that prints nothing reads {NO_OUTPUT}");
        let (mut stdout, mut stderr, mut status) = (Vec::new(), None, None);
        for (line, number) in text.lines().zip(1..) {
            let at = || format!("line {number} after the header");
            ensure!(status.is_none(), "{}: text after the exit status", at());
            let exit = line.strip_prefix("[exit status ").and_then(|it| it.strip_suffix(']'));
            match (line, exit) {
                (NO_OUTPUT, _) if number == 1 => {}
                (STDERR, _) if stderr.is_none() => stderr = Some(Vec::new()),
                (_, Some(exit)) => status = Some(exit.parse().with_context(at)?),
                _ => unescape(line, stderr.as_mut().unwrap_or(&mut stdout)).with_context(at)?,
            }
        }
        let complaint = match (stderr, status) {
            (Some(stderr), Some(status)) => Some(Complaint { stderr, status }),
            (None, None) => None,
            _ => bail!("{STDERR} and [exit status N] must come together"),
        };
        Ok(Transcript { stdout, complaint })
    }
}

/// One line of text for each line of `bytes`, ending in a marker.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        for chunk in line.utf8_chunks() {
            for symbol in chunk.valid().chars() {
                if matches!(symbol, ' '..='[' | ']'..='~') || symbol.is_alphanumeric() {
                    text.push(symbol);
                } else {
                    let _ = write!(text, "{}", symbol.to_string().as_bytes().escape_ascii());
                }
            }
            let _ = write!(text, "{}", chunk.invalid().escape_ascii());
        }
        text += if line.ends_with(b"\n") { "" } else { NO_NEWLINE };
        text.push('\n');
    }
    text
}

fn unescape(mut line: &str, bytes: &mut Vec<u8>) -> Result<()> {
    loop {
        let at =
            line.find('\\').ok_or_else(|| anyhow!("it must end in {NEWLINE} or {NO_NEWLINE}"))?;
        let (plain, rest) = line.split_at(at);
        bytes.extend_from_slice(plain.as_bytes());
        let hex = rest.get(2..4).filter(|it| it.bytes().all(|digit| digit.is_ascii_hexdigit()));
        let (byte, length) = match (rest.as_bytes().get(1), hex) {
            _ if rest == NO_NEWLINE => return Ok(()),
            _ if rest == NEWLINE => (b'\n', 2),
            (Some(b'r'), _) => (b'\r', 2),
            (Some(b't'), _) => (b'\t', 2),
            (Some(b'\\'), _) => (b'\\', 2),
            (Some(b'x'), Some(hex)) => (u8::from_str_radix(hex, 16)?, 4),
            _ => bail!("bad escape at {:?}", rest.chars().take(8).collect::<String>()),
        };
        bytes.push(byte);
        if rest == NEWLINE {
            return Ok(());
        }
        line = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::{Complaint, Transcript};
    use harness::prelude::*;

    /// Snapshots that users have stored depend on this text.
    #[test]
    fn the_format_is_fixed() {
        let complaint = Some(Complaint { stderr: b"error: \"x\"\n".to_vec(), status: 2 });
        let run = Transcript { stdout: b"\na \r\n\\n\t\xff\xc3\xa9\xc2\xa0 ".to_vec(), complaint };
        let text = "\\n\na \\r\\n\n\\\\n\\t\\xffé\\xc2\\xa0 \\(no newline)\n\
                    [stderr]\nerror: \"x\"\\n\n[exit status 2]\n";
        assert_eq!(run.to_string(), text);
        assert_eq!(Transcript::parse(text).unwrap(), run);
        assert_eq!(Transcript { stdout: Vec::new(), complaint: None }.to_string(), "[no output]\n");
    }

    #[test]
    fn damage_is_located() {
        for (text, cause) in [
            ("a\\n\nb", "line 2 after the header: it must end in"),
            ("a\\q\\n", "line 1 after the header: bad escape"),
            ("[stderr]\n[exit status 2]\na\\n", "line 3 after the header: text after"),
            ("[stderr]", "[stderr] and"),
            ("", "it is empty"),
        ] {
            let error = format!("{:#}", Transcript::parse(text).unwrap_err());
            assert!(error.starts_with(cause), "{error}");
        }
    }

    fn output() -> impl Strategy<Value = Vec<u8>> {
        let words =
            ["\n", "\r", " ", "\\", "n", "\\x", "é", "[stderr]", "[no output]", "[exit status 2]"];
        let word = prop::sample::select(words.to_vec()).prop_map(Vec::from);
        vec(prop_oneof![4 => word, 1 => vec(any::<u8>(), 1)], 0..8).prop_map(|it| it.concat())
    }

    proptest! {
        #![proptest_config(harness::seeded(1000))]

        #[test]
        fn any_run_survives_trimming(stdout in output(), stderr in prop::option::of(output())) {
            let run = Transcript { stdout, complaint: stderr.map(|stderr| Complaint { stderr, status: 2 }) };
            prop_assert_eq!(Transcript::parse(run.to_string().trim_end()).unwrap(), run);
        }
    }
}
