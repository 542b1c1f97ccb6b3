//! Finds a rustc that compiles to WebAssembly, and runs it on one file.

use super::diagnostics::FILE;
use anyhow::{ensure, Context, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output, Stdio};

const WASM: &str = "wasm32-unknown-unknown";

/// What to optimise for.
#[derive(Clone, Copy)]
pub enum Goal {
    Speed,
    Size,
}

pub struct Compiled {
    /// The module, unless rustc failed.
    pub wasm: Option<Vec<u8>>,
    /// What rustc said, as lines of JSON.
    pub messages: String,
}

/// A Rust compiler that is known to run.
#[derive(Debug)]
pub struct Rustc(PathBuf);

impl Rustc {
    /// `chosen`, or else the first `rustc` on `PATH` that has the WebAssembly target.
    pub fn find(chosen: Option<&Path>) -> Result<Rustc> {
        let advice = format!("run `rustup target add {WASM}`");
        if let Some(path) = chosen {
            let rustc = Rustc(anchored(path)?);
            run(Command::new(&rustc.0).arg("--version"))?;
            ensure!(rustc.has_wasm(), "{} lacks the target {WASM}; {advice}", path.display());
            return Ok(rustc);
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let files = env::split_paths(&path).map(|it| it.join(format!("rustc{EXE_SUFFIX}")));
        let mut all = files.filter_map(|file| path::absolute(file).ok()).map(Rustc);
        all.find(Rustc::has_wasm)
            .with_context(|| format!("a C bundle needs a rustc with the target {WASM}; {advice}"))
    }

    fn has_wasm(&self) -> bool {
        let folder =
            run(Command::new(&self.0).args(["--print", "target-libdir", "--target", WASM]));
        let files = folder.ok().and_then(|folder| fs::read_dir(folder.trim_end()).ok());
        let mut names = files.into_iter().flatten().flatten().map(|file| file.file_name());
        names.any(|name| name.to_string_lossy().starts_with("libstd-"))
    }

    /// Compiles `source` to a WebAssembly module that keeps its symbols and relocations.
    pub fn compile(&self, source: &str, goal: Goal) -> Result<Compiled> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let (input, output) = (folder.path().join(FILE), folder.path().join("main.wasm"));
        fs::write(&input, source).with_context(|| format!("cannot write {}", input.display()))?;
        let mut command = Command::new(&self.0);
        command.current_dir(&folder).args([FILE, "-o"]).arg(&output);
        // No `extern` block suits both rustc 1.63 and edition 2024.
        command.args(["--edition", "2021", "--target", WASM, "--crate-type", "cdylib"]);
        // The solver's own `deny` and `forbid` must not reject the code that is pasted below it.
        command.args(["--cap-lints", "warn", "--error-format", "json"]);
        command.args(["-Clto", "-Cpanic=abort", "-Ccodegen-units=1"]);
        command.args(["-Clink-arg=--emit-relocs", "-Clink-arg=--strip-debug"]);
        // The translation puts the stack elsewhere, so the linker need leave no room for it.
        command.arg("-Clink-arg=-zstack-size=1024");
        command.arg(match goal {
            Goal::Speed => "-Copt-level=3",
            Goal::Size => "-Copt-level=s",
        });
        // Only short loops of a fixed length gain enough from unrolling to be worth their text.
        for option in ["runtime=0", "allow-partial=0", "full-max-count=8"] {
            command.arg(format!("-Cllvm-args=-unroll-{option}"));
        }
        let Output { status, stderr, .. } = finish(&mut command)?;
        let wasm = status.success().then(|| fs::read(output)).transpose()?;
        Ok(Compiled { wasm, messages: String::from_utf8_lossy(&stderr).into_owned() })
    }
}

/// A bare name is left to the search of `PATH`. Any other path must survive a change of folder.
fn anchored(program: &Path) -> Result<PathBuf> {
    Ok(if program.components().count() > 1 { path::absolute(program)? } else { program.into() })
}

fn finish(command: &mut Command) -> Result<Output> {
    let output = command.stdin(Stdio::null()).output();
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// Returns what `command` prints, or an error with its messages.
fn run(command: &mut Command) -> Result<String> {
    let Output { status, stdout, stderr } = finish(command)?;
    let (name, messages) = (command.get_program().display(), String::from_utf8_lossy(&stderr));
    ensure!(status.success(), "{name} failed ({status}):\n{}", messages.trim_end());
    Ok(String::from_utf8_lossy(&stdout).into_owned())
}
