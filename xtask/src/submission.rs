//! Decides whether a compiled bundle may be submitted.

use crate::candidates::Candidate;
use crate::faults::Faults;
use crate::verify::{Recording, Standard, Verification};
use crate::workspace::{Problem, Workspace};
use crate::{diff, scaffold, terminal};
use anyhow::{Context, Result};
use sg_runner::cargo::{has_test, Built};
use sg_runner::stress::Generator;
use sg_runner::{temporary, Program, Verdict};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const SEED: u64 = 1;
const SMALL_INPUTS: u32 = 20;

pub enum Outcome {
    /// It passed, and this says what.
    Passed(String),
    Failed {
        report: String,
        exit_code: ExitCode,
    },
}

pub struct Check<'a> {
    pub workspace: &'a Workspace,
    pub standard: Standard,
    pub bundle: Candidate<'a>,
}

struct Input {
    path: PathBuf,
    name: &'static str,
}

impl Check<'_> {
    /// Runs the stored cases, and then compares with the crate's own binary on generated inputs.
    pub fn run(&self) -> Result<Outcome> {
        let verification =
            Verification { standard: self.standard, data: None, recording: Recording::Off };
        let report = verification.run(std::slice::from_ref(&self.bundle), Faults::default())?;
        if report.failed() > 0 {
            let text = format!("{}error: the bundle fails its cases", report.text());
            return Ok(Outcome::Failed { report: text, exit_code: report.exit_code() });
        }
        if let Some(noted) = report.results.iter().find(|result| !result.detail.is_empty()) {
            terminal::warn(&format!("{} passed {}", noted.case, noted.detail.trim_end()));
        }
        let cases = if report.passed() == 1 { "case" } else { "cases" };
        let (passed, problem) =
            (format!("{} {cases} passed", report.passed()), self.bundle.problem);
        if !has_test(&problem.package, "stress") {
            terminal::warn("only the stored cases were run: it has no tests/stress.rs");
            return Ok(Outcome::Passed(passed));
        }
        if scaffold::has_unrelated_generator(problem, false) {
            terminal::warn(
                "only the stored cases were run: tests/stress.rs is still the template's, which \
                 makes games of Nim",
            );
            return Ok(Outcome::Passed(passed));
        }
        let folder = temporary::folder()?;
        let inputs = generate(problem, folder.path())
            .context("the check needs the generator; fix it, or pass --no-check")?;
        let solver = Built::solvers(&[&problem.package])?.binary(&problem.package)?;
        let solver = Program::new(solver).with_stack(problem.stack());
        for input in &inputs {
            let failure = self.failure(&solver, input);
            if let Some(report) = failure.with_context(|| format!("on {}", input.name))? {
                return Ok(Outcome::Failed { report, exit_code: ExitCode::FAILURE });
            }
        }
        Ok(Outcome::Passed(format!("{passed}, and {} generated inputs", inputs.len())))
    }

    /// The report, if the bundle or the crate's own `solver` fails on `input`.
    fn failure(&self, solver: &Program, input: &Input) -> Result<Option<String>> {
        let Candidate { problem, program, grading } = &self.bundle;
        let own = grading.grade(solver, &input.path, None, problem.limits)?;
        let answer = own.run.stdout.clone();
        let (graded, why) = if own.ruling.verdict != Verdict::Ac {
            (own, "the solver itself fails on an input from tests/stress.rs")
        } else {
            let reference = (!grading.is_interactive()).then_some(&*answer);
            let graded = grading.grade(program, &input.path, reference, problem.limits)?;
            let why = match graded.ruling.verdict {
                Verdict::Ac => return Ok(None),
                Verdict::Tle | Verdict::Mle | Verdict::Ole => {
                    "the bundle is over the judge's limits"
                }
                _ => "the bundle differs from the crate's own binary",
            };
            (graded, why)
        };
        let kept = self.workspace.keep_input(&problem.id, &input.path)?;
        let (place, detail) =
            (format!("{}: on {}", problem.id, input.name), diff::explain(&graded, &answer));
        let failure = terminal::failure(graded.ruling.verdict, &place, &(detail + &kept));
        Ok(Some(format!("{failure}error: {why}")))
    }
}

/// Writes generated inputs into `folder`, the largest last.
fn generate(problem: &Problem, folder: &Path) -> Result<Vec<Input>> {
    let tests = Built::tests(&[&problem.package], &["stress"])?;
    let (generator, mut inputs) = (Generator(tests.test(&problem.package, "stress")?), Vec::new());
    for (index, text) in generator.small_inputs(SEED, SMALL_INPUTS)?.iter().enumerate() {
        let path = folder.join(index.to_string());
        temporary::write(&path, text)?;
        inputs.push(Input { path, name: "a generated input" });
    }
    let path = folder.join("largest");
    generator.largest_input(SEED, &path)?;
    inputs.push(Input { path, name: "the largest input" });
    Ok(inputs)
}
