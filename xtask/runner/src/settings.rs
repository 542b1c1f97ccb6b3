//! What a problem's `[package.metadata]` says of how to grade it.

use crate::cargo::{has_test, Built};
use crate::grading::{Convention, Grading, JuryProgram, Matching};
use crate::{Kib, Limits, Program};
use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::Package;
use serde::de::DeserializeOwned;
use std::num::NonZeroU64;
use std::time::Duration;

const CHECKER: &str = "checker";
const INTERACTOR: &str = "interactor";
/// The error is relative too, so a larger one would let plainly wrong numbers pass.
const LARGEST_TOLERANCE: f64 = 0.1;

/// The files of a crate's `tests/` that check its output.
pub const JURY_PROGRAMS: [&str; 2] = [CHECKER, INTERACTOR];

/// Every key of the metadata, with those that are only for the reader.
pub const KEYS: [&str; 12] = [
    "time-limit-ms",
    "memory-limit-kib",
    "stack-limit-kib",
    "ignore-case",
    "tolerance",
    "interactive",
    "input-file",
    "output-file",
    "judge",
    "title",
    "url",
    "limits-assumed",
];

/// The optional keys of the metadata.
#[derive(Clone, Default)]
pub struct Settings {
    /// The name of the judge, or nothing.
    pub judge: String,
    pub stack: Option<Kib>,
    pub matching: Matching,
    /// Whether the metadata says so, or the crate has an interactor.
    pub interactive: bool,
    /// The file that the judge has in place of standard input.
    pub input_file: Option<String>,
    /// The file that the judge has in place of standard output.
    pub output_file: Option<String>,
}

impl Settings {
    pub fn of(package: &Package) -> Result<Settings> {
        let flag = |name| key(package, name, "true or false").map(Option::unwrap_or_default);
        let tolerance = key::<f64>(package, "tolerance", "a number such as 1e-6")?;
        if let Some(tolerance) = tolerance {
            ensure!(
                (0.0..=LARGEST_TOLERANCE).contains(&tolerance),
                "tolerance must be from 0 to {LARGEST_TOLERANCE}, such as 1e-6, not {tolerance}"
            );
        }
        Ok(Settings {
            judge: key(package, "judge", "a name in quotes")?.unwrap_or_default(),
            stack: positive(package, "stack-limit-kib")?.map(Kib),
            matching: Matching { ignore_case: flag("ignore-case")?, tolerance },
            interactive: flag("interactive")? || has_test(package, INTERACTOR),
            input_file: key(package, "input-file", "a name in quotes")?,
            output_file: key(package, "output-file", "a name in quotes")?,
        })
    }

    /// The grading by the crate's own checker and interactor, which `built` must hold.
    pub fn grading(&self, package: &Package, built: &Built) -> Result<Grading> {
        let own = |name| {
            let path = has_test(package, name).then(|| built.test(package, name)).transpose()?;
            anyhow::Ok(path.map(|path| JuryProgram::new(Program::new(path), Convention::Crate)))
        };
        Ok(Grading {
            matching: self.matching,
            checker: own(CHECKER)?,
            interactor: own(INTERACTOR)?,
        })
    }
}

/// The two keys that every problem must have.
pub fn limits(package: &Package) -> Result<Limits> {
    let required =
        |name| positive(package, name)?.with_context(|| format!("[package.metadata] needs {name}"));
    Ok(Limits {
        time: Duration::from_millis(required("time-limit-ms")?),
        memory: Kib(required("memory-limit-kib")?),
    })
}

fn positive(package: &Package, name: &str) -> Result<Option<u64>> {
    Ok(key(package, name, "a positive integer")?.map(NonZeroU64::get))
}

fn key<T: DeserializeOwned>(package: &Package, name: &str, expected: &str) -> Result<Option<T>> {
    let Some(value) = package.metadata.get(name) else { return Ok(None) };
    let wrong = |_| anyhow!("{name} in [package.metadata] must be {expected}, not {value}");
    T::deserialize(value).map(Some).map_err(wrong)
}
