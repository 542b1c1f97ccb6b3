//! Keeps a case's snapshot files in step with its verdict.

use super::snapshot;
use crate::cases::transcript::Transcript;
use crate::cases::Case;
use crate::files;
use anyhow::{Context, Result};
use sg_runner::grading::Ruling;
use sg_runner::Verdict;
use std::path::PathBuf;

/// What becomes of output that differs from its snapshot, or has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recording {
    /// No file is touched.
    Off,
    /// It is left in a `.snap.new` for review.
    Propose,
    /// It becomes the snapshot.
    Accept,
}

impl Recording {
    /// Removes the `.snap.new` of an earlier run.
    pub fn clear(self, case: &Case) -> Result<()> {
        let path = pending(case);
        if self == Recording::Off || !path.exists() {
            return Ok(());
        }
        std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
    }

    /// Records `actual`, which got `ruling`, and returns the ruling that then holds.
    pub fn record(self, case: &Case, actual: &Transcript, ruling: Ruling) -> Result<Ruling> {
        match self {
            Recording::Off => Ok(ruling),
            Recording::Propose => snapshot::write(&pending(case), actual).map(|()| ruling),
            Recording::Accept => {
                let path = case.snapshot.clone().unwrap_or(beside_input(case, "snap"));
                snapshot::write(&path, actual)?;
                let message = format!("{}stored {}\n", ruling.message, files::shown(&path));
                Ok(Ruling { verdict: Verdict::Ac, message })
            }
        }
    }

    pub fn has_proposed(self, case: &Case) -> bool {
        self == Recording::Propose && pending(case).exists()
    }
}

fn pending(case: &Case) -> PathBuf {
    beside_input(case, "snap.new")
}

fn beside_input(case: &Case, extension: &str) -> PathBuf {
    case.input.with_extension(extension)
}
