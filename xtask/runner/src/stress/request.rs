//! How `xtask` asks a problem's test executable for work, and how that answers. Shrinking needs the
//! generator and the tester in one process, so the tester is sent there.

use super::{Findings, Tester};
use crate::{temporary, tool, Ending};
use anyhow::{anyhow, ensure, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

const VARIABLE: &str = "SG_STRESS_REQUEST";
/// The function that `stress_tests!` defines for us.
const ENTRY: &str = "xtask_entry";

/// Work for a problem's test executable. It travels in an environment variable.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    job: Job,
    /// The file that receives the result, or the message of the error.
    reply: PathBuf,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Search(Box<Tester>),
    LargestInput { seed: u64, path: PathBuf },
    SmallInputs { seed: u64, count: u32 },
}

impl Request {
    /// Answers the request in the environment, if there is one, with what `carry_out` returns.
    pub fn serve(carry_out: impl FnOnce(Job) -> Result<Value>) {
        let Ok(text) = std::env::var(VARIABLE) else { return };
        let Request { job, reply } = serde_json::from_str(&text).expect(VARIABLE);
        let result = carry_out(job).map_err(|error| format!("{error:#}"));
        if let Err(error) = temporary::write(&reply, serde_json::json!(result).to_string()) {
            panic!("{error:#}");
        }
    }
}

/// The executable of a problem's `tests/stress.rs`.
pub struct Generator(pub PathBuf);

impl Generator {
    pub fn search(&self, tester: Tester) -> Result<Findings> {
        self.ask(Job::Search(Box::new(tester)))
    }

    pub fn largest_input(&self, seed: u64, path: &Path) -> Result<()> {
        self.ask(Job::LargestInput { seed, path: path.into() })
    }

    /// Up to `count` distinct ones.
    pub fn small_inputs(&self, seed: u64, count: u32) -> Result<Vec<String>> {
        self.ask(Job::SmallInputs { seed, count })
    }

    fn ask<T: DeserializeOwned>(&self, job: Job) -> Result<T> {
        let folder = temporary::folder()?;
        let request = Request { job, reply: folder.path().join("reply") };
        let mut command = Command::new(&self.0);
        command.args(["--exact", ENTRY, "--ignored", "--nocapture"]);
        command.env(VARIABLE, serde_json::to_string(&request)?);
        let ending = tool::run(command)?.ending;
        ensure!(ending == Ending::Status(0), "its tests/stress.rs failed ({ending})");
        ensure!(
            request.reply.exists(),
            "its tests/stress.rs does not call `harness::stress_tests!`"
        );
        let reply: Result<T, String> = serde_json::from_slice(&std::fs::read(&request.reply)?)?;
        reply.map_err(|message| anyhow!(message))
    }
}
