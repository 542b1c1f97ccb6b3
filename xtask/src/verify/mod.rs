//! Runs programs on folders of cases and gives each case a verdict.

mod grade;
mod recording;
mod report;
pub mod snapshot;

pub use grade::first_answer;
pub use recording::Recording;
pub use report::Report;

use crate::bundle::Language;
use crate::candidates::Candidate;
use crate::cases::{self, Case, Kind, Listing, Origin, Package, Skipped};
use crate::faults::{self, Faults};
use crate::subject::Subject;
use crate::workspace::Workspace;
use crate::{files, parallel, terminal};
use anyhow::{Context, Result};
use report::SkippedCase;
use std::collections::BTreeSet;
use std::path::Path;

/// What the stored cases ask of a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// Every case, and snapshots byte for byte.
    Exact,
    /// Every case, compared as judges compare.
    AsJudges,
    /// Likewise, but without `extra-*` and `invalid-*`, which only our solvers promise to handle.
    Statement,
}

impl Standard {
    pub fn of(subject: &Subject) -> Standard {
        match subject {
            Subject::Solver => Standard::Exact,
            Subject::Bundle(bundler) => Standard::of_bundle(bundler.language()),
            Subject::Own { .. } => Standard::Statement,
        }
    }

    /// C writes CRLF on Windows.
    pub fn of_bundle(language: Language) -> Standard {
        match language {
            Language::Rust => Standard::Exact,
            Language::C => Standard::AsJudges,
        }
    }
}

pub struct Verification<'a> {
    pub standard: Standard,
    /// A folder of cases, in place of the problem's own.
    pub data: Option<&'a Path>,
    pub recording: Recording,
}

impl Verification<'_> {
    /// The report starts with `faults`.
    pub fn run<'a>(&self, candidates: &[Candidate<'a>], faults: Faults) -> Result<Report<'a>> {
        let problems = candidates.iter().map(|candidate| candidate.problem).collect();
        let mut report = Report { problems, results: Vec::new(), skipped: Vec::new(), faults };
        let mut jobs = Vec::new();
        for candidate in candidates {
            jobs.extend(self.cases(candidate, &mut report)?.into_iter().map(|it| (candidate, it)));
        }
        let results = parallel::map(&jobs, "cases", |(candidate, case)| {
            sg_common::interrupt::check()?;
            Ok(grade::grade(self, candidate, case).with_context(|| format!("case {}", case.name)))
        })?;
        for ((candidate, _), result) in jobs.iter().zip(results) {
            report.results.extend(report.faults.catch(&candidate.problem.id, result)?);
        }
        Ok(report)
    }

    /// The cases to run. What else the folder holds goes into `report`.
    fn cases(&self, candidate: &Candidate, report: &mut Report) -> Result<Vec<Case>> {
        let (id, folder) =
            (&candidate.problem.id, self.data.unwrap_or(&candidate.problem.testdata));
        let origin = if self.data.is_some() { Origin::Outside } else { Origin::Testdata };
        let Listing { cases, mut complaints, mut skipped } = cases::list(folder, origin)?;
        let applies =
            |case: &Case| case.kind == Kind::Statement || self.standard != Standard::Statement;
        let (mut cases, others): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(applies);
        if let Some(data) = self.data {
            apply_packages(candidate, data, &mut cases).with_context(|| id.clone())?;
        }
        let reason = "outside the statement";
        skipped.extend(others.into_iter().map(|case| Skipped { name: case.name, reason }));
        for Skipped { name, reason } in skipped {
            report.skipped.push(SkippedCase { problem: id.clone(), case: name, reason });
        }
        if cases.is_empty() {
            complaints.push(format!("no cases to run in {}", files::shown(folder)));
        }
        for complaint in complaints {
            report.faults.add(id, faults::Kind::Cases, complaint);
        }
        Ok(cases)
    }
}

/// Compares the settings of the Kattis packages in `data` with the crate's, and gives each of `cases`
/// the flags for its validator.
fn apply_packages(candidate: &Candidate, data: &Path, cases: &mut [Case]) -> Result<()> {
    let mut warnings = BTreeSet::new();
    for case in cases {
        if let Some(package) = Package::around(&case.input, data)? {
            warnings.extend(package.compare(&candidate.grading, candidate.problem.limits)?);
            case.validator_flags = package.validator_flags;
        }
    }
    warnings.iter().for_each(|it| terminal::warn(&format!("{}: {it}", candidate.problem.id)));
    Ok(())
}

/// Notes each folder of `testdata/` that belongs to no crate, so that its cases would never run.
pub fn find_stray_folders(workspace: &Workspace, faults: &mut Faults) -> Result<()> {
    for path in files::entries(&workspace.root.join("testdata"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() && workspace.problem_packages().all(|package| *package.name != *name) {
            faults.add(&name, faults::Kind::Cases, format!("{} has no crate", files::shown(&path)));
        }
    }
    Ok(())
}
