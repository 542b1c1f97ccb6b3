//! The options that several commands share.

use crate::bundle::{Bundler, Language};
use crate::candidates::OutsideJury;
use crate::subject::Subject;
use crate::workspace::{Selection, Workspace};
use crate::{files, own};
use anyhow::{Context, Result};
use sg_runner::Program;
use std::ffi::OsString;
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
    interactor: Option<OsString>,
    /// Grade with this Kattis validator; it is the interactor if the problem is interactive
    #[arg(long, value_name = "CMD", conflicts_with_all = ["checker", "interactor"])]
    validator: Option<OsString>,
}

/// Turns the CMD of an option into a program for the one chosen problem.
pub struct Commands<'a> {
    pub workspace: &'a Workspace,
    pub selection: &'a Selection,
}

impl Commands<'_> {
    pub fn program(&self, option: &str, command: &Option<OsString>) -> Result<Option<Program>> {
        let Some(command) = command else { return Ok(None) };
        self.selection.allow(option, true)?;
        let program = own::program(command, &self.workspace.cache);
        Ok(Some(program.with_context(|| format!("{option} {}", command.to_string_lossy()))?))
    }

    pub fn subject(&self, options: &SubjectOptions) -> Result<Subject> {
        if let Some(program) = self.program("--program", &options.program)? {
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
            validator: self.program("--validator", &options.validator)?,
        })
    }
}
