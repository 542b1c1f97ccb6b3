//! Turns a CMD of the command line into a program. No shell is involved.

mod cache;
mod compilers;

pub use compilers::{Cc, Rustc};

use anyhow::{bail, ensure, Context, Result};
use compilers::SourceKind;
use sg_runner::Program;
use std::ffi::OsStr;
use std::path::{self, Path};
use which::which;

/// `command` is a file if one has that name. Otherwise it is a command line, whose first word is a
/// file or a program on `PATH`. Source files are compiled into `cache`.
pub fn program(command: &OsStr, cache: &Path) -> Result<Program> {
    if Path::new(command).exists() {
        return of_file(command.as_ref(), cache);
    }
    let words = shlex::split(command.to_str().context("No such file")?);
    let words = words.context("No such file, and as a command line it has an unclosed quote")?;
    let Some((first, arguments)) = words.split_first() else { bail!("the command is empty") };
    let program = match Path::new(first) {
        file if file.is_file() => of_file(file, cache)?,
        _ => match which(first) {
            Ok(path) => Program::new(path),
            Err(_) if arguments.is_empty() => bail!("No such file, and no such program on PATH"),
            Err(_) => bail!("No such file, and `{first}` is no file and no program on PATH"),
        },
    };
    Ok(arguments.iter().fold(program, Program::arg))
}

fn of_file(file: &Path, cache: &Path) -> Result<Program> {
    ensure!(file.is_file(), "it is not a file");
    // A bare name would be looked up in PATH.
    let file = path::absolute(file)?;
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let kind = match &*extension {
        "cpp" | "cc" | "cxx" | "c++" => SourceKind::Cpp,
        "c" => SourceKind::C,
        "rs" => SourceKind::Rust,
        "py" if !names_its_interpreter(&file) => {
            let python = which("python3").or_else(|_| which("python"));
            return Ok(Program::new(python.context("there is no python3 on PATH")?).arg(file));
        }
        _ => {
            ensure!(which(&file).is_ok(), "it is not executable, nor a .cpp, .c, .rs or .py file");
            return Ok(Program::new(file));
        }
    };
    Ok(Program::new(cache::compiled(&file, kind, cache)?))
}

/// Whether the system can run the script by its first line, which a CR at its end prevents.
fn names_its_interpreter(script: &Path) -> bool {
    let text = std::fs::read(script).unwrap_or_default();
    cfg!(unix) && which(script).is_ok() && text.starts_with(b"#!") && !text.contains(&b'\r')
}
