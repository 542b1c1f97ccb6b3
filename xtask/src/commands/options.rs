//! The options that several commands share.

use crate::bundle::{Bundler, Language};
use crate::candidates::OutsideJury;
use crate::files;
use crate::own::{Builder, Dialect};
use crate::subject::Subject;
use crate::workspace::{Selection, Workspace};
use anyhow::{Context, Result};
use sg_runner::Program;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

pub const CMD: &str = "\
A CMD is an executable, a command line, or a .cpp, .c, .rs or .py file.";

#[derive(clap::Args)]
pub struct SubjectOptions {
    /// Test your own program for one problem
    #[arg(long, value_name = "CMD", conflicts_with = "bundled")]
    program: Option<OsString>,
    /// Test each solver's bundle, compiled alone
    #[arg(long, value_name = "LANG")]
    bundled: Option<Language>,
    /// The compiler for --bundled
    #[arg(long, value_name = "PATH", requires = "bundled")]
    rustc: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct JuryOptions {
    /// Grade output with this checker, called as testlib's are
    #[arg(long, value_name = "CMD")]
    checker: Option<OsString>,
    /// Talk to this interactor, called as testlib's are
    #[arg(long, value_name = "CMD")]
    pub interactor: Option<OsString>,
    /// Grade with this Kattis validator and its flags; it is the interactor if the problem is interactive
    #[arg(long, value_name = "CMD", conflicts_with_all = ["checker", "interactor"])]
    validator: Option<OsString>,
}

impl JuryOptions {
    pub fn is_given(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some() || self.validator.is_some()
    }
}

/// Turns the CMD of an option into a program for the one chosen problem.
pub struct Commands<'a> {
    pub workspace: &'a Workspace,
    pub selection: &'a Selection,
}

impl Commands<'_> {
    /// A program that helps with the test, such as a brute force.
    pub fn program(&self, option: &str, command: &Option<OsString>) -> Result<Option<Program>> {
        self.build(option, command, |it| self.for_tools().program(it))
    }

    /// The program of `--program`, which is compiled as the problem's judge would.
    pub fn own_program(&self, command: &Option<OsString>) -> Result<Option<Program>> {
        let builder = Builder { workspace: self.workspace, dialect: self.dialect() };
        self.build("--program", command, |it| builder.program(it))
    }

    fn for_tools(&self) -> Builder<'_> {
        let dialect = Dialect { crates: self.dialect().crates, ..Dialect::PLAIN };
        Builder { workspace: self.workspace, dialect }
    }

    fn dialect(&self) -> Dialect {
        Dialect::of(self.selection.problems.first().and_then(|it| it.judge), Dialect::PLAIN.edition)
    }

    fn build<T>(
        &self,
        option: &str,
        command: &Option<OsString>,
        build: impl Fn(&OsStr) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(command) = command else { return Ok(None) };
        self.selection.allow(option, true)?;
        Ok(Some(build(command).with_context(|| format!("{option} {}", command.display()))?))
    }

    pub fn subject(&self, options: &SubjectOptions) -> Result<Subject> {
        if let Some(program) = self.own_program(&options.program)? {
            let name = files::shown(options.program.clone().unwrap_or_default().as_ref());
            return Ok(Subject::Own { program, name });
        }
        Ok(match options.bundled {
            Some(language) => Subject::Bundle(Bundler::new(language, options.rustc.as_deref())?),
            None => Subject::Solver,
        })
    }

    pub fn jury(&self, options: &JuryOptions) -> Result<OutsideJury> {
        Ok(OutsideJury {
            checker: self.program("--checker", &options.checker)?,
            interactor: self.program("--interactor", &options.interactor)?,
            validator: self
                .build("--validator", &options.validator, |it| self.for_tools().validator(it))?,
        })
    }
}
