//! Runs programs on generated inputs, against a brute force.

mod report;
mod save;

use crate::candidates::Candidate;
use crate::faults::Faults;
use crate::subject::Subject;
use crate::workspace::{self, Workspace};
use crate::{diff, files, terminal};
use anyhow::{ensure, Result};
use sg_common::output;
use sg_runner::cargo::Built;
use sg_runner::stress::{search_with_generator, Generator, Tester};
use sg_runner::{temporary, Program};
use std::process::ExitCode;

pub struct Stress<'a> {
    pub workspace: &'a Workspace,
    pub subject: &'a Subject,
    pub runs: u32,
    pub seed: u64,
    /// In place of the brute force in `tests/stress.rs`.
    pub brute: Option<Program>,
    /// In place of the generator there.
    pub generator: Option<Program>,
}

impl Stress<'_> {
    /// Prints each problem's result as soon as it is known.
    pub fn run(&self, candidates: &[Candidate], mut faults: Faults) -> Result<ExitCode> {
        let packages = workspace::packages(candidates.iter().map(|it| it.problem));
        let built = match (&self.generator, self.subject) {
            (None, _) => Built::tests(&packages, &["stress"])?,
            (Some(_), Subject::Solver) => Built::checked_solvers(&packages, None)?,
            (Some(_), _) => Built::default(),
        };
        let mut passes = Vec::new();
        for candidate in candidates {
            passes.extend(faults.catch(&candidate.problem.id, self.passes(candidate, &built))?);
        }
        let failed = passes.iter().filter(|&&passed| !passed).count();
        let tally = terminal::tally(passes.len() - failed, failed + faults.count());
        output::print(&format!("\n{}{tally}", faults.text()))?;
        Ok(faults.exit_code(failed))
    }

    fn passes(&self, candidate: &Candidate, built: &Built) -> Result<bool> {
        let (problem, tester) = (candidate.problem, self.tester(candidate, built)?);
        let findings = if let Some(generator) = &self.generator {
            let has_answers = self.brute.is_some() || candidate.grading.is_interactive();
            ensure!(has_answers, "--generator needs --brute: tests/stress.rs cannot read inputs");
            search_with_generator(&tester, generator)?
        } else {
            self.subject.require_generator(problem)?;
            let generator = Generator(built.test(&problem.package, "stress")?);
            let findings = generator.search(tester.clone())?;
            if findings.failure.is_none() && self.overflows(candidate, &tester, &generator)? {
                return Ok(false);
            }
            findings
        };
        ensure!(
            findings.passed > 1 || findings.failure.is_some() || self.runs == 1,
            "the generator made the same input {} times; it must depend on its seed",
            self.runs
        );
        output::print(&report::describe(&problem.id, &tester, &findings))?;
        let Some(failure) = &findings.failure else { return Ok(true) };
        if !files::in_ci() {
            let path = save::as_case(&problem.testdata, self.seed, failure)?;
            output::print(&format!("  saved as {}\n", files::shown(&path)))?;
        }
        Ok(false)
    }

    fn tester(
        &self,
        Candidate { problem, program, grading }: &Candidate,
        built: &Built,
    ) -> Result<Tester> {
        let checked =
            matches!(self.subject, Subject::Solver).then(|| built.binary(&problem.package));
        Ok(Tester {
            program: program.clone(),
            limits: problem.limits,
            runs: self.runs,
            seed: self.seed,
            grading: grading.clone(),
            // Without tests/stress.rs nothing was built, which gives its own error.
            checked: checked.and_then(Result::ok).map(Program::new),
            brute: self.brute.clone(),
        })
    }

    /// Small inputs seldom overflow, so the build with checks also gets the largest one.
    fn overflows(
        &self,
        candidate: &Candidate,
        tester: &Tester,
        generator: &Generator,
    ) -> Result<bool> {
        if tester.checked.is_none() {
            return Ok(false);
        }
        let (id, input) = (&candidate.problem.id, temporary::file_with(b"")?);
        generator.largest_input(self.seed, input.path())?;
        let Some(graded) = tester.crash_with_checks(input.path())? else { return Ok(false) };
        let place = format!("{id}: on the largest input, seed {}", self.seed);
        let detail = diff::explain(&graded, b"") + &self.workspace.keep_input(id, input.path())?;
        output::print(&terminal::failure(graded.ruling.verdict, &place, &detail))?;
        Ok(true)
    }
}
