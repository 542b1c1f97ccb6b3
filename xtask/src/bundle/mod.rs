//! Has `sg-bundle` make one file for a judge, and compiles that file as the judge would.

pub mod advice;
mod crates;

use crate::judges::{Judge, Rust};
use crate::own::judge_crates::{self, Extern};
use crate::own::{Cc, Dialect, Rustc};
use crate::workspace::{Problem, Workspace};
use crate::{files, terminal, tools};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Edition;
use crates::{Crates, Refused};
use sg_runner::tool::{capture, succeed, Printed};
use sg_runner::{temporary, Ending, Kib, Program};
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

impl Language {
    /// The language that the name of the file `output` shows, or else the one that `judge` takes.
    pub fn choose(output: Option<&Path>, judge: Option<&Judge>) -> Language {
        let extension = output.and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
        match (extension.to_str(), judge.map(|judge| judge.rust)) {
            (Some("rs"), _) => Language::Rust,
            (Some("c" | "cc" | "cpp"), _) => Language::C,
            (_, None | Some(Rust::Yes(_))) => Language::Rust,
            (_, Some(Rust::No | Rust::Unlikely(_) | Rust::TooOld(_))) => Language::C,
        }
    }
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
    /// Holds the executables.
    folder: TempDir,
}

enum Target {
    Rust(Rustc),
    C { to_wasm: Option<PathBuf> },
}

pub struct Bundle {
    pub source: String,
    dialect: Dialect,
    /// The crates of the judge that it imports.
    externs: Vec<Extern>,
    /// If it is over the judge's size limit: by how much, and its largest parts.
    pub excess: Option<String>,
    /// The files that it was made from, and the folders of its libraries' code.
    origins: Vec<PathBuf>,
}

impl Bundler {
    /// `rustc` checks the Rust, or makes the C.
    pub fn new(language: Language, rustc: Option<&Path>) -> Result<Bundler> {
        let target = match language {
            Language::Rust => Target::Rust(Rustc::find(rustc)?),
            Language::C => Target::C { to_wasm: rustc.map(PathBuf::from) },
        };
        let bundler = Bundler { tool: tools::bundler()?, target, folder: temporary::folder()? };
        if language == Language::C {
            // This may take a minute, so the user sees what it prints.
            let mut prepare = bundler.command();
            prepare.arg("prepare");
            let ending = sg_runner::tool::run(prepare)?.ending;
            ensure!(ending == Ending::Status(0), "no C bundle can be made");
        }
        Ok(bundler)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.tool);
        if let Target::C { to_wasm: Some(rustc) } = &self.target {
            command.arg("--rustc").arg(rustc);
        }
        command
    }

    pub fn language(&self) -> Language {
        match self.target {
            Target::Rust(_) => Language::Rust,
            Target::C { .. } => Language::C,
        }
    }

    pub fn bundle(&self, workspace: &Workspace, problem: &Problem) -> Result<Bundle> {
        let judge = problem.judge;
        let dialect = Dialect::of(judge, problem.package.edition);
        let (crates, list) = (Crates::of(workspace, problem), temporary::file_with(b"")?);
        let mut command = self.command();
        command.args([
            "--lang",
            &self.language().to_string().to_lowercase(),
            "--name",
            &problem.id,
        ]);
        command.arg("--main").arg(&problem.main).arg("--sources-to").arg(list.path());
        command.args(dialect.options());
        // The C brings its own stack, so the one that the judge gives does not bound it.
        let stack = problem.limits.memory.max(problem.stack().unwrap_or(Kib(0)));
        command.args(["--stack-kib", &stack.0.to_string()]);
        command
            .args(judge.and_then(|it| it.source_limit).map(|it| format!("--limit={}", it.bytes)));
        let externs = self.pass_crates(&crates, workspace, &mut command)?;
        let Printed { ending, stdout: source, stderr } = capture(command)?;
        let message = stderr.trim_start_matches("error: ").trim_end().to_owned();
        let excess = match ending {
            Ending::Status(0) => None,
            Ending::Status(1) => Some(message),
            Ending::Status(2) => bail!("{message}"),
            _ => bail!("the bundler failed ({ending}):\n{message}"),
        };
        let mut origins: Vec<PathBuf> =
            fs::read_to_string(list.path())?.lines().map(PathBuf::from).collect();
        origins.extend(crates.other_files);
        Ok(Bundle { source, dialect, externs, excess, origins })
    }

    /// Adds the options for `crates` to `command`. Returns the judge's crates, which it has built.
    fn pass_crates(
        &self,
        crates: &Crates,
        workspace: &Workspace,
        command: &mut Command,
    ) -> Result<Vec<Extern>> {
        for library in &crates.libraries {
            let mut argument = OsString::from(format!("--library={}=", library.name));
            argument.push(&library.root);
            command.arg(argument);
            command.args(
                crates.features_of(library).map(|it| format!("--feature={}/{it}", library.name)),
            );
        }
        for Refused { name, cause } in &crates.refused {
            command.arg(format!("--foreign={name}={cause}"));
        }
        let offered: Vec<_> = crates.offered.values().copied().collect();
        match &self.target {
            Target::Rust(rustc) if crates.refused.is_empty() && !offered.is_empty() => {
                let externs = judge_crates::build(&offered, rustc, workspace)?;
                command.args(externs.iter().map(Extern::option)).env("RUSTC", &rustc.path);
                return Ok(externs);
            }
            Target::Rust(_) => {}
            Target::C { .. } => {
                let cause = "a C bundle cannot use the judge's crates";
                command.args(offered.iter().map(|it| format!("--foreign={}={cause}", it.name)));
            }
        }
        Ok(Vec::new())
    }

    /// Compiles `bundle` alone and optimised, outside the workspace.
    pub fn compile(&self, problem: &Problem, bundle: &Bundle) -> Result<Program> {
        let folder = self.folder.path().join(&problem.id);
        let (file, mut command, how) = match &self.target {
            Target::Rust(rustc) => {
                let wanted = bundle.dialect.edition;
                let edition = if rustc.knows(wanted) { wanted } else { Edition::E2021 };
                if edition != wanted {
                    let (id, version) = (&problem.id, rustc.version);
                    terminal::warn(&format!(
                        "{id}: rustc {version} lacks edition {wanted}, so {edition} is used"
                    ));
                }
                let dialect = Dialect { edition, ..bundle.dialect };
                let command = rustc.command("main.rs".as_ref(), dialect, &bundle.externs);
                let with_crates =
                    if bundle.externs.is_empty() { "" } else { " with the judge's crates" };
                ("main.rs", command, format!("in edition {edition}{with_crates}"))
            }
            Target::C { .. } => ("main.c", Cc::for_c()?.command("main.c".as_ref()), "as C".into()),
        };
        let executable = folder.join(format!("main{EXE_SUFFIX}"));
        fs::create_dir_all(&folder)?;
        temporary::write(&folder.join(file), &bundle.source)?;
        command.arg("-o").arg(&executable).current_dir(&folder);
        succeed(command).with_context(|| format!("the bundle does not compile {how}"))?;
        Ok(Program::new(executable).with_stack(problem.stack()))
    }
}

impl Bundle {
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
