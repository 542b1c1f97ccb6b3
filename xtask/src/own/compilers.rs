//! Finds compilers, and calls them as judges do.

use crate::judges::RustVersion;
use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use sg_runner::tool::succeed;
use std::path::{Path, PathBuf};
use std::process::Command;
use which::which;

/// The language of a user's source file.
#[derive(Clone, Copy)]
pub enum SourceKind {
    C,
    Cpp,
    Rust,
}

/// A Rust compiler that is known to run.
pub struct Rustc {
    path: PathBuf,
    pub version: RustVersion,
}

impl Rustc {
    /// `chosen`, or else the `rustc` on `PATH`.
    pub fn find(chosen: Option<&Path>) -> Result<Rustc> {
        let path = located(chosen.unwrap_or(Path::new("rustc")))?;
        let mut command = Command::new(&path);
        command.arg("--version");
        let printed = succeed(command)?.stdout;
        let version = printed.split_whitespace().nth(1).and_then(|it| Version::parse(it).ok());
        let version =
            version.with_context(|| format!("{} is not a Rust compiler", path.display()))?;
        Ok(Rustc { path, version: version.into() })
    }

    pub fn knows(&self, edition: Edition) -> bool {
        edition <= Edition::E2021 || self.version >= RustVersion(85)
    }

    /// The command that compiles `source`, without its `-o`.
    pub fn command(&self, source: &Path, edition: Edition) -> Command {
        let mut command = Command::new(&self.path);
        command.args(["-O", "--crate-name=main", "--edition", edition.as_str()]).arg(source);
        command.args(["--deny=overflowing_literals", "--deny=arithmetic_overflow"]);
        command
    }
}

/// A C or C++ compiler.
pub struct Cc {
    program: PathBuf,
    flags: Vec<String>,
}

impl Cc {
    /// `$CC` with its flags, or else the first of the usual names.
    pub fn for_c() -> Result<Cc> {
        Cc::find("CC", ["cc", "gcc", "clang"], &[])
    }

    /// Likewise `$CXX`.
    pub fn for_cpp() -> Result<Cc> {
        Cc::find("CXX", ["g++", "c++", "clang++"], &["-std=gnu++2a"])
    }

    fn find(variable: &str, usual: [&str; 3], defaults: &[&str]) -> Result<Cc> {
        let chosen = std::env::var(variable).unwrap_or_default();
        let mut words = chosen.split_whitespace();
        let program = match words.next() {
            Some(program) => located(Path::new(program))?,
            None => usual.into_iter().find_map(|name| which(name).ok()).with_context(|| {
                format!("there is no compiler: install {}, or set ${variable}", usual.join(" or "))
            })?,
        };
        Ok(Cc { program, flags: defaults.iter().copied().chain(words).map(String::from).collect() })
    }

    /// The command that compiles `source`, without its `-o`. The user's flags come last, so they win.
    pub fn command(&self, source: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["-O2", "-DONLINE_JUDGE"]).args(&self.flags).arg(source).arg("-lm");
        command
    }
}

/// An absolute path, since compilers run in other folders.
fn located(program: &Path) -> Result<PathBuf> {
    which(program).with_context(|| format!("cannot run {}", program.display()))
}
