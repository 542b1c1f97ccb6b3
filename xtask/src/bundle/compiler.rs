//! Finds compilers and runs them on one file.

use anyhow::{bail, ensure, Context, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

const WASM: &str = "wasm32-unknown-unknown";

/// What to optimise for.
#[derive(Clone, Copy)]
pub enum Goal {
    Speed,
    Size,
}

/// A Rust compiler that is known to run.
#[derive(Debug)]
pub struct Rustc(PathBuf);

impl Rustc {
    /// `chosen`, or else the `rustc` on `PATH`.
    pub fn native(chosen: Option<&Path>) -> Result<Rustc> {
        let rustc = Rustc(anchored(chosen.unwrap_or(Path::new("rustc")))?);
        run(Command::new(&rustc.0).arg("--version"))?;
        Ok(rustc)
    }

    /// `chosen`, or else the first `rustc` on `PATH` that has the WebAssembly target.
    pub fn for_wasm(chosen: Option<&Path>) -> Result<Rustc> {
        let advice = format!("run `rustup target add {WASM}`");
        if let Some(path) = chosen {
            let rustc = Rustc::native(chosen)?;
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
    pub fn wasm(&self, source: &str, goal: Goal) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let mut command = Command::new(&self.0);
        // No `extern` block suits both rustc 1.63 and edition 2024.
        command.args(["--edition", "2021", "--target", WASM, "--crate-type", "cdylib", "main.rs"]);
        command.args(["--cap-lints", "allow", "-Clto", "-Cpanic=abort", "-Ccodegen-units=1"]);
        command.args(["-Clink-arg=--emit-relocs", "-Clink-arg=--strip-debug"]);
        // The translation puts the stack elsewhere, so the linker need leave no room for it.
        command.arg("-Clink-arg=-zstack-size=1024");
        command.arg(match goal {
            Goal::Speed => "-Copt-level=3",
            Goal::Size => "-Copt-level=s",
        });
        Ok(fs::read(build(&mut command, folder.path(), "main.rs", source, "main.wasm")?)?)
    }

    /// Compiles `source` as a judge would.
    pub fn executable(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        let mut command = Command::new(&self.0);
        command.args(["--edition", "2021", "-O", "main.rs"]);
        build(&mut command, folder, "main.rs", source, &format!("main{EXE_SUFFIX}"))
    }
}

/// A C compiler that is known to run.
#[derive(Debug)]
pub struct Cc {
    program: PathBuf,
    flags: Vec<String>,
}

impl Cc {
    /// `$CC` with its flags, or else the first of the usual names.
    pub fn find() -> Result<Cc> {
        let chosen = env::var("CC").unwrap_or_default();
        let mut words = chosen.split_whitespace();
        // Unlike `--version`, this is understood by tcc too.
        let starts = |program: &Path| Command::new(program).arg("-v").stdin(Stdio::null()).output();
        let Some(program) = words.next() else {
            let mut usual = ["cc", "gcc", "clang"].into_iter().map(PathBuf::from);
            let program = usual.find(|program| starts(program).is_ok());
            let program = program.context("checking a C bundle needs cc, gcc, clang or $CC")?;
            return Ok(Cc { program, flags: Vec::new() });
        };
        let program = anchored(Path::new(program))?;
        starts(&program).with_context(|| format!("cannot run {} from $CC", program.display()))?;
        Ok(Cc { program, flags: words.map(String::from).collect() })
    }

    /// Compiles `source` as a judge would. The flags of `$CC` come last, so they win.
    pub fn executable(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        let mut command = Command::new(&self.program);
        command.arg("-O2").args(&self.flags).args(["main.c", "-lm"]);
        build(&mut command, folder, "main.c", source, &format!("main{EXE_SUFFIX}"))
    }
}

/// A bare name is left to the search of `PATH`. Any other path must survive a change of folder.
fn anchored(program: &Path) -> Result<PathBuf> {
    Ok(if program.components().count() > 1 { path::absolute(program)? } else { program.into() })
}

/// Writes `source` to the file `input` in `folder`, and has `command` make `output` there.
fn build(
    command: &mut Command,
    folder: &Path,
    input: &str,
    source: &str,
    output: &str,
) -> Result<PathBuf> {
    let input = folder.join(input);
    fs::write(&input, source).with_context(|| format!("cannot write {}", input.display()))?;
    run(command.args(["-o", output]).current_dir(folder)).context("the bundle does not compile")?;
    Ok(folder.join(output))
}

/// Returns what `command` prints, or an error with its complaints.
fn run(command: &mut Command) -> Result<String> {
    let name = Path::new(command.get_program()).display().to_string();
    let output =
        command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {name}"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        let complaints = String::from_utf8_lossy(&output.stderr);
        bail!("{name} failed ({}):\n{printed}{}", output.status, complaints.trim_end());
    }
    Ok(printed.into_owned())
}
