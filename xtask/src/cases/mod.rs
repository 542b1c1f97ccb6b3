//! Finds the cases in a folder and in its subfolders.

mod layout;
mod package;
pub mod transcript;

pub use package::Package;

use crate::files;
use anyhow::{ensure, Context, Result};
use layout::{File, Layout, Role};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Case {
    /// Its path in the folder, without what tells an input from an answer.
    pub name: String,
    pub kind: Kind,
    pub input: PathBuf,
    /// Its `.snap`, if there is one.
    pub snapshot: Option<PathBuf>,
    /// Its answers that are plain files.
    pub plain_answers: Vec<PathBuf>,
    /// What its package passes to the validator.
    pub validator_flags: Vec<String>,
}

/// What a case's name says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Within the statement, so the judge's limits apply.
    Statement,
    /// `extra-*`: valid, but beyond the statement.
    Extra,
    /// `invalid-*`: standard error and the exit status are part of the answer.
    Invalid,
}

/// Who named the cases of a folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Testdata,
    /// A judge may call any case `extra-1`, so here a name means something only with a snapshot.
    Outside,
}

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<Case>,
    /// What is wrong with the folder, such as an answer that has no input.
    pub complaints: Vec<String>,
    pub skipped: Vec<Skipped>,
}

/// Something that looks like a case and is not run.
pub struct Skipped {
    pub name: String,
    pub reason: &'static str,
}

/// The files of one case.
#[derive(Default)]
struct Group {
    input: Option<PathBuf>,
    snapshot: Option<PathBuf>,
    answers: Vec<PathBuf>,
}

/// A missing folder has no cases. Hidden files are left out.
pub fn list(folder: &Path, origin: Origin) -> Result<Listing> {
    ensure!(!folder.is_file(), "{} is a file, not a folder of cases", files::shown(folder));
    let mut listing = Listing::default();
    let paths = files_under(folder, &mut listing.complaints);
    let names: Vec<String> = paths.iter().map(|path| relative_name(path, folder)).collect();
    let is_package =
        names.iter().flat_map(|it| it.split('/')).any(|it| ["sample", "secret"].contains(&it));
    let mut groups = BTreeMap::<(String, Layout), Group>::new();
    for (path, relative) in paths.into_iter().zip(names) {
        let mut skip = |reason| listing.skipped.push(Skipped { name: relative.clone(), reason });
        let is_beside = is_package && layout::is_beside_the_cases(&relative)
            || layout::tests_a_checker(&relative);
        match layout::classify(&relative) {
            File::OfCase { role: Role::Input, .. } if is_beside => {
                skip("not among the package's cases")
            }
            File::Other => {}
            _ if is_beside => {}
            File::Unknown => skip("in no known layout"),
            File::OfCase { name, layout, role } => {
                let group = groups.entry((name, layout)).or_default();
                match role {
                    Role::Input if group.input.is_some() => skip("a second input of one name"),
                    Role::Input => group.input = Some(path),
                    Role::Snapshot => group.snapshot = Some(path),
                    Role::Answer => group.answers.push(path),
                }
            }
        }
    }
    for ((name, _), Group { input, snapshot, mut answers }) in groups {
        let Some(input) = input else {
            let orphans = snapshot.iter().chain(&answers);
            listing
                .complaints
                .extend(orphans.map(|it| format!("{} has no input", files::shown(it))));
            continue;
        };
        if origin == Origin::Outside {
            if answers.is_empty() && snapshot.is_none() && layout::is_for_a_generator(&name) {
                let name = relative_name(&input, folder);
                listing.skipped.push(Skipped { name, reason: "not among the package's cases" });
                continue;
            }
            // Beside a `.ans`, a `.out` is only what a Kattis statement shows.
            let has = |path: &PathBuf, it| {
                path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it))
            };
            if answers.iter().any(|path| has(path, "ans")) {
                answers.retain(|path| !has(path, "out"));
            }
        }
        let kind = match name.rsplit('/').next().and_then(|stem| stem.split_once('-')) {
            _ if origin == Origin::Outside && snapshot.is_none() => Kind::Statement,
            Some(("extra", _)) => Kind::Extra,
            Some(("invalid", _)) => Kind::Invalid,
            _ => Kind::Statement,
        };
        listing.cases.push(Case {
            name,
            kind,
            input,
            snapshot,
            plain_answers: answers,
            validator_flags: Vec::new(),
        });
    }
    Ok(listing)
}

/// The text of a judge's answer, without what Windows editors add.
pub fn read_answer(path: &Path) -> Result<Vec<u8>> {
    let saved =
        std::fs::read(path).with_context(|| format!("cannot read {}", files::shown(path)))?;
    let text = saved.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&saved);
    Ok(text.trim_ascii_end().strip_suffix(b"\x1A").unwrap_or(text).to_vec())
}

/// `text` with plain spaces for those that come from pasting a web page.
pub fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{3000}'], " ")
}

fn files_under(folder: &Path, complaints: &mut Vec<String>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !files::is_hidden(entry.file_name())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => paths.push(entry.into_path()),
            Err(error) if folder.exists() => complaints.push(error.to_string()),
            _ => {}
        }
    }
    paths
}

fn relative_name(path: &Path, folder: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
