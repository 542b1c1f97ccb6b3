//! Has `sg-bundle` make one file for a judge, and compiles that file as the judge would.

pub mod advice;
pub mod check;
mod crates;

use crate::judges::{self, Judge};
use crate::own::{Cc, Rustc};
use crate::workspace::{Problem, Workspace};
use crate::{files, terminal, tools};
use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::Edition;
use crates::Crates;
use harness::internal::succeed;
use harness::Program;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};
use tempfile::TempDir;

/// The language of a bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// The solver as written, with the parts of sg-core that it reaches
    Rust,
    /// Generated from the Rust, for judges that take only C or C++
    C,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Language::Rust => "Rust",
            Language::C => "C",
        })
    }
}

/// Makes and compiles bundles in one language.
pub struct Bundler {
    tool: PathBuf,
    target: Target,
    /// In place of each problem's own.
    judge: Option<&'static Judge>,
    /// Holds the executables.
    folder: TempDir,
}

enum Target {
    Rust(Rustc),
    C { to_wasm: Option<PathBuf> },
}

pub struct Bundle {
    pub source: String,
    pub judge: Option<&'static Judge>,
    edition: Edition,
    /// What the bundler printed, in whole lines.
    warnings: String,
    /// The files that it was made from, and the folders of its libraries' code.
    origins: Vec<PathBuf>,
}

impl Bundler {
    /// `rustc` checks the Rust, or makes the C.
    pub fn new(
        language: Language,
        rustc: Option<&Path>,
        judge: Option<&'static Judge>,
    ) -> Result<Bundler> {
        let target = match language {
            Language::Rust => Target::Rust(Rustc::find(rustc)?),
            Language::C => Target::C { to_wasm: rustc.map(PathBuf::from) },
        };
        Ok(Bundler { tool: tools::bundler()?, target, judge, folder: tempfile::tempdir()? })
    }

    pub fn language(&self) -> Language {
        match self.target {
            Target::Rust(_) => Language::Rust,
            Target::C { .. } => Language::C,
        }
    }

    pub fn bundle(&self, workspace: &Workspace, problem: &Problem) -> Result<Bundle> {
        let judge = self.judge.or_else(|| judges::of_group(&problem.settings.judge));
        let edition =
            judge.and_then(|it| it.compiler()?.edition).unwrap_or(problem.package.edition);
        let (crates, list) = (Crates::of(workspace, problem), tempfile::NamedTempFile::new()?);
        let mut command = Command::new(&self.tool);
        command.args([
            "--lang",
            &self.language().to_string().to_lowercase(),
            "--name",
            &problem.id,
        ]);
        command.arg("--main").arg(&problem.main).arg("--sources-to").arg(list.path());
        command.args(["--edition", edition.as_str()]);
        let stack = problem.settings.stack.unwrap_or(problem.limits.memory);
        command.args(["--stack-kib", &stack.0.to_string()]);
        command
            .args(judge.and_then(|it| it.source_limit).map(|it| format!("--limit={}", it.bytes)));
        for library in &crates.libraries {
            let mut argument = OsString::from(format!("--library={}=", library.name));
            argument.push(&library.root);
            command.arg(argument);
        }
        command.args(crates.foreign.iter().map(|name| format!("--foreign={name}")));
        if let Target::C { to_wasm: Some(rustc) } = &self.target {
            command.arg("--rustc").arg(rustc);
        }
        let printed = succeed(command).map_err(without_tool_name)?;
        let mut origins: Vec<PathBuf> =
            fs::read_to_string(list.path())?.lines().map(PathBuf::from).collect();
        origins.extend(crates.other_files);
        Ok(Bundle { source: printed.stdout, judge, edition, warnings: printed.stderr, origins })
    }

    /// Compiles `bundle` alone and optimised, outside the workspace.
    pub fn compile(&self, problem: &Problem, bundle: &Bundle) -> Result<Program> {
        let folder = self.folder.path().join(&problem.id);
        let (file, mut command, how) = match &self.target {
            Target::Rust(rustc) => {
                let edition =
                    if rustc.knows(bundle.edition) { bundle.edition } else { Edition::E2021 };
                if edition != bundle.edition {
                    let (id, version, wanted) = (&problem.id, rustc.version, bundle.edition);
                    terminal::warn(&format!(
                        "{id}: rustc {version} lacks edition {wanted}, so {edition} is used"
                    ));
                }
                (
                    "main.rs",
                    rustc.command("main.rs".as_ref(), edition),
                    format!("in edition {edition}"),
                )
            }
            Target::C { .. } => ("main.c", Cc::for_c()?.command("main.c".as_ref()), "as C".into()),
        };
        let executable = folder.join(format!("main{EXE_SUFFIX}"));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(file), &bundle.source)?;
        command.arg("-o").arg(&executable).current_dir(&folder);
        succeed(command).with_context(|| format!("the bundle does not compile {how}"))?;
        Ok(Program::new(executable).with_stack(problem.settings.stack))
    }
}

impl Bundle {
    pub fn print_warnings(&self) {
        anstream::eprint!("{}", self.warnings);
    }

    /// Fails if writing to `path` would replace something that the bundle was made from.
    pub fn check_destination(&self, path: &Path) -> Result<()> {
        let mut origins = self.origins.iter().flat_map(walkdir::WalkDir::new).flatten();
        let is_origin = path.is_file()
            && origins.any(|origin| same_file::is_same_file(origin.path(), path).unwrap_or(false));
        ensure!(
            !is_origin,
            "-o {} would replace a source of the bundle; name another file",
            files::shown(path)
        );
        Ok(())
    }
}

/// A refusal by the bundler is a message for the user as it stands.
fn without_tool_name(error: anyhow::Error) -> anyhow::Error {
    match error.to_string().split_once("(exit status 2):\nerror: ") {
        Some((_, refusal)) => anyhow!("cannot bundle: {refusal}"),
        None => error,
    }
}
