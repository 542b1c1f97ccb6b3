//! Runs programs on folders of cases and gives each case a verdict.

mod cases;
pub mod diff;
mod judge;
mod report;
pub mod snapshot;
mod transcript;

pub use cases::entries;
pub use judge::Recording;
pub use report::{Fault, Report};

use crate::workspace::{Problem, Workspace};
use crate::{files, parallel};
use anyhow::Result;
use cases::{Case, Kind};
use harness::Program;
use std::path::Path;

/// A program, and the cases that it must pass.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub folder: &'a Path,
    /// Skips `extra-*` and `invalid-*`, which only our own solvers promise to handle.
    pub statement_only: bool,
}

pub fn run<'a>(subjects: &[Subject<'a>], recording: Recording) -> Result<Report<'a>> {
    let (mut jobs, mut faults) = (Vec::<(&Subject, Case)>::new(), Vec::new());
    for subject in subjects {
        let cases::Listing { mut cases, mut complaints } = cases::list(subject.folder)?;
        cases.retain(|case| case.kind == Kind::Statement || !subject.statement_only);
        if cases.is_empty() {
            complaints.push(format!("no cases to run in {}", files::shown(subject.folder)));
        }
        let fault = |message| Fault { problem: subject.problem.id.clone(), message };
        faults.extend(complaints.into_iter().map(fault));
        jobs.extend(cases.into_iter().map(|case| (subject, case)));
    }
    let results =
        parallel::map(&jobs, "cases", |(subject, case)| judge::judge(subject, case, recording))?;
    Ok(Report {
        problems: subjects.iter().map(|subject| subject.problem).collect(),
        results,
        faults,
    })
}

/// Folders of `testdata/` that belong to no crate, so that their cases would never run.
pub fn stray_folders(workspace: &Workspace) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    for path in cases::entries(&workspace.root.join("testdata"))? {
        if path.is_dir() && workspace.problems.iter().all(|problem| problem.testdata != path) {
            let problem = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            faults
                .push(Fault { problem, message: format!("{} has no crate", files::shown(&path)) });
        }
    }
    Ok(faults)
}
