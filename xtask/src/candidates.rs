//! Gets each chosen problem ready to be graded: its program, and its checker or interactor.

use crate::faults::Faults;
use crate::subject::Subject;
use crate::terminal;
use crate::workspace::{self, Problem, Selection, Workspace};
use anyhow::{ensure, Result};
use sg_runner::cargo::Built;
use sg_runner::grading::{Convention, Grading, JuryProgram};
use sg_runner::settings::JURY_PROGRAMS;
use sg_runner::Program;

/// A program for a problem, and the way to grade it.
pub struct Candidate<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub grading: Grading,
}

/// Checkers and interactors from the command line, in place of the crate's own.
#[derive(Default)]
pub struct OutsideJury {
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    /// It is the interactor if the problem is interactive, and else the checker.
    pub validator: Option<JuryProgram>,
}

/// The candidates that can be built, and a fault for each other chosen problem.
pub fn prepare<'a>(
    workspace: &Workspace,
    selection: &'a Selection,
    subject: &Subject,
    outside: &OutsideJury,
) -> Result<(Vec<Candidate<'a>>, Faults)> {
    let (problems, mut faults) = (&selection.problems, selection.faults.clone());
    let programs = subject.programs(workspace, problems)?;
    let mut candidates = Vec::new();
    for ((problem, program), grading) in
        problems.iter().zip(programs).zip(outside.gradings(problems)?)
    {
        if let Some(files) = problem.file_streams() {
            terminal::warn(&format!("{}: {files}", problem.id));
        }
        let candidate =
            program.and_then(|program| Ok(Candidate { problem, program, grading: grading? }));
        candidates.extend(faults.catch(&problem.id, candidate)?);
    }
    if candidates.is_empty() {
        return faults.fail();
    }
    Ok((candidates, faults))
}

impl OutsideJury {
    /// How each of `problems` is graded, or the reason why it cannot be.
    pub fn gradings(&self, problems: &[Problem]) -> Result<Vec<Result<Grading>>> {
        if self.checker.is_some() || self.interactor.is_some() || self.validator.is_some() {
            return Ok(problems.iter().map(|problem| self.grading(problem)).collect());
        }
        let built = Built::tests(&workspace::packages(problems), &JURY_PROGRAMS)?;
        let own = |problem: &Problem| {
            let grading = problem.settings.grading(&problem.package, &built)?;
            ensure!(
                grading.is_interactive() || !problem.settings.interactive,
                "it is interactive, and needs tests/interactor.rs, --interactor or --validator"
            );
            Ok(grading)
        };
        Ok(problems.iter().map(own).collect())
    }

    fn grading(&self, problem: &Problem) -> Result<Grading> {
        let as_testlib = |program: &Option<Program>| {
            program.clone().map(|program| JuryProgram::new(program, Convention::Testlib))
        };
        let mut grading = Grading {
            matching: problem.settings.matching,
            checker: as_testlib(&self.checker),
            interactor: as_testlib(&self.interactor),
        };
        match self.validator.clone() {
            None => {}
            validator if problem.settings.interactive => grading.interactor = validator,
            validator => grading.checker = validator,
        }
        ensure!(
            grading.is_interactive() || !problem.settings.interactive,
            "it is interactive, so --checker needs --interactor"
        );
        Ok(grading)
    }
}
