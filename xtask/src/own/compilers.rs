//! Finds compilers, and calls them as judges do.

use super::command_line;
use super::judge_crates::Extern;
use crate::judges::{Judge, OfferedCrate, RustVersion};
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

impl SourceKind {
    pub fn of(file: &Path) -> Option<SourceKind> {
        match &*file.extension()?.to_string_lossy().to_lowercase() {
            "cpp" | "cc" | "cxx" | "c++" => Some(SourceKind::Cpp),
            "c" => Some(SourceKind::C),
            "rs" => Some(SourceKind::Rust),
            _ => None,
        }
    }
}

/// How a file of Rust is compiled.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub edition: Edition,
    pub cfgs: &'static [&'static str],
    /// Those that it may use.
    pub crates: &'static [OfferedCrate],
}

impl Dialect {
    pub const PLAIN: Dialect = Dialect { edition: Edition::E2021, cfgs: &[], crates: &[] };

    /// As `judge` compiles it. `edition` applies if that is not known.
    pub fn of(judge: Option<&Judge>, edition: Edition) -> Dialect {
        let Some(judge) = judge else { return Dialect { edition, ..Dialect::PLAIN } };
        let edition = judge.compiler().map_or(edition, |compiler| compiler.edition);
        Dialect { edition, cfgs: judge.cfgs, crates: judge.crates }
    }

    /// The options with which both rustc and the bundler take it.
    pub fn options(self) -> impl Iterator<Item = String> {
        let cfgs = self.cfgs.iter().map(|name| format!("--cfg={name}"));
        cfgs.chain([format!("--edition={}", self.edition)])
    }
}

/// A Rust compiler that is known to run.
pub struct Rustc {
    pub path: PathBuf,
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
    pub fn command(&self, source: &Path, dialect: Dialect, externs: &[Extern]) -> Command {
        let mut command = Command::new(&self.path);
        command.args(["-O", "--crate-name=main"]).args(dialect.options()).arg(source);
        for library in externs {
            command.arg(library.option()).arg("-L").arg(library.file.with_file_name(""));
        }
        command.args(["--deny=overflowing_literals", "--deny=arithmetic_overflow"]);
        command
    }
}

/// A C or C++ compiler.
pub struct Cc {
    program: PathBuf,
    /// The compiler, where `program` is a wrapper such as ccache.
    wrapped: Vec<String>,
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
        let words = compiler_words(chosen.trim());
        let mut words =
            words.with_context(|| format!("${variable} has an unclosed quote"))?.into_iter();
        let program = match words.next() {
            Some(program) => located(Path::new(&program))?,
            None => usual.into_iter().find_map(|name| which(name).ok()).with_context(|| {
                format!("there is no compiler: install {}, or set ${variable}", usual.join(" or "))
            })?,
        };
        let wrapped: Vec<String> =
            words.clone().take_while(|word| !word.starts_with('-')).collect();
        let flags = defaults.iter().map(|flag| flag.to_string()).chain(words.skip(wrapped.len()));
        Ok(Cc { program, flags: flags.collect(), wrapped })
    }

    /// The command that compiles `source`, without its `-o`. The user's flags come last, so they win.
    pub fn command(&self, source: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.wrapped)
            .args(["-O2", "-DONLINE_JUDGE"])
            .args(&self.flags)
            .arg(source)
            .arg("-lm");
        command
    }
}

/// The words of `$CC` or `$CXX`, in which the path of the compiler may have spaces and no quotes.
fn compiler_words(line: &str) -> Option<Vec<String>> {
    let mut ends = line.match_indices(' ').map(|(end, _)| end).chain([line.len()]);
    match ends.find(|&end| which(&line[..end]).is_ok()) {
        Some(end) => Some([vec![line[..end].into()], command_line::words(&line[end..])?].concat()),
        None => command_line::words(line),
    }
}

/// An absolute path, since compilers run in other folders.
fn located(program: &Path) -> Result<PathBuf> {
    which(program).with_context(|| format!("cannot run {}", program.display()))
}
