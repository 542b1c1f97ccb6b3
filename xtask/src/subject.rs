//! What a command tests: the solvers, their bundles, or the user's own program.

use crate::bundle::Bundler;
use crate::workspace::{self, Problem, Workspace};
use crate::{parallel, scaffold, terminal};
use anyhow::{ensure, Result};
use sg_runner::cargo::Built;
use sg_runner::Program;

pub enum Subject {
    Solver,
    Bundle(Bundler),
    Own {
        program: Program,
        /// As the user gave it.
        name: String,
    },
}

impl Subject {
    /// The program for each of `problems`, or the reason why it has none.
    pub fn programs(
        &self,
        workspace: &Workspace,
        problems: &[Problem],
    ) -> Result<Vec<Result<Program>>> {
        let programs: Vec<Result<Program>> = match self {
            Subject::Solver => {
                let built = Built::solvers(&workspace::packages(problems))?;
                problems.iter().map(|it| built.binary(&it.package).map(Program::new)).collect()
            }
            Subject::Bundle(bundler) => parallel::map(problems, "bundles", |problem| {
                Ok(bundler.bundle(workspace, problem).and_then(|bundle| {
                    if let Some(excess) = &bundle.excess {
                        terminal::warn(&format!("{}: {excess}", problem.id));
                    }
                    bundler.compile(problem, &bundle)
                }))
            })?,
            Subject::Own { program, .. } => problems.iter().map(|_| Ok(program.clone())).collect(),
        };
        let with_stack = |(program, problem): (Result<Program>, &Problem)| {
            Ok(program?.with_stack(problem.stack()))
        };
        Ok(programs.into_iter().zip(problems).map(with_stack).collect())
    }

    /// What a report calls its program for `problem`.
    pub fn name(&self, problem: &Problem) -> String {
        match self {
            Subject::Solver => problem.id.clone(),
            Subject::Bundle(bundler) => format!("{} as {}", problem.id, bundler.language()),
            Subject::Own { name, .. } => name.clone(),
        }
    }

    /// Fails if the generator of `problem` is a template's, and this is not that template's solver.
    pub fn require_generator(&self, problem: &Problem) -> Result<()> {
        ensure!(
            !scaffold::has_unrelated_generator(problem, matches!(self, Subject::Own { .. })),
            "its generator is still the template's, which makes games of Nim for the template's \
             solver alone; edit `small`, `largest`, `input` and `brute_force` in \
             crates/{}/tests/stress.rs",
            problem.id
        );
        Ok(())
    }
}
