//! Compiles a user's source file, unless that was done and nothing that it includes has changed.

use super::compilers::SourceKind;
use anyhow::{Context, Result};
use sg_common::hash;
use sg_runner::tool::succeed;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The make rule in which the compiler lists the files that it read.
const RULE: &str = "main.d";

/// The executable that `command` makes. Its name is a hash of the command and of the files that it
/// is from, and it stays in place for as long as this process runs.
pub fn compiled(mut command: Command, kind: SourceKind, cache: &Path) -> Result<PathBuf> {
    command.args(match kind {
        SourceKind::C | SourceKind::Cpp => ["-MD", "-MF", RULE].as_slice(),
        SourceKind::Rust => &["--emit=link,dep-info=main.d"],
    });
    let folder = cache.join("programs").join(hash(format!("{command:?}")));
    let turn = Turn::take(&folder).with_context(|| format!("cannot lock {}", folder.display()))?;
    let cached = inputs(&folder).and_then(|inputs| executable(&folder, &inputs));
    if let Some(executable) = cached.filter(|path| path.exists()) {
        return Ok(executable);
    }
    if turn.is_only_user {
        let _ = fs::remove_dir_all(&folder);
    }
    let draft = fs::create_dir_all(&folder).and_then(|()| tempfile::tempdir_in(&folder));
    let draft = draft.with_context(|| format!("cannot write in {}", folder.display()))?.keep();
    let (start, draft) = (draft.metadata()?.modified()?, draft.join(format!("main{EXE_SUFFIX}")));
    command.arg("-o").arg(&draft).current_dir(&folder);
    succeed(command)?;
    let Some(inputs) = inputs(&folder) else { return Ok(draft) };
    // A file that was saved meanwhile is not what the compiler read, so nothing is kept for it.
    let is_older = |file: &PathBuf| {
        file.metadata().and_then(|it| it.modified()).is_ok_and(|time| time <= start)
    };
    match executable(&folder, &inputs).filter(|_| inputs.iter().all(is_older)) {
        Some(executable) if fs::rename(&draft, &executable).is_ok() => Ok(executable),
        _ => Ok(draft),
    }
}

/// The right to compile in a folder, which one command has at a time.
struct Turn {
    _lock: File,
    /// Whether no other command can be running an executable from there.
    is_only_user: bool,
}

impl Turn {
    fn take(folder: &Path) -> std::io::Result<Turn> {
        fs::create_dir_all(folder)?;
        let open = |extension| {
            File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(folder.with_extension(extension))
        };
        let (lock, users) = (open("lock")?, open("users")?);
        lock.lock()?;
        let is_only_user = users.try_lock().is_ok() && users.unlock().is_ok();
        users.lock_shared()?;
        // The system releases this lock when the process ends.
        std::mem::forget(users);
        Ok(Turn { _lock: lock, is_only_user })
    }
}

/// The files that the last compilation in `folder` read.
fn inputs(folder: &Path) -> Option<Vec<PathBuf>> {
    let files = prerequisites(&fs::read_to_string(folder.join(RULE)).ok()?)?;
    Some(files.iter().map(|file| folder.join(file)).collect())
}

/// The files after the colon of the first rule in `makefile`.
fn prerequisites(makefile: &str) -> Option<Vec<String>> {
    let text = makefile.replace("\r\n", "\n").replace("\\\n", " ").replace("\\ ", "\0");
    let files = text.lines().next()?.split_once(": ")?.1.split_whitespace();
    Some(files.map(|it| it.replace('\0', " ").replace("\\#", "#").replace("$$", "$")).collect())
}

/// The path of the executable that is made from `inputs` as they are now.
fn executable(folder: &Path, inputs: &[PathBuf]) -> Option<PathBuf> {
    let contents: Option<Vec<_>> = inputs.iter().map(|file| fs::read(file).ok()).collect();
    Some(folder.join(hash(contents?) + EXE_SUFFIX))
}

#[test]
fn a_rule_keeps_the_backslashes_and_quotes_of_its_paths() {
    let rule = "C:\\out\\main.exe: C:\\My\\ Files\\a.cpp \\\r\n bob's\\#1$$.h\r\n\r\nb.h:\r\n";
    assert_eq!(prerequisites(rule).unwrap(), ["C:\\My Files\\a.cpp", "bob's#1$.h"]);
}
