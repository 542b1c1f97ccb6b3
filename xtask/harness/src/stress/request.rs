//! How `xtask` asks a problem's test executable for work, and how that answers.

use super::inputs::Inputs;
use super::search::search;
use super::trial::{SearchResult, Tester};
use super::{seeded_runner, Case, Findings, Plan};
use crate::{interrupt, progress, tool, Ending};
use anyhow::{anyhow, ensure, Context, Result};
use proptest::strategy::ValueTree;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::Command;

const VARIABLE: &str = "SG_STRESS_REQUEST";
/// The function that `stress_tests!` defines for us.
const ENTRY: &str = "xtask_entry";
/// How long to look for distinct inputs.
const DRAWS_PER_INPUT: u32 = 5;

/// Work for a problem's test executable. It travels in an environment variable.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    job: Job,
    /// The file that receives the result, or the message of the error.
    reply: PathBuf,
}

#[derive(Debug, Serialize, Deserialize)]
enum Job {
    Search(Box<Tester>),
    LargestInput { seed: u64, path: PathBuf },
    SmallInputs { seed: u64, count: u32 },
}

impl Request {
    /// Has the executable `tests` carry out `plan`, comparing lines as judges do.
    pub fn search(tests: &Path, plan: Plan) -> Result<Findings> {
        Ok(Generator(tests.into()).search(Tester::plain(plan))?.findings)
    }

    /// Has the executable `tests` write the problem's largest input to the new file `path`.
    pub fn largest_input(tests: &Path, seed: u64, path: &Path) -> Result<()> {
        Generator(tests.into()).largest_input(seed, path)
    }

    /// Answers the request in the environment, if there is one.
    #[doc(hidden)]
    pub fn serve<C: Case>() {
        Request::serve_from(&Inputs::of::<C>());
    }

    fn serve_from(inputs: &Inputs) {
        let Ok(text) = std::env::var(VARIABLE) else { return };
        let Request { job, reply } = serde_json::from_str(&text).expect(VARIABLE);
        let result = job.carry_out(inputs).map_err(|error| format!("{error:#}"));
        std::fs::write(reply, serde_json::json!(result).to_string()).expect("cannot reply");
    }
}

impl Job {
    fn carry_out(self, inputs: &Inputs) -> Result<serde_json::Value> {
        Ok(match self {
            Job::Search(tester) => {
                let bar = progress::bar(tester.plan.runs.into(), "inputs");
                serde_json::to_value(search(inputs, &tester, &bar)?)?
            }
            Job::LargestInput { seed, path } => {
                std::fs::write(&path, (inputs.largest)(seed))
                    .with_context(|| format!("cannot write {}", path.display()))?;
                serde_json::Value::Null
            }
            Job::SmallInputs { seed, count } => {
                let (mut runner, mut texts) = (seeded_runner(seed, count), Vec::new());
                for _ in 0..DRAWS_PER_INPUT * count {
                    let text = inputs.draw(&mut runner)?.current().input();
                    if !texts.contains(&text) {
                        texts.push(text);
                    }
                    if texts.len() == count as usize {
                        break;
                    }
                }
                texts.into()
            }
        })
    }
}

/// The executable of a problem's `tests/stress.rs`.
pub struct Generator(pub PathBuf);

impl Generator {
    pub fn search(&self, tester: Tester) -> Result<SearchResult> {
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
        let folder = tempfile::tempdir()?;
        let request = Request { job, reply: folder.path().join("reply") };
        let mut command = Command::new(&self.0);
        command.args(["--exact", ENTRY, "--ignored", "--nocapture"]);
        command.env(VARIABLE, serde_json::to_string(&request)?);
        let ending = tool::run(command)?.ending;
        interrupt::check()?;
        ensure!(ending == Ending::Status(0), "its tests/stress.rs failed ({ending})");
        ensure!(
            request.reply.exists(),
            "its tests/stress.rs does not call `harness::stress_tests!`"
        );
        let reply: Result<T, String> = serde_json::from_slice(&std::fs::read(&request.reply)?)?;
        reply.map_err(|message| anyhow!(message))
    }
}
