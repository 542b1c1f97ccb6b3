//! Finds the cases in a folder.

use crate::files;
use anyhow::{Context, Result};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub kind: Kind,
    pub input: PathBuf,
    /// Its `.snap`, if there is one.
    pub snapshot: Option<PathBuf>,
    /// Its `.ans` and `.out`, as far as they exist.
    pub judge_answers: Vec<PathBuf>,
}

/// What a case's name says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Within the statement, so the judge's limits bind.
    Statement,
    /// `extra-*`: valid, but beyond the statement.
    Extra,
    /// `invalid-*`: standard error and the exit status are part of the answer.
    Invalid,
}

pub struct Listing {
    pub cases: Vec<Case>,
    /// One for each answer that has no input.
    pub complaints: Vec<String>,
}

pub fn list(folder: &Path) -> Result<Listing> {
    let mut stems = std::collections::BTreeMap::<_, Vec<PathBuf>>::new();
    for path in entries(folder)? {
        stems.entry(path.file_stem().unwrap_or_default().to_owned()).or_default().push(path);
    }
    let mut listing = Listing { cases: Vec::new(), complaints: Vec::new() };
    for (stem, paths) in stems {
        let with = |wanted: &str| -> Vec<PathBuf> {
            let fits = |path: &&PathBuf| {
                path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
            };
            paths.iter().filter(fits).cloned().collect()
        };
        let (snapshot, judge_answers) = (with("snap").pop(), [with("ans"), with("out")].concat());
        let Some(input) = with("in").pop() else {
            let orphans = snapshot.iter().chain(&judge_answers);
            listing
                .complaints
                .extend(orphans.map(|it| format!("{} has no input", files::shown(it))));
            continue;
        };
        let name = stem.to_string_lossy().into_owned();
        let kind = match name.split_once('-') {
            Some(("extra", _)) => Kind::Extra,
            Some(("invalid", _)) => Kind::Invalid,
            _ => Kind::Statement,
        };
        listing.cases.push(Case { name, kind, input, snapshot, judge_answers });
    }
    Ok(listing)
}

/// The entries of `folder` in order, without hidden ones. A missing folder has none.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let read = || -> std::io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in std::fs::read_dir(folder)? {
            let entry = entry?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                paths.push(entry.path());
            }
        }
        paths.sort();
        Ok(paths)
    };
    match read() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        other => other.with_context(|| format!("cannot list {}", folder.display())),
    }
}
