//! Stores a failing input in `testdata/`.

use crate::files;
use anyhow::Result;
use sg_common::output;
use sg_runner::stress::Failure;
use std::path::{Path, PathBuf};

/// Stores the failure in `folder` as a case with a judge's answer, which `verify --accept` never
/// replaces. Returns the path of its input. An input that is stored already is not stored again.
pub fn as_case(folder: &Path, seed: u64, failure: &Failure) -> Result<PathBuf> {
    let holds =
        |path: &PathBuf, text: &str| std::fs::read(path).is_ok_and(|it| it == text.as_bytes());
    let stored = files::entries(folder)?;
    let same = |path: &&PathBuf| {
        path.extension() == Some("in".as_ref())
            && holds(path, &failure.input)
            && holds(&path.with_extension("out"), &failure.expected)
    };
    if let Some(path) = stored.iter().find(same) {
        return Ok(path.clone());
    }
    let mut name = format!("stress-{seed}");
    for copy in 2.. {
        if stored.iter().all(|path| path.file_stem() != Some(name.as_ref())) {
            break;
        }
        name = format!("stress-{seed}-{copy}");
    }
    let input = folder.join(name + ".in");
    std::fs::create_dir_all(folder)?;
    output::write_atomically(&input.with_extension("out"), failure.expected.as_bytes())?;
    output::write_atomically(&input, failure.input.as_bytes())?;
    Ok(input)
}
