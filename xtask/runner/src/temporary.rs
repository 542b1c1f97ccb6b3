//! Files in the temporary folder. Each error names that folder.

use crate::run::OUTPUT_LIMIT;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use tempfile::{NamedTempFile, TempDir};

pub fn folder() -> Result<TempDir> {
    tempfile::tempdir().with_context(cannot_write)
}

pub fn file_with(contents: &[u8]) -> Result<NamedTempFile> {
    let mut file = NamedTempFile::new().with_context(cannot_write)?;
    file.write_all(contents).with_context(cannot_write)?;
    Ok(file)
}

/// Writes a file whose `path` is in the temporary folder.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, contents).with_context(cannot_write)
}

/// An empty file without a name, for another process to write to.
pub(crate) fn stream() -> Result<File> {
    tempfile::tempfile().with_context(cannot_write)
}

/// What was written to `stream`, up to the output limit.
pub(crate) fn read_back(mut stream: &File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.rewind()?;
    stream.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    // If there is no room for one more byte, the writer may have lost some of its output.
    let length = stream.seek(SeekFrom::End(0))?;
    stream.write_all(b"\n").and_then(|()| stream.set_len(length)).with_context(cannot_write)?;
    Ok(bytes)
}

fn cannot_write() -> String {
    format!("cannot write in the temporary folder {}", std::env::temp_dir().display())
}
