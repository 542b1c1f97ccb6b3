//! Has `sg-bundle` make one file for a judge, and compiles that file as the judge would.

pub mod advice;
mod crates;

use crate::judges::{Judge, Rust};
use crate::own::{Cc, Rustc};
use crate::workspace::{Problem, Workspace};
use crate::{files, terminal, tools};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Edition;
use crates::Crates;
use sg_runner::tool::{capture, succeed, Printed};
use sg_runner::{Ending, Kib, Program};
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
    edition: Edition,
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
        let bundler = Bundler { tool: tools::bundler()?, target, folder: tempfile::tempdir()? };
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
        let edition =
            judge.and_then(Judge::compiler).map_or(problem.package.edition, |it| it.edition);
        let (crates, list) = (Crates::of(workspace, problem), tempfile::NamedTempFile::new()?);
        let mut command = self.command();
        command.args([
            "--lang",
            &self.language().to_string().to_lowercase(),
            "--name",
            &problem.id,
        ]);
        command.arg("--main").arg(&problem.main).arg("--sources-to").arg(list.path());
        command.args(["--edition", edition.as_str()]);
        // The C brings its own stack, so the one that the judge gives does not bound it.
        let stack = problem.limits.memory.max(problem.stack().unwrap_or(Kib(0)));
        command.args(["--stack-kib", &stack.0.to_string()]);
        command
            .args(judge.and_then(|it| it.source_limit).map(|it| format!("--limit={}", it.bytes)));
        for library in &crates.libraries {
            let mut argument = OsString::from(format!("--library={}=", library.name));
            argument.push(&library.root);
            command.arg(argument);
        }
        command.args(crates.foreign.iter().map(|name| format!("--foreign={name}")));
        command.args(cfg_flags(problem));
        let Printed { ending, stdout: source, stderr } = capture(command)?;
        let message = stderr.trim_start_matches("error: ").trim_end().to_owned();
        let excess = match ending {
            Ending::Status(0) => None,
            Ending::Status(1) => Some(message),
            Ending::Status(2) => bail!("cannot bundle: {message}"),
            _ => bail!("the bundler failed ({ending}):\n{message}"),
        };
        let mut origins: Vec<PathBuf> =
            fs::read_to_string(list.path())?.lines().map(PathBuf::from).collect();
        origins.extend(crates.other_files);
        Ok(Bundle { source, edition, excess, origins })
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
                let mut command = rustc.command("main.rs".as_ref(), edition);
                command.args(cfg_flags(problem));
                ("main.rs", command, format!("in edition {edition}"))
            }
            Target::C { .. } => ("main.c", Cc::for_c()?.command("main.c".as_ref()), "as C".into()),
        };
        let executable = folder.join(format!("main{EXE_SUFFIX}"));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(file), &bundle.source)?;
        command.arg("-o").arg(&executable).current_dir(&folder);
        succeed(command).with_context(|| format!("the bundle does not compile {how}"))?;
        Ok(Program::new(executable).with_stack(problem.stack()))
    }
}

/// The `cfg`s of the problem's judge, as both rustc and the bundler take them.
fn cfg_flags(problem: &Problem) -> impl Iterator<Item = String> {
    problem.judge.into_iter().flat_map(|judge| judge.cfgs).map(|name| format!("--cfg={name}"))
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
