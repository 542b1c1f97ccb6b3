//! What the tests of bundles share: the compilers, and running what they build.

use sg_bundle::{Library, Solver};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

/// Compilers that must turn a C bundle into a program that runs here.
pub const C_COMPILERS: [&str; 4] = [
    "gcc -std=gnu89 -O2 -pedantic-errors -Wno-long-long -Werror",
    "g++ -std=c++98 -m32 -pedantic-errors -Wno-long-long -Werror",
    "tcc",
    "gcc -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all",
];

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

/// A solver of the real `sg-core`, for a judge with no limits.
pub fn solver(name: &str, main: PathBuf) -> Solver {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/sg-core/src/lib.rs");
    Solver {
        name: name.into(),
        main,
        libraries: vec![Library { name: "sg_core".into(), root }],
        ..Solver::default()
    }
}

/// The compilers with `rust-src` that `SG_TEST_RUSTCS` lists, in the form of `PATH`.
/// Without it, `None` leaves the choice to the bundler.
pub fn wasm_compilers() -> Vec<Option<PathBuf>> {
    match env::var_os("SG_TEST_RUSTCS").filter(|list| !list.is_empty()) {
        Some(list) => env::split_paths(&list).map(Some).collect(),
        None => vec![None],
    }
}

/// Runs `command`, which must succeed.
pub fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    output
}

/// A compiled bundle, alone in a temporary folder.
pub struct Program(TempDir);

/// All that a run shows.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

impl Program {
    /// Compiles Rust with warnings denied.
    pub fn rust(source: &str, rustc: &Path, flags: &[&str]) -> Program {
        Program::build(source, "main.rs", Command::new(rustc).args(flags).arg("-Dwarnings"), &[])
    }

    pub fn c(source: &str, compiler: &str) -> Program {
        let mut words = compiler.split(' ');
        Program::build(source, "main.c", Command::new(words.next().unwrap()).args(words), &["-lm"])
    }

    fn build(source: &str, file: &str, command: &mut Command, last: &[&str]) -> Program {
        let program = Program(TempDir::new().unwrap());
        fs::write(program.0.path().join(file), source).unwrap();
        succeed(command.arg(file).args(last).arg("-o").arg(program.path()).current_dir(&program.0));
        program
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join(format!("main{EXE_SUFFIX}"))
    }

    pub fn run(&self, input: &str) -> Run {
        let file = self.0.path().join("input");
        fs::write(&file, input).unwrap();
        self.run_file(&file)
    }

    pub fn run_file(&self, input: &Path) -> Run {
        let mut command = Command::new(self.path());
        // The leak check needs ptrace, which containers often forbid.
        command.stdin(File::open(input).unwrap()).env("ASAN_OPTIONS", "detect_leaks=0");
        let Output { status, stdout, stderr } = command.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        Run { stdout, stderr, status: status.code() }
    }
}
