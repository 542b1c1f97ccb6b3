//! Reads and writes insta's `.snap` files. Verdicts are never left to insta, because its
//! environment variables can turn a failure green.

use crate::cases::transcript::Transcript;
use crate::files;
use anyhow::{anyhow, ensure, Context, Result};
use sg_common::output;
use std::path::Path;

pub fn read(path: &Path) -> Result<Transcript> {
    let parse = || {
        let text = std::fs::read_to_string(path)?;
        // Without this line insta would take the file for an old format and skip its first lines.
        ensure!(text.lines().next() == Some("---"), "line 1 must be ---");
        let snapshot = insta::Snapshot::from_file(path).map_err(|error| anyhow!("{error}"))?;
        Transcript::parse(&snapshot.as_text().context("it holds no text")?.to_string())
    };
    parse().with_context(|| format!("cannot read {}", files::shown(path)))
}

/// Replaces the user's `INSTA_*` variables with those that [`write()`] needs.
/// Call it before any thread starts.
pub fn prepare_writing() {
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"INSTA_") {
            std::env::remove_var(name);
        }
    }
    std::env::set_var("INSTA_UPDATE", "always");
    std::env::set_var("INSTA_OUTPUT", "none");
    std::env::set_var("INSTA_WORKSPACE_ROOT", ".");
}

/// insta writes in place, so it gets a scratch folder and the result is moved in whole.
pub fn write(path: &Path, transcript: &Transcript) -> Result<()> {
    let scratch = sg_runner::temporary::folder()?;
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(scratch.path());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("answer", transcript.to_string()));
    output::write_atomically(path, &std::fs::read(scratch.path().join("answer.snap"))?)
}

#[cfg(test)]
mod tests {
    use harness::prelude::*;

    const VALID: &[u8] = b"---\nsource: a.rs\n---\nKiki\\n\n[stderr]\nx\\xff\\n\n[exit status 2]\n";

    proptest! {
        #![proptest_config(harness::seeded(1000))]

        #[test]
        fn any_file_gives_a_transcript_or_an_error_that_names_it(
            bytes in harness::stress::damaged(Just(VALID.to_vec())),
        ) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("case.snap");
            std::fs::write(&path, bytes).unwrap();
            match super::read(&path) {
                Ok(run) => prop_assert_eq!(super::Transcript::parse(&run.to_string()).unwrap(), run),
                Err(error) => prop_assert!(error.to_string().ends_with("case.snap")),
            }
        }
    }
}
