//! Compiles a user's source file, unless that was done and nothing that it includes has changed.

use super::compilers::{Cc, Rustc, SourceKind};
use anyhow::{Context, Result};
use cargo_metadata::Edition;
use sg_runner::tool::succeed;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

/// The make rule in which the compiler lists the files that it read.
const RULE: &str = "main.d";

/// The executable of `source`. Its name is a hash of the command and of the files that it is from.
pub fn compiled(source: &Path, kind: SourceKind, cache: &Path) -> Result<PathBuf> {
    let mut command = match kind {
        SourceKind::C => Cc::for_c()?.command(source),
        SourceKind::Cpp => Cc::for_cpp()?.command(source),
        SourceKind::Rust => Rustc::find(None)?.command(source, Edition::E2021),
    };
    command.args(match kind {
        SourceKind::C | SourceKind::Cpp => ["-MD", "-MF", RULE].as_slice(),
        SourceKind::Rust => &["--emit=link,dep-info=main.d"],
    });
    let folder = cache.join("programs").join(hash(format!("{command:?}")));
    let cached = inputs(&folder).and_then(|inputs| executable(&folder, &inputs));
    if let Some(executable) = cached.filter(|path| path.exists()) {
        return Ok(executable);
    }
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (draft, start) =
        (folder.join(format!("draft{EXE_SUFFIX}")), folder.metadata()?.modified()?);
    command.arg("-o").arg(&draft).current_dir(&folder);
    succeed(command)?;
    let Some(inputs) = inputs(&folder) else { return Ok(draft) };
    // A file that was saved meanwhile is not what the compiler read, so nothing is kept for it.
    let is_older = |file: &PathBuf| {
        file.metadata().and_then(|it| it.modified()).is_ok_and(|time| time <= start)
    };
    match executable(&folder, &inputs).filter(|_| inputs.iter().all(is_older)) {
        Some(executable) => Ok(fs::rename(draft, &executable).map(|()| executable)?),
        None => Ok(draft),
    }
}

/// The files that the last compilation in `folder` read.
fn inputs(folder: &Path) -> Option<Vec<PathBuf>> {
    let rule = fs::read_to_string(folder.join(RULE)).ok()?.replace("\\\n", " ");
    // A make rule escapes its spaces as a shell does.
    let files = shlex::split(rule.lines().next()?.split_once(": ")?.1)?;
    Some(files.iter().map(|file| folder.join(file)).collect())
}

/// The path of the executable that is made from `inputs` as they are now.
fn executable(folder: &Path, inputs: &[PathBuf]) -> Option<PathBuf> {
    let contents: Option<Vec<_>> = inputs.iter().map(|file| fs::read(file).ok()).collect();
    Some(folder.join(hash(contents?) + EXE_SUFFIX))
}

fn hash(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}
