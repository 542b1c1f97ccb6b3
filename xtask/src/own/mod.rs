//! Turns a CMD of the command line into a program.

mod cache;
mod command_line;
mod compilers;
pub mod judge_crates;

pub use compilers::{Cc, Dialect, Rustc};

use crate::workspace::Workspace;
use anyhow::{bail, ensure, Context, Result};
use compilers::SourceKind;
use sg_runner::grading::{Convention, JuryProgram};
use sg_runner::{tool, Program};
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use which::{which, which_all};

pub struct Builder<'a> {
    /// Its cache holds what is compiled.
    pub workspace: &'a Workspace,
    pub dialect: Dialect,
}

impl Builder<'_> {
    /// `command` is a file if one has that name. Otherwise it is a command line, whose first word is
    /// a file or a program on `PATH`.
    pub fn program(&self, command: &OsStr) -> Result<Program> {
        if Path::new(command).exists() {
            return self.of_file(command.as_ref());
        }
        self.of_words(&words(command)?)
    }

    /// Likewise for a Kattis validator, whose flags come after the arguments that xtask gives it.
    pub fn validator(&self, command: &OsStr) -> Result<JuryProgram> {
        if Path::new(command).exists() {
            return Ok(JuryProgram::new(self.program(command)?, Convention::Kattis));
        }
        let mut words = words(command)?;
        let flags = words.split_off(command_line::length_before_flags(&words));
        Ok(JuryProgram { flags, ..JuryProgram::new(self.of_words(&words)?, Convention::Kattis) })
    }

    fn of_words(&self, words: &[String]) -> Result<Program> {
        let Some((first, arguments)) = words.split_first() else { bail!("the command is empty") };
        let program = match which(first) {
            _ if Path::new(first).is_file() => self.of_file(first.as_ref())?,
            _ if first == "python3" => Program::new(python()?),
            Ok(path) => Program::new(path),
            Err(_) if arguments.is_empty() => bail!("No such file, and no such program on PATH"),
            Err(_) => bail!("No such file, and `{first}` is neither a file nor a program on PATH"),
        };
        Ok(arguments.iter().fold(program, Program::arg))
    }

    fn of_file(&self, file: &Path) -> Result<Program> {
        ensure!(file.is_file(), "it is not a file");
        // A bare name would be looked up in PATH.
        let file = path::absolute(file)?;
        if let Some(kind) = SourceKind::of(&file) {
            return Ok(Program::new(self.compiled(&file, kind)?));
        }
        if is_python(&file) && !names_its_interpreter(&file) {
            return Ok(Program::new(python()?).arg(file));
        }
        ensure!(which(&file).is_ok(), "it is not executable, nor a .cpp, .c, .rs or .py file");
        Ok(Program::new(file))
    }

    fn compiled(&self, source: &Path, kind: SourceKind) -> Result<PathBuf> {
        let compile = |command| cache::compiled(command, kind, &self.workspace.cache);
        let rustc = match kind {
            SourceKind::C => return compile(Cc::for_c()?.command(source)),
            SourceKind::Cpp => return compile(Cc::for_cpp()?.command(source)),
            SourceKind::Rust => Rustc::find(None)?,
        };
        // A name such as `num` may be a module, so crates are built only if `std` is not enough.
        compile(rustc.command(source, self.dialect, &[])).or_else(|error| {
            let text = std::fs::read_to_string(source).unwrap_or_default();
            let named = judge_crates::named_in(&text, self.dialect.crates);
            if named.is_empty() {
                return Err(error);
            }
            let externs = judge_crates::build(&named, &rustc, self.workspace)?;
            compile(rustc.command(source, self.dialect, &externs))
        })
    }
}

fn words(command: &OsStr) -> Result<Vec<String>> {
    command_line::words(command.to_str().context("No such file")?)
        .context("No such file, and as a command line it has an unclosed quote")
}

fn is_source(file: &Path) -> bool {
    SourceKind::of(file).is_some() || is_python(file)
}

fn is_python(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

/// The first Python on `PATH` that runs. On Windows `python3` often only opens the Store.
fn python() -> Result<PathBuf> {
    let runs = |python: &PathBuf| {
        let mut command = Command::new(python);
        command.arg("--version");
        tool::succeed(command).is_ok()
    };
    let mut installed = ["python3", "python", "py"].into_iter().flat_map(which_all).flatten();
    let python = installed.find(runs);
    sg_common::interrupt::check()?;
    python.context("no python3, python or py on PATH runs")
}

/// Whether the system can run the script by its first line, which a CR at its end prevents.
fn names_its_interpreter(script: &Path) -> bool {
    let text = std::fs::read(script).unwrap_or_default();
    cfg!(unix) && which(script).is_ok() && text.starts_with(b"#!") && !text.contains(&b'\r')
}
