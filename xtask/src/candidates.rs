//! Gets each chosen problem ready to be judged: its program, and its checker or interactor.

use crate::faults::Faults;
use crate::subject::Subject;
use crate::terminal;
use crate::workspace::{self, Problem, Selection, Workspace};
use anyhow::{ensure, Result};
use harness::internal::{Built, Convention, JudgeProgram, Judging, JUDGE_PROGRAMS};
use harness::Program;

/// A program for a problem, and the way to judge it.
pub struct Candidate<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub judging: Judging,
}

/// Checkers and interactors from the command line, in place of the crate's own.
#[derive(Default)]
pub struct OutsideJudges {
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    /// It is the interactor if the problem is interactive, and else the checker.
    pub validator: Option<Program>,
}

/// The candidates that can be built, and a fault for each other chosen problem.
pub fn prepare<'a>(
    workspace: &Workspace,
    selection: &'a Selection,
    subject: &Subject,
    outside: &OutsideJudges,
) -> Result<(Vec<Candidate<'a>>, Faults)> {
    let (problems, mut faults) = (&selection.problems, selection.faults.clone());
    let programs = subject.programs(workspace, problems)?;
    let mut candidates = Vec::new();
    for ((problem, program), judging) in
        problems.iter().zip(programs).zip(outside.judgings(problems)?)
    {
        if let Some(files) = problem.file_streams() {
            terminal::warn(&format!("{}: {files}", problem.id));
        }
        let candidate =
            program.and_then(|program| Ok(Candidate { problem, program, judging: judging? }));
        candidates.extend(faults.catch(&problem.id, candidate)?);
    }
    if candidates.is_empty() {
        return faults.fail();
    }
    Ok((candidates, faults))
}

impl OutsideJudges {
    /// How each of `problems` is judged, or the reason why it cannot be.
    pub fn judgings(&self, problems: &[Problem]) -> Result<Vec<Result<Judging>>> {
        if [&self.checker, &self.interactor, &self.validator].iter().any(|it| it.is_some()) {
            return Ok(problems.iter().map(|problem| self.judging(problem)).collect());
        }
        let built = Built::tests(&workspace::packages(problems), &JUDGE_PROGRAMS)?;
        let own = |problem: &Problem| {
            let judging = problem.settings.judging(&problem.package, &built)?;
            ensure!(
                judging.is_interactive() || !problem.settings.interactive,
                "it is interactive, and needs tests/interactor.rs, --interactor or --validator"
            );
            Ok(judging)
        };
        Ok(problems.iter().map(own).collect())
    }

    fn judging(&self, problem: &Problem) -> Result<Judging> {
        let called_as = |convention, program: &Option<Program>| {
            program.clone().map(|program| JudgeProgram { program, convention })
        };
        let mut judging = Judging {
            matching: problem.settings.matching,
            checker: called_as(Convention::Testlib, &self.checker),
            interactor: called_as(Convention::Testlib, &self.interactor),
        };
        match called_as(Convention::Kattis, &self.validator) {
            None => {}
            validator if problem.settings.interactive => judging.interactor = validator,
            validator => judging.checker = validator,
        }
        ensure!(
            judging.is_interactive() || !problem.settings.interactive,
            "it is interactive, so --checker needs --interactor"
        );
        Ok(judging)
    }
}
