//! Writing to standard output and to files.

use anyhow::{Context, Result};
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Prints a report. Its colours are dropped unless standard output is a terminal that wants them.
pub fn print(report: &str) -> Result<()> {
    finish(anstream::stdout().lock().write_all(report.as_bytes()))
}

/// Prints data for a file or a script, unchanged.
pub fn print_plain(write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Result<()> {
    let mut stdout = std::io::BufWriter::new(std::io::stdout().lock());
    finish(write(&mut stdout).and_then(|()| stdout.flush()))
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let text = serde_json::to_string_pretty(value)?;
    print_plain(|out| writeln!(out, "{text}"))
}

/// A reader that has seen enough, such as `head`, is not an error.
fn finish(written: std::io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}

/// Replaces `path` with `contents` in one step. A link is followed, and a device is written to.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return std::fs::write(path, contents);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        // Opened as any new file is, so that it gets the usual permissions.
        let mut draft =
            tempfile::Builder::new().make_in(folder, |it| std::fs::File::create_new(it))?;
        draft.write_all(contents)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
