//! How `xtask` asks a problem's test executable for work.

use super::{Findings, Plan};
use crate::interrupt;
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const VARIABLE: &str = "SG_STRESS_REQUEST";

/// Work for a problem's test executable. It travels in an environment variable.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub(super) job: Job,
    /// The file that receives the result.
    pub(super) reply: PathBuf,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Job {
    Search(Plan),
    LargestInput { seed: u64 },
}

impl Request {
    /// Has the executable `tests` carry out `plan`.
    pub fn search(tests: &Path, plan: Plan) -> Result<Findings> {
        let folder = tempfile::tempdir()?;
        let request = Request { job: Job::Search(plan), reply: folder.path().join("findings") };
        request.send(tests)?;
        Ok(serde_json::from_slice(&std::fs::read(&request.reply)?)?)
    }

    /// Has the executable `tests` write the problem's largest input to the new file `path`.
    pub fn largest_input(tests: &Path, seed: u64, path: &Path) -> Result<()> {
        Request { job: Job::LargestInput { seed }, reply: path.to_owned() }.send(tests)
    }

    fn send(&self, tests: &Path) -> Result<()> {
        let status = Command::new(tests)
            .args(["--exact", "random_inputs", "--nocapture"])
            .env(VARIABLE, serde_json::to_string(self)?)
            .stdout(Stdio::null())
            .status()
            .with_context(|| format!("cannot run {}", tests.display()))?;
        interrupt::check()?;
        ensure!(status.success(), "its tests/stress.rs failed ({status})");
        ensure!(self.reply.exists(), "its tests/stress.rs does not call `harness::stress_tests!`");
        Ok(())
    }

    pub(super) fn received() -> Result<Option<Request>> {
        let text = std::env::var(VARIABLE).ok();
        text.map(|text| serde_json::from_str(&text).context(VARIABLE)).transpose()
    }
}
