//! Measures each solver on its largest input, and any other subject beside it.

mod measure;
mod report;

use crate::candidates::Candidate;
use crate::faults::Faults;
use crate::own::{Builder, Dialect};
use crate::subject::Subject;
use crate::workspace::{self, Workspace};
use crate::{diff, terminal};
use anyhow::Result;
use report::{Input, Report};
use sg_common::output;
use sg_runner::cargo::Built;
use sg_runner::grading::Grading;
use sg_runner::stress::Generator;
use sg_runner::{temporary, Limits, Program};
use std::process::ExitCode;

/// The least that any solver must do: a process that starts, reads its input and ends.
const READER: &str = "fn main() {
    let mut buffer = vec![0; 1 << 16];
    while std::io::Read::read(&mut std::io::stdin(), &mut buffer).unwrap() > 0 {}
}";

pub struct Bench<'a> {
    pub workspace: &'a Workspace,
    pub subject: &'a Subject,
    pub seed: u64,
}

/// What is built once for all problems.
struct Programs {
    solvers: Built,
    generators: Built,
    reader: Program,
}

impl Bench<'_> {
    /// Succeeds if every program stays within its limits and agrees with the solver.
    pub fn run(&self, candidates: &[Candidate], mut faults: Faults) -> Result<ExitCode> {
        let packages = workspace::packages(candidates.iter().map(|it| it.problem));
        let programs = Programs {
            solvers: Built::solvers(&packages)?,
            generators: Built::tests(&packages, &["stress"])?,
            reader: self.reader()?,
        };
        let mut report = Report::default();
        let bar = sg_runner::progress::bar(candidates.len() as u64, "problems");
        for candidate in bar.wrap_iter(candidates.iter()) {
            faults.catch(&candidate.problem.id, self.measure(candidate, &programs, &mut report))?;
        }
        drop(bar);
        if candidates.len() > 1 {
            report.comparison.clear();
        }
        output::print(&report.text(&faults))?;
        Ok(faults.exit_code(report.failures.len()))
    }

    fn reader(&self) -> Result<Program> {
        let source = self.workspace.cache.join("reader.rs");
        std::fs::create_dir_all(&self.workspace.cache)?;
        if std::fs::read(&source).ok().as_deref() != Some(READER.as_bytes()) {
            output::write_atomically(&source, READER.as_bytes())?;
        }
        Builder { workspace: self.workspace, dialect: Dialect::PLAIN }.program(source.as_os_str())
    }

    fn measure(&self, candidate: &Candidate, built: &Programs, report: &mut Report) -> Result<()> {
        let Candidate { problem, program, grading } = candidate;
        self.subject.require_generator(problem)?;
        let file = temporary::file_with(b"")?;
        let path = file.path();
        Generator(built.generators.test(&problem.package, "stress")?)
            .largest_input(self.seed, path)?;
        let reading =
            measure::in_turn(&[&built.reader], &Grading::default(), path, Limits::GENEROUS)?;
        let input = Input { bytes: path.metadata()?.len(), reading: reading[0].time() };

        let solver =
            Program::new(built.solvers.binary(&problem.package)?).with_stack(problem.stack());
        let beside = (!matches!(self.subject, Subject::Solver)).then_some(program);
        let programs: Vec<&Program> = [&solver].into_iter().chain(beside).collect();
        let mut measured = measure::in_turn(&programs, grading, path, problem.limits)?;
        let answer = (!measured[0].has_failed()).then(|| measured[0].last.run.stdout.clone());
        for (name, one) in
            [problem.id.clone(), self.subject.name(problem)].iter().zip(&mut measured)
        {
            report.add_row(name, &input, problem.limits, one);
            if let Some(answer) =
                answer.as_ref().filter(|_| !one.has_failed() && !grading.is_interactive())
            {
                one.last.ruling = grading.check(path, &one.last.run.stdout, answer)?;
            }
            if one.has_failed() {
                let detail = diff::explain(&one.last, answer.as_deref().unwrap_or_default());
                let detail = detail + &self.workspace.keep_input(&problem.id, path)?;
                report.failures.push(terminal::failure(one.last.ruling.verdict, name, &detail));
            }
        }
        if let [solver, other] = &measured[..] {
            if !solver.has_failed() && !other.has_failed() {
                let ratio = other.time().div_duration_f64(solver.time());
                report.comparison = format!(
                    "The outputs agree. The program takes {ratio:.2} times as long as the solver.\n\n"
                );
            }
        }
        Ok(())
    }
}
