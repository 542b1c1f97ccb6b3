//! Decides whether a compiled bundle may be submitted.

use super::Language;
use crate::candidates::Candidate;
use crate::faults::Faults;
use crate::subject::Standard;
use crate::verify::{Recording, Verification};
use crate::workspace::{Problem, Workspace};
use crate::{diff, scaffold, terminal};
use anyhow::{Context, Result};
use harness::internal::{excerpt, has_test, Built, Generator, JudgeFailure, Judged};
use harness::{Ending, Program, Verdict};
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
    pub language: Language,
    pub bundle: Candidate<'a>,
}

struct Input {
    path: PathBuf,
    name: &'static str,
}

/// What the crate's own binary made of a generated input.
enum Reference {
    Ran(Judged),
    /// The input is not one of this problem's, for this reason.
    Rejected(String),
}

impl Check<'_> {
    /// Runs the stored cases, and then compares with the crate's own binary on generated inputs.
    pub fn run(&self) -> Result<Outcome> {
        let standard = Standard::of_bundle(self.language);
        let verification = Verification { standard, data: None, recording: Recording::Off };
        let report = verification.run(std::slice::from_ref(&self.bundle), Faults::default())?;
        if report.failed() > 0 {
            let note = report.results.iter().map(|it| self.note(it.verdict)).max().unwrap_or("");
            let text = format!("{}{note}error: the bundle fails its cases", report.text());
            return Ok(Outcome::Failed { report: text, exit_code: report.exit_code() });
        }
        let (passed, problem) = (format!("{} cases passed", report.passed()), self.bundle.problem);
        if !has_test(&problem.package, "stress") {
            terminal::warn("only the stored cases were run: it has no tests/stress.rs");
            return Ok(Outcome::Passed(passed));
        }
        let folder = tempfile::tempdir()?;
        let inputs = generate(problem, folder.path())
            .context("the check needs the generator; mend it, or pass --no-check")?;
        let solver = Built::solvers(&[&problem.package])?.binary(&problem.package)?;
        let (solver, mut compared) = (Program::new(solver).with_stack(problem.settings.stack), 0);
        for input in &inputs {
            match self.reference(&solver, input).with_context(|| format!("on {}", input.name))? {
                Reference::Ran(own) => match self.failure(input, own)? {
                    Some(report) => {
                        return Ok(Outcome::Failed { report, exit_code: ExitCode::FAILURE })
                    }
                    None => compared += 1,
                },
                Reference::Rejected(why) => {
                    let (name, why) = (input.name, why.trim_end());
                    terminal::warn(&format!(
                        "the crate's own binary rejects {name} of tests/stress.rs, so the check ends there: {why}"
                    ));
                    break;
                }
            }
        }
        Ok(Outcome::Passed(format!("{passed}, and {compared} generated inputs")))
    }

    fn reference(&self, solver: &Program, input: &Input) -> Result<Reference> {
        let Candidate { problem, judging, .. } = &self.bundle;
        // The template's generator makes Nim, on which another problem's code may do anything.
        let is_template = || scaffold::has_template_generator(problem);
        let judged = match judging.judge(solver, &input.path, None, problem.limits) {
            Err(why) if is_template() && why.is::<JudgeFailure>() => {
                return Ok(Reference::Rejected(why.to_string()))
            }
            judged => judged?,
        };
        let (ending, complaint) = (judged.run.ending, excerpt(&judged.run.stderr));
        let refused = ending == Ending::Status(2) || complaint.contains("warning: line ");
        let crashed = ending.failure().is_some();
        if judged.ruling.verdict != Verdict::Ac && (refused || crashed && is_template()) {
            return Ok(Reference::Rejected(judged.ruling.message + &complaint));
        }
        Ok(Reference::Ran(judged))
    }

    /// The report, if the bundle or the crate's `own` run fails on `input`.
    fn failure(&self, input: &Input, own: Judged) -> Result<Option<String>> {
        let Candidate { problem, program, judging } = &self.bundle;
        let answer = own.run.stdout.clone();
        let (judged, note, why) = if own.ruling.verdict != Verdict::Ac {
            (own, "", "the solver itself fails")
        } else {
            let reference = (!judging.is_interactive()).then_some(&*answer);
            let judged = judging.judge(program, &input.path, reference, problem.limits)?;
            let (note, why) = (
                self.note(judged.ruling.verdict),
                match judged.ruling.verdict {
                    Verdict::Ac => return Ok(None),
                    Verdict::Tle | Verdict::Mle | Verdict::Ole => {
                        "the bundle is over the judge's limits"
                    }
                    _ => "the bundle differs from the crate's own binary",
                },
            );
            (judged, note, why)
        };
        let kept = self.workspace.keep_input(&problem.id, &input.path)?;
        let (place, detail) =
            (format!("{}: on {}", problem.id, input.name), diff::explain(&judged, &answer));
        let failure = terminal::failure(judged.ruling.verdict, &place, &(detail + note + &kept));
        Ok(Some(format!("{failure}error: {why}")))
    }

    /// The likeliest cause of `verdict`, as a line.
    fn note(&self, verdict: Verdict) -> &'static str {
        match (self.language, verdict) {
            (Language::C, Verdict::Wa | Verdict::Re) => {
                "usize has 32 bits in C: use u64 for what may pass 4294967295\n"
            }
            _ => "",
        }
    }
}

/// Writes generated inputs into `folder`, the largest last.
fn generate(problem: &Problem, folder: &Path) -> Result<Vec<Input>> {
    let tests = Built::tests(&[&problem.package], &["stress"])?;
    let (generator, mut inputs) = (Generator(tests.test(&problem.package, "stress")?), Vec::new());
    for (index, text) in generator.small_inputs(SEED, SMALL_INPUTS)?.iter().enumerate() {
        let path = folder.join(index.to_string());
        std::fs::write(&path, text)?;
        inputs.push(Input { path, name: "a generated input" });
    }
    let path = folder.join("largest");
    generator.largest_input(SEED, &path)?;
    inputs.push(Input { path, name: "the largest input" });
    Ok(inputs)
}
